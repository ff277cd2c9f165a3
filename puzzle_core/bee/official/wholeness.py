"""The old name, until its importers have moved."""

from .answers import why_partial

__all__ = ["why_partial"]
