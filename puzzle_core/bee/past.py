"""What is remembered of past Bees. Dates are ISO strings, or empty when unknown."""

from typing import NamedTuple


class PastHive(NamedTuple):
    date: str
    letters: str  # the centre, then the others in alphabetical order
    answers: str  # separated by spaces: thousands of puzzles stay small, and quick to load
    through: str = ""  # of a list that stops early: it says nothing of words that sort after this

    def covers(self, word: str) -> bool:
        """Whether the list would hold this word, had the game accepted it."""
        return not self.through or word <= self.through


class Verdict(NamedTuple):
    """A person's own report of what the game did with a word."""

    date: str
    word: str
    accepted: bool
