"""The journal: the list of a person's games, and their stats in the daily ones."""
