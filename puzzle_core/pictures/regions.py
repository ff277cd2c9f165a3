"""Joins the set pixels of a mask into connected regions."""

import re
from typing import NamedTuple

from ..base.jobs import Job, Progress
from .pixels import Box, Plane

_RUNS_IN_A_SLICE = 8000
_MOST_REGIONS = 40_000  # a screen full of small print has a quarter of this


class Region(NamedTuple):
    box: Box
    area: int

    @property
    def fill(self) -> float:
        """The share of its box that it covers."""
        return self.area / (self.box.width * self.box.height)


class _Growing:
    """A region during the scan from the top. It may turn out to be `joined` to another."""

    __slots__ = ("area", "bottom", "joined", "left", "right", "top")

    def __init__(self, left: int, top: int, right: int) -> None:
        self.left, self.top, self.right, self.bottom = left, top, right, top
        self.area = 0
        self.joined: _Growing | None = None

    def absorb(self, other: "_Growing") -> None:
        self.left, self.right = min(self.left, other.left), max(self.right, other.right)
        self.top = min(self.top, other.top)
        self.area += other.area
        other.joined = self


def regions(mask: Plane, shortest: int = 1) -> Job[list[Region]]:
    """Runs of fewer than `shortest` pixels are left out. A mask of pure noise has no regions."""
    runs_in = re.compile(b"\x01" * shortest + b"\x01*").finditer
    every: list[_Growing] = []
    above: list[tuple[int, int, _Growing]] = []
    work = 0
    for y, row in enumerate(mask.rows()):
        here, first, count = [], 0, len(above)
        for run in runs_in(row):
            left, right = run.span()
            while first < count and above[first][1] <= left:
                first += 1
            region, touching = None, first
            while touching < count and above[touching][0] < right:
                other = above[touching][2]
                while other.joined:
                    other = other.joined
                if region is None:
                    region = other
                elif other is not region:
                    if other.area > region.area:
                        region, other = other, region
                    region.absorb(other)
                touching += 1
            if region is None:
                every.append(region := _Growing(left, y, right))
            if left < region.left:
                region.left = left
            if right > region.right:
                region.right = right
            region.bottom = y + 1
            region.area += right - left
            here.append((left, right, region))
        above = here
        if len(every) > _MOST_REGIONS:
            return []
        if (work := work + len(here)) > _RUNS_IN_A_SLICE:
            work = 0
            yield Progress(y / mask.height)
    return [Region(Box(r.left, r.top, r.right, r.bottom), r.area) for r in every if not r.joined]


def patches(grey: Plane, step: int, tolerance: int) -> Job[list[Region]]:
    """Areas of even brightness that are large enough to hold a letter, such as tiles."""
    found = yield from regions(grey.thinned(step).flat(tolerance), shortest=2)
    # An edge takes a pixel from each side of a patch.
    return [
        Region(
            Box(*(step * side for side in box.grown(1))),
            step * step * (area + 2 * (box.width + box.height)),
        )
        for box, area in found
        if min(box.width, box.height) >= 10
    ]
