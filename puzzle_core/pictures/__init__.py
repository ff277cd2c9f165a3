"""Reads a game from a screenshot: pixels in; rows, letters or words out."""
