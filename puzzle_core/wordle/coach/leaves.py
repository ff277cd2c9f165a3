"""How many words a guess leaves, counted as people are told them: likely words."""

from math import fsum
from typing import NamedTuple

from ..position import Position
from ..rules import score
from ..search.colourings import Colouring


class Leaves(NamedTuple):
    average: float
    worst: int


def likely_left(position: Position, guess: str, colourings: list[Colouring]) -> Leaves:
    """A colouring that only long shots give still leaves a word to find, so it counts as one."""
    lexicon = position.lexicon
    counts = {
        score(guess, lexicon.index.words[group.bit_length() - 1]): group.bit_count()
        for group in lexicon.index.split(guess, lexicon.set_of(position.likely))
    }
    left = [(c.chance, counts.get(c.marks, 1)) for c in colourings if c.words_left]
    if not left:
        return Leaves(0, 0)
    # Given that the guess misses: a win leaves nothing to count.
    missing = fsum(chance for chance, _ in left)
    average = fsum(chance * count for chance, count in left) / missing if missing else 1
    return Leaves(average, max(count for _, count in left))
