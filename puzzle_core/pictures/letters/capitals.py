"""Reads the one capital on a tile or in a cell of the honeycomb."""

import math
from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

from ...base.jobs import finish
from ..pixels import Box, Plane
from ..regions import regions
from .shapes import FULL, Band, Costs, Glyph, column_totals, costs_of, ink_of

STYLE = "capital"
UNLIKE = 0.6  # the cost of a letter that is out of the question
_POOR = 0.18  # if the best letter costs more, this may be no letter at all
_CELLS = 11
_SPREADS = 2.0  # a shape reaches this many standard deviations from the middle of the ink
_NARROWEST = 0.45
_LARGEST = 72  # pixels across; more are thinned, to save time


class Capital(NamedTuple):
    costs: Costs
    crossed: bool  # something else reaches into the letter

    @property
    def best(self) -> str:
        return min(self.costs, key=self.costs.__getitem__)

    @property
    def clear(self) -> bool:
        return not self.crossed and self.costs[self.best] < _POOR

    def near(self, margin: float) -> list[str]:
        """The letters that it could be, the likeliest first."""
        ranked = sorted(self.costs, key=self.costs.__getitem__)
        return [letter for letter in ranked if self.costs[letter] <= self.costs[ranked[0]] + margin]


def read_capital(area: Plane, paper: int) -> Capital | None:
    """None if the middle of the area is blank."""
    if area.height > _LARGEST and area.width:
        area = area.thinned(math.ceil(area.height / _LARGEST))
    if not (ink := ink_of(area, paper)):
        return None
    middle = Box.around((ink.width / 2, ink.height / 2), ink.width / 2, ink.height / 2)
    blobs = finish(regions(ink.mapped(lambda value: value > FULL // 4)))
    central = [blob for blob in blobs if blob.box.overlaps(middle)]
    if not central:
        return None
    largest = max(blob.area for blob in central)
    box = Box.holding(blob.box for blob in central if blob.area > largest / 10)
    crossed = box.grown(1) != box.grown(1).within(ink.width, ink.height)
    costs = costs_of(capital_glyph(ink.crop(box.grown(1))), STYLE, ascii_lowercase)
    every = {letter: min(costs.get(letter, UNLIKE), UNLIKE) for letter in ascii_lowercase}
    return Capital(every, crossed)


def capital_glyph(ink: Plane) -> Glyph:
    """Framed by the ink's center and spread, which blur and specks move less than its edges."""
    x, across = _centre_and_spread(column_totals(ink))
    y, down = _centre_and_spread([sum(row) for row in ink.rows()])
    across = max(across, _NARROWEST * down)
    band = Band(ink, y - _SPREADS * down, y + _SPREADS * down, _CELLS)
    shape = band.shape(x - _SPREADS * across, x + _SPREADS * across, _CELLS)
    return Glyph(shape, math.log(across / down))


def _centre_and_spread(weights: Sequence[int]) -> tuple[float, float]:
    total = sum(weights)
    mean = sum(place * weight for place, weight in enumerate(weights)) / total
    variance = sum((place - mean) ** 2 * weight for place, weight in enumerate(weights)) / total
    return mean + 0.5, math.sqrt(variance + 1 / 12)
