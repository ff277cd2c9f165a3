"""Tells grey, yellow and green apart by hue, in any theme, dimmed or shifted."""

import colorsys
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from ..wordle.rules import GREEN, GREY, YELLOW
from .pixels import Colour, brightness


class Tint(Enum):
    NONE = auto()
    ORANGE = auto()
    YELLOW = auto()
    GREEN = auto()
    BLUE = auto()
    OTHER = auto()


class Paint(NamedTuple):
    tint: Tint
    sure: bool


_HUES = ((5, Tint.OTHER), (32, Tint.ORANGE), (72, Tint.YELLOW), (178, Tint.GREEN), (250, Tint.BLUE))
_COLOURFUL = 0.28  # the games' colours are 0.45 or more, and their greys under 0.05
_SLATE = 0.42  # a clone's bluish grey is under this


def paint_of(colour: Colour, page: Colour) -> Paint:
    """Judged by its difference from the page, since a veil or a cast changes both alike."""
    if max(page) - min(page) > 40:
        page = (brightness(page),) * 3
    change = [ours - theirs for ours, theirs in zip(colour, page, strict=True)]
    chroma = max(change) - min(change)
    strength = chroma / max(*map(abs, change), 1)
    hue = 360 * colorsys.rgb_to_hsv(*(part + 255 for part in change))[0]
    tint = next((tint for limit, tint in _HUES if hue < limit), Tint.OTHER)
    if chroma < 14 or strength < (_SLATE if tint is Tint.BLUE else _COLOURFUL):
        return Paint(Tint.NONE, chroma < 14 or strength < 0.22 or tint is Tint.BLUE)
    between = abs(hue - 72) < 6 or abs(hue - 32) < 2
    return Paint(tint, tint is not Tint.OTHER and strength > 0.33 and not between)


def meanings(tints: Iterable[Tint]) -> dict[Tint, str]:
    """High contrast has orange for green and blue for yellow. Beside green, they are a clone's."""
    marks = {Tint.NONE: GREY, Tint.OTHER: GREY, Tint.YELLOW: YELLOW, Tint.GREEN: GREEN}
    present = set(tints)
    if Tint.GREEN in present:
        return marks | {Tint.ORANGE: YELLOW, Tint.BLUE: GREY}
    return marks | {Tint.ORANGE: GREEN, Tint.BLUE: GREY if Tint.YELLOW in present else YELLOW}


def is_usual(tints: Iterable[Tint]) -> bool:
    """Whether they are the colours of one of the Times' themes."""
    present = set(tints) - {Tint.NONE}
    return present <= {Tint.GREEN, Tint.YELLOW} or present <= {Tint.ORANGE, Tint.BLUE}
