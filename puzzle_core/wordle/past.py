"""What is remembered of a past Wordle."""

from typing import NamedTuple


class PastAnswer(NamedTuple):
    date: str  # ISO, or empty when unknown
    word: str
