"""How one guess divides the words that are left."""

from math import fsum
from typing import NamedTuple

from ..position import Position
from ..rules import GREEN, score


class Colouring(NamedTuple):
    marks: str
    chance: float
    words_left: int  # none after a win


def colourings_of(position: Position, guess: str) -> list[Colouring]:
    """Every colouring that `guess` can get, likeliest first."""
    index, weights = position.lexicon.index, position.candidates
    found = []
    for group in index.split(guess, position.fitting_set):
        words = index.words_in(group)
        marks = score(guess, words[0])
        chance = sum([weights.get(word, 0) for word in words]) / position.total_weight
        found.append(Colouring(marks, chance, len(words) if set(marks) != {GREEN} else 0))
    return sorted(found, key=lambda colouring: (-colouring.chance, colouring.marks))


def average_left(colourings: list[Colouring]) -> float:
    # Plain sums of floats differ between Python versions.
    return fsum(colouring.chance * colouring.words_left for colouring in colourings)
