"""What is remembered of past Bees. Dates are ISO strings, or empty when unknown."""

from typing import NamedTuple


class PastHive(NamedTuple):
    date: str
    letters: str  # the center, then the others in alphabetical order
    answers: str  # separated by spaces: thousands of puzzles stay small, and quick to load
    partial: bool = False  # not known to be complete, so a word's absence is only evidence
    stated: int = 0  # how many answers the puzzle had, if that was given with them


class Verdict(NamedTuple):
    """A person's own report of what the game did with a word."""

    date: str
    word: str
    accepted: bool
