"""The public archives of past puzzles: python build.py history."""
