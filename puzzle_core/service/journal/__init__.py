"""The journal: its list of games, and how the person is doing in the daily ones."""
