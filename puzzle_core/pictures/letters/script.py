"""Reads a line of text.

Letters can touch, so a word is cut wherever two might meet. Each piece between two cuts is compared
with the known letters, and the cheapest path through the pieces spells the word.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from heapq import nsmallest
from itertools import combinations_with_replacement, pairwise
from typing import NamedTuple

from ..pixels import Plane
from .shapes import FULL, Band, Costs, Glyph, column_totals, costs_of

SMALL, LARGE = "small", "large"  # the styles of known shapes: blurred, and sharp
# Lengths are in heights of the line: from its baseline to the top of its tall letters.
_ABOVE, _BELOW = 0.05, 0.3
_SPACE = 0.3
_NARROWEST, _WIDEST = 0.07, 1.5
_BETWEEN_CUTS = 0.11
_ROWS, _COLUMNS = 13, 7
_SMALLEST_SHARP = 13  # pixels of height
_FAINT = 0.2 * FULL
_CONVINCING = 0.07  # a blob that is this like a letter is not cut up
_BEAM = 12  # how many beginnings of words are kept at each cut

Span = tuple[float, float]  # left and right


class Piece(NamedTuple):
    """What lies between two cuts, which are numbered from the start of the word."""

    start: int
    end: int
    costs: Costs  # weighted by its width, so that all ways of cutting a word compare


class Script:
    """One line of text."""

    def __init__(self, ink: Plane, top: float, baseline: float) -> None:
        self.ink, self.top, self.baseline = ink, top, baseline
        self.height = baseline - top
        self.style = LARGE if self.height >= _SMALLEST_SHARP else SMALL

    @classmethod
    def of(cls, ink: Plane) -> list["Script"]:
        """One for each likely baseline, the likelier first: tails such as g's can mislead."""
        rows = ink.rows()
        peaks, totals = [*map(max, rows), 0], [*map(sum, rows), 0, 0]
        first, *_, last = [y for y, peak in enumerate(peaks) if peak > 0.33 * FULL] * 2
        # A row that is partly inked puts the top, or the baseline, part of the way through it.
        inked = min(1, peaks[first] / max(peaks[first : first + 3]))
        top = first + 1 - inked - peaks[first - 1] / FULL

        def baseline(y: int) -> float:
            step = max(totals[y - 1] - totals[y + 2], 1)
            inked = (totals[y] + totals[y + 1] - 2 * totals[y + 2]) / step
            return y + min(2, max(0, inked))

        def drop(y: int) -> int:
            return totals[y - 1] + totals[y] - totals[y + 1] - totals[y + 2]

        tall = last + 1 - first
        low = max(range(last - round(0.1 * tall), last + 1), key=drop)
        high = max(range(last - round(0.33 * tall), last - round(0.13 * tall) + 1), key=drop)
        likely = [y for y in (low, high) if drop(y) > 0.4 * max(drop(low), drop(high))]
        places = (baseline(y) for y in sorted(set(likely), key=drop, reverse=True))
        return [cls(ink, top, place) for place in places if place - top > 4]

    @cached_property
    def blobs(self) -> list[Span]:
        """The stretches of ink between blank columns."""
        values, width = self.ink.values, self.ink.width
        peaks = [max(values[x::width]) for x in range(width)] + [0]
        spans = (m.span() for m in re.finditer(b"\x01+", bytes(p > _FAINT for p in peaks)))
        return [
            (
                left - (peaks[left] - _FAINT) / (peaks[left] - peaks[left - 1]) + 0.7,
                right + (peaks[right - 1] - _FAINT) / (peaks[right - 1] - peaks[right]) - 0.7,
            )
            for left, right in spans
        ]

    @cached_property
    def words(self) -> list[list[Span]]:
        words = [self.blobs[:1]]
        for before, blob in pairwise(self.blobs):
            if blob[0] - before[1] > _SPACE * self.height:
                words.append([])
            words[-1].append(blob)
        return words

    def glyph(self, left: float, right: float) -> Glyph:
        # The narrowest stems differ more between fonts and sizes than letters do.
        width = math.log((right - left) / self.height + 0.2)
        return Glyph(self._band.shape(left, right, _COLUMNS), width)

    def pieces(self, word: list[Span], first: str, rest: str) -> list[Piece]:
        """`first` holds the letters that the word may start with, and `rest` the others."""
        pieces: list[Piece] = []
        cut = 0
        for blobs in self._clusters(word):
            left, right = blobs[0][0], blobs[-1][1]
            whole = self._costs(left, right, rest if cut else first)
            least = min(whole.values(), default=math.inf) / self._weight(left, right)
            if self.style == LARGE and least < _CONVINCING:
                pieces.append(Piece(cut, cut + 1, whole))
                cut += 1
                continue
            parts = [part for blob in blobs for part in pairwise(self._cuts(*blob))]
            stretches = combinations_with_replacement(enumerate(parts, cut), 2)
            for (start, head), (end, tail) in stretches:
                if costs := self._costs(head[0], tail[1], rest if start else first):
                    pieces.append(Piece(start, end + 1, costs))
            # It may be a speck, which can be skipped at a cost.
            pieces.append(Piece(cut, cut + len(parts), {"": self._weight(left, right)}))
            cut += len(parts)
        return sorted(pieces, key=lambda piece: piece.start)

    def _clusters(self, word: list[Span]) -> list[list[Span]]:
        """Blobs that may be parts of one letter: in small type, the arch of an n can fade away."""
        clusters = [word[:1]]
        for before, blob in pairwise(word):
            between = self._totals[int(before[1]) : math.ceil(blob[0])]
            if not min(between, default=1):
                clusters.append([])
            clusters[-1].append(blob)
        return clusters

    def _costs(self, left: float, right: float, letters: str) -> Costs:
        if not _NARROWEST < (right - left) / self.height < _WIDEST:
            return {}
        weight = self._weight(left, right)
        costs = costs_of(self.glyph(left, right), self.style, letters)
        return {letter.lower(): weight * cost for letter, cost in costs.items()}

    def _weight(self, left: float, right: float) -> float:
        return (right - left) / self.height + 0.2

    def _cuts(self, left: float, right: float) -> list[float]:
        """A blob's ends, and where its ink is thinnest, since letters that touch do so lightly."""
        totals, apart = self._totals, max(_BETWEEN_CUTS * self.height, 1.1)
        taken = [left, right]
        for x in sorted(
            range(int(left) + 1, min(int(right), len(totals) - 1)), key=totals.__getitem__
        ):
            before, here, after = totals[x - 1 : x + 2]
            thin = here < 0.3 * FULL * self.height or here <= min(before, after)
            place = x + 0.5 + 0.5 * (before - after) / max(before + after, 1)
            if thin and all(abs(place - other) >= apart for other in taken):
                taken.append(place)
        return sorted(taken)

    @cached_property
    def _band(self) -> Band:
        top, bottom = self.top - _ABOVE * self.height, self.baseline + _BELOW * self.height
        return Band(self.ink, top, bottom, _ROWS)

    @cached_property
    def _totals(self) -> list[int]:
        return column_totals(self.ink)


