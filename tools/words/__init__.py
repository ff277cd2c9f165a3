"""Regenerates static/words from pinned packages, and fits the two likelihood models."""
