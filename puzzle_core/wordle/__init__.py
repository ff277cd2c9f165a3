"""Wordle: rules, search and explanations."""
