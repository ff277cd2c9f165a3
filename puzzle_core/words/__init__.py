"""The shipped word data, clues, and people's own word lists."""
