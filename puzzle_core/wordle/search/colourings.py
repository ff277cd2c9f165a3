"""How one guess divides the words that are left."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from ..position import Position
from ..rules import score
from .table import marks_against


class Colouring(NamedTuple):
    marks: str
    chance: float
    words_left: int  # none after a win


def colourings_of(position: Position, guess: str) -> list[Colouring]:
    """Every colouring that `guess` can get, likeliest first."""
    if not position.candidates:
        return []
    words, weights, marks_of = _fitting(position)
    codes, found = marks_of[guess], []
    counts, examples = Counter(codes), dict(zip(codes, words, strict=True))
    totals = dict.fromkeys(counts, 0)
    for code, weight in zip(codes, weights, strict=True):
        totals[code] += weight
    for code, example in examples.items():
        left = counts[code] if example != guess else 0
        found.append(Colouring(score(guess, example), totals[code] / position.total_weight, left))
    return sorted(found, key=lambda colouring: (-colouring.chance, colouring.marks))


def average_left(colourings: list[Colouring]) -> float:
    # Plain sums of floats differ between Python versions.
    return fsum(colouring.chance * colouring.words_left for colouring in colourings)


@lru_cache(maxsize=1)
def _fitting(position: Position) -> tuple[list[str], list[int], Mapping[str, Sequence[int]]]:
    words = position.lexicon.index.words_in(position.fitting_set)
    return words, [position.candidates.get(word, 0) for word in words], marks_against(words)
