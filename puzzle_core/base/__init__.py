"""Errors, limits, text, dates and jobs. Nothing here knows a game."""
