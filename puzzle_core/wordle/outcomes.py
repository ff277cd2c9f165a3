"""How one guess divides the words that are left."""

from math import fsum
from typing import NamedTuple

from .feedback import GREEN, score
from .position import Position


class Outcome(NamedTuple):
    marks: str
    chance: float
    words_left: int  # none after a win


def outcomes_of(position: Position, guess: str) -> list[Outcome]:
    """Every colouring that `guess` can get, likeliest first."""
    index, weights = position.lexicon.index, position.candidates
    found = []
    for group in index.split(guess, position.fitting_set):
        words = index.words_in(group)
        marks = score(guess, words[0])
        chance = sum([weights.get(word, 0) for word in words]) / position.total_weight
        found.append(Outcome(marks, chance, len(words) if set(marks) != {GREEN} else 0))
    return sorted(found, key=lambda outcome: (-outcome.chance, outcome.marks))


def average_left(outcomes: list[Outcome]) -> float:
    # Plain sums of floats differ between Python versions.
    return fsum(outcome.chance * outcome.words_left for outcome in outcomes)
