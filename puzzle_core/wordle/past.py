"""What is remembered of a past Wordle."""

from typing import NamedTuple

FIRST_PUZZLE = "2021-06-19"  # number 0


class PastAnswer(NamedTuple):
    date: str  # ISO, or empty when unknown
    word: str
