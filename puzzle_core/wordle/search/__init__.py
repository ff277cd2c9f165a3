"""Finds the best guesses: numbers in, numbers out, and no sentences."""
