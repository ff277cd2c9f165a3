"""The known shapes of letters, which `python build.py letters` draws from fonts."""

import math
from functools import cache
from typing import NamedTuple

from ..words import data
from .ink import Shape, normalised

FILE = "letters.txt"
LEVELS = "0123456789abcdefghijklmnopqrstuv"
Costs = dict[str, float]  # how unlike each letter something is; 0 is a perfect likeness
_Known = tuple[str, Shape, float]  # a letter, with the two parts of its Glyph
_WIDEST_MISMATCH = 0.5  # as the logarithm of a ratio
_WIDTH_WEIGHT = 0.3


class Glyph(NamedTuple):
    shape: Shape
    width: float  # the logarithm of its width over its height


def costs_of(glyph: Glyph, style: str, letters: str) -> Costs:
    """Letters of quite another width are left out."""
    shape, width = glyph
    costs: Costs = {}
    for letter, known, known_width in _known(style, letters):
        if -_WIDEST_MISMATCH < (mismatch := width - known_width) < _WIDEST_MISMATCH:
            cost = math.dist(shape, known) ** 2 + _WIDTH_WEIGHT * mismatch * mismatch
            if cost < costs.get(letter, math.inf):
                costs[letter] = cost
    return costs


def written(style: str, letter: str, glyph: Glyph) -> str:
    scale = (len(LEVELS) - 1) / max(glyph.shape)
    cells = "".join(LEVELS[round(value * scale)] for value in glyph.shape)
    return f"{style} {letter} {glyph.width:.2f} {cells}"


@cache
def known_shapes(style: str) -> list[_Known]:
    values = bytes.maketrans(LEVELS.encode(), bytes(range(len(LEVELS))))
    lines = (line.split() for line in data.read(FILE).splitlines() if line.startswith(f"{style} "))
    return [
        (letter, normalised(cells.encode().translate(values)), float(width))
        for _, letter, width, cells in lines
    ]


@cache
def _known(style: str, letters: str) -> list[_Known]:
    return [known for known in known_shapes(style) if known[0] in letters]