class Spelling(NamedTuple):
    cost: float
    text: str


class Vocabulary:
    def __init__(self, words: Iterable[str]) -> None:
        self.words = frozenset(words)
        # The letters that can follow each beginning of a word. An empty one skips a speck.
        self.next: defaultdict[str, set[str]] = defaultdict(lambda: {""})
        for word in self.words:
            for place, letter in enumerate(word):
                self.next[word[:place]].add(letter)


def spell_freely(pieces: Sequence[Piece], letters: Iterable[str] | None = None) -> Spelling:
    """The likeliest string of `letters`, whether or not it is a word."""
    allowed = None if letters is None else {"", *letters}
    best = {0: Spelling(0, "")}
    for start, end, costs in pieces:
        options = costs if allowed is None else sorted(allowed.intersection(costs))
        if start in best and options:
            letter = min(options, key=costs.__getitem__)
            spelling = Spelling(best[start].cost + costs[letter], best[start].text + letter)
            best[end] = min(spelling, best.get(end, spelling))
    return best.get(_last_cut(pieces), Spelling(math.inf, ""))


def spell_among(pieces: Sequence[Piece], vocabulary: Vocabulary) -> list[Spelling]:
    """The words that the pieces could spell, the likeliest first."""
    reached: defaultdict[int, dict[str, float]] = defaultdict(dict, {0: {"": 0}})
    at, beginnings = -1, []
    for start, end, costs in pieces:
        if start != at:
            at, beginnings = start, nsmallest(_BEAM, ((c, t) for t, c in reached[start].items()))
        ahead = reached[end]
        for so_far, text in beginnings:
            for letter in vocabulary.next[text]:
                if letter in costs:
                    cost = so_far + costs[letter]
                    if cost < ahead.get(text + letter, math.inf):
                        ahead[text + letter] = cost
    ends = reached[_last_cut(pieces)].items()
    return sorted(Spelling(cost, text) for text, cost in ends if text in vocabulary.words)


def _last_cut(pieces: Sequence[Piece]) -> int:
    return max(piece.end for piece in pieces)
