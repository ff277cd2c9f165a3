"""One step ahead: the misses that are likely to follow a guess.

Each unsolved board takes one guess to win, so all that play can change is the number of *misses*,
guesses that solve no board. Each board adds a *load*, and since a miss tests every board at once,
the misses level off as the loads add up: CEILING * (1 - exp(-load / CEILING)). That is a product
over the boards, so it can be averaged over each board's colorings alone.
"""

from collections.abc import Sequence
from functools import cache
from math import exp, log
from typing import Any, NamedTuple

from ...bits import Lazy
from ..codes import WON
from ..value import LOSS_PENALTY
from .words import BoardWords, WordSpan

_CEILING = 2.2
_WIDE_OPEN = 80  # words; larger groups add extra misses, set so that a whole list needs its 2.8
_FINE = 16  # sizes are told apart to 1/16 of a word
_KEPT_SIZES = 10_000
_SPREAD = 0.3  # misses; the scale of the logistic curve that stands in for their distribution

_BySize = dict[tuple[int, int], tuple[float, float]]


class Misses(NamedTuple):
    expected: float
    risk: float  # of more than there are spare rows

    @property
    def cost(self) -> float:
        return self.expected + LOSS_PENALTY * self.risk


def estimate(words: BoardWords, guess: str, spare: int) -> Misses:
    codes, count, ease, extra, hit = words.marks[guess], words.count, 1.0, 0.0, 0.0
    for board, copies in words.boards:
        its_ease, its_extra, won = _averages(board, codes[board.span], _by_size(count))
        ease *= its_ease**copies
        extra += its_extra * copies / count
        hit = min(1.0, hit + copies * won)
    if count == 1:
        later = _CEILING * (1 - ease) + extra
        return Misses(1 - hit + later, (1 - hit) * _risk(later / (1 - hit or 1), spare - 1))
    # A board that is won now will bring the others no free test later.
    ease **= 1 + hit * (_share(count - 1, 2) / _share(count, 2) - 1)
    later = _CEILING * (1 - ease) + extra
    return Misses(1 - hit + later, hit * _risk(later, spare) + (1 - hit) * _risk(later, spare - 1))


def _averages(
    board: WordSpan, codes: Sequence[int], by_size: _BySize
) -> tuple[float, float, float]:
    """Over one board's colorings: exp(-load / CEILING), the extra misses, and a win."""
    groups: dict[int, list[Any]] = {}  # their chance, their likeliest word's, their shared letters
    for code, chance, letters in zip(codes, board.chances, board.letters, strict=True):
        if group := groups.get(code):
            group[0] += chance
            group[2] &= letters
        else:
            groups[code] = [chance, chance, letters]
    eases, extras, scale = 0.0, 0.0, _FINE * board.scale
    for total, likeliest, shared in groups.values():
        if total == likeliest and scale == _FINE:
            eases += total
        else:
            size = int(scale * total / likeliest + 0.5)
            ease, extra = by_size[size, board.length - shared.bit_count()]
            eases += total * ease
            extras += total * extra
    return eases, extras, groups[WON][0] if WON in groups else 0.0


@cache
def _by_size(boards: int) -> _BySize:
    """By a group's size in words as heavy as its likeliest, and the places where they differ."""

    def figures(key: tuple[int, int]) -> tuple[float, float]:
        size, settled = key[0] / _FINE, min(4, max(0, 5 - key[1]))
        load = _share(boards, settled) * log(size) ** 1.41
        return exp(-load / _CEILING), 0.05 * max(0.0, log(size / _WIDE_OPEN)) ** 2

    return Lazy(figures, _KEPT_SIZES)


@cache
def _share(boards: int, settled: int) -> float:
    """The other boards' answers test a board's letters for nothing, but seldom break up a family.

    These coefficients, the power above and the ceiling are fitted by least squares on self-play.
    """
    power = 0.018 * settled**2 - 0.32 * (1 + log(boards))
    return 0.466 * (1 + 0.066 * settled**2) * exp(power * log(boards))


def _risk(misses: float, spare: int) -> float:
    if spare < 0:
        return 1.0
    if not spare:
        return 1 - exp(-misses * (1 + misses))
    return min(1.0, misses) / (1 + exp((spare + 0.5 - misses) / _SPREAD))
