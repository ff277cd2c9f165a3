"""The search for one board."""
