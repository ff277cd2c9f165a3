"""Spelling Bee: rules, likelihood and hints."""
