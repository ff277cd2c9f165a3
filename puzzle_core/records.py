"""What is remembered of past puzzles. Dates are ISO strings, or empty when unknown."""

from dataclasses import dataclass, field
from typing import NamedTuple


class PastAnswer(NamedTuple):
    date: str
    word: str


class PastHive(NamedTuple):
    date: str
    letters: str  # the centre, then the others in alphabetical order
    answers: str  # separated by spaces: thousands of puzzles stay small, and quick to load


class Verdict(NamedTuple):
    """A person's own report of what the game did with a word."""

    date: str
    word: str
    accepted: bool


@dataclass
class History:
    wordle: list[PastAnswer] = field(default_factory=list)
    bee: list[PastHive] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)
    skipped: int = 0  # entries that broke the rules of their game

    def __len__(self) -> int:
        return len(self.wordle) + len(self.bee) + len(self.verdicts)

    def extend(self, other: "History") -> None:
        self.wordle += other.wordle
        self.bee += other.bee
        self.verdicts += other.verdicts
        self.skipped += other.skipped
