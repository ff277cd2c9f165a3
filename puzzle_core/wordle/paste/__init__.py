"""Reads rows as people type them, and results as the games share them."""
