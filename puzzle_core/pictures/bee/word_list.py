"""Picks the words of a list out of a screen's text, given the letters that they are made of."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...bee.dictionary import words_for
from ...bee.hive import RANKS, SHORTEST, Hive
from ..letters.script import Spelling, Vocabulary, spell_among, spell_freely
from ..pixels import median
from ..readings import Doubt
from .lines import LEGIBLE, Word
from .screenshot import BeeScreenshot

# The screen's own words. One counts as found only where it stands in a list.
_LABELS = {
    *(rank.lower() for rank in RANKS),
    *("delete", "enter", "help", "hint", "hints", "more", "menu", "back", "done", "info", "play"),
    *("stats", "today", "yesterday", "games", "share", "awesome", "pangram", "rankings", "edit"),
}
# Costs, which add to those of the letters' shapes.
_UNLIKELY = 0.02  # of a word that the game seldom accepts
_UNKNOWN = 0.07  # of a word that the dictionary lacks
_CLOSE = 0.015  # two words this near cannot be told apart
# These two are for each unit of a word's length.
_CRISP = 0.07  # a word that the dictionary lacks is believed only if it costs less
_FORCED = 0.035  # how much more a word may cost than its letters as they look


class Match(NamedTuple):
    word: Word
    text: str
    others: tuple[str, ...]
    sure: bool


class Speller:
    """Matches what is written with the words of one hive."""

    def __init__(self, hive: Hive) -> None:
        self._hive, self._chances = hive, words_for(hive)
        self._vocabulary = Vocabulary(word + end for word in self._chances for end in ("", ","))

    def match(self, word: Word) -> Match | None:
        costs: dict[str, float] = {}
        for cost, text in spell_among(word.pieces, self._vocabulary):
            costs.setdefault(bare := text.rstrip(","), cost + _UNLIKELY * (1 - self._chances[bare]))
        cost, text = spell_freely(word.pieces, self._hive.letters + ",")
        if cost < _CRISP * word.length and self._could_be_a_word(text := text.rstrip(",")):
            costs.setdefault(text, cost + _UNKNOWN + word.misfit)
        ranked = sorted(Spelling(cost, text) for text, cost in costs.items())
        if not ranked or ranked[0].cost > 1.25 * LEGIBLE * word.length:
            return None
        (cost, text), *others = ranked
        known = text in self._chances
        forced = (cost - word.free.cost - (0 if known else _UNKNOWN + word.misfit)) / word.length
        if forced > (2 * _FORCED if known else _FORCED / 4):
            return None
        rivalled = bool(others) and others[0].cost < cost + _CLOSE
        sure = known and not rivalled and forced < _FORCED and cost < LEGIBLE * word.length
        return Match(word, text, tuple(other.text for other in others[:3]), sure)

    def _could_be_a_word(self, text: str) -> bool:
        smudged = re.search(r",|(.)\1\1", text)  # a blot looks like a run of l's
        return len(text) >= SHORTEST and self._hive.centre in text and not smudged

    def starts_a_longer_word(self, text: str) -> bool:
        return bool(self._vocabulary.next[text] - {"", ","})


class Listing(NamedTuple):
    matches: list[Match]
    unread: list[Word]  # in the middle of a list

    def doubts(self) -> Iterator[Doubt]:
        for word, text, others, sure in self.matches:
            if not sure:
                message = f"One word looks like {text.upper()}, but it may be something else."
                yield Doubt("word", message, text, others, box=word.box)
        for word in self.unread:
            yield Doubt("missing", "Couldn't read a word in the list.", box=word.box)


def listing(shot: BeeScreenshot, speller: Speller) -> Listing:
    columns = [[speller.match(word) for word in column] for column in shot.columns]
    pitch = _usual_pitch(columns)
    found, lone = Listing([], []), list[Match]()
    for words, matches in zip(shot.columns, columns, strict=True):
        fitting = [match.word for match in matches if match]
        kept = [
            match
            for match in filter(None, matches)
            if match.text not in _LABELS
            or _is_in_step(match.word, fitting, pitch)
            or _is_under_the_heading(match.word, shot)
        ]
        if len(kept) > 1 and 2 * len(kept) > words.index(kept[-1].word) - words.index(kept[0].word):
            found.matches.extend(kept)
            read = [match.word for match in kept]
            found.unread.extend(w for w in words if w not in read and _is_in_step(w, read, pitch))
        else:
            lone += kept
    for row in shot.rows:
        _add_row(found, row, speller)
    found.matches.extend(_lone_words(lone, found.matches, shot))
    return found


def _usual_pitch(columns: Iterable[Sequence[Match | None]]) -> float | None:
    """How far it is from one word of a column down to the next."""
    steps = [
        below.word.box.top - above.word.box.top
        for column in columns
        for above, below in pairwise(column)
        if above and below and not {above.text, below.text} & _LABELS
    ]
    return median(steps) if steps else None


def _is_in_step(word: Word, others: Iterable[Word], pitch: float | None) -> bool:
    steps = (abs(other.box.top - word.box.top) for other in others)
    return pitch is not None and any(abs(step - pitch) < 0.12 * pitch for step in steps)


def _is_under_the_heading(word: Word, shot: BeeScreenshot) -> bool:
    heading = shot.heading
    if heading is None or abs(word.box.left - heading.left) > 1.5 * word.height:
        return False
    return 0 < word.box.top - heading.top < 8 * word.height


def _add_row(found: Listing, row: Sequence[Word], speller: Speller) -> None:
    """A phone shows the latest words in one line, whose last word may be cut short."""
    *before, last = matches = [speller.match(word) for word in row]
    read = [match for match in matches if match]
    if len(read) < 2 or 2 * len(read) < len(row) or all(m.text in _LABELS for m in read):
        return
    found.matches.extend(match for match in before if match)
    end = max(place for place, match in enumerate(matches) if match)
    found.unread.extend(w for w, m in zip(row[:end], matches, strict=False) if not m)
    if last:
        full = last.word.box.right - row[0].box.left > 18 * last.word.height
        may_be_cut = full and speller.starts_a_longer_word(last.text)
        found.matches.append(last._replace(sure=False) if may_be_cut else last)


def _lone_words(
    lone: Sequence[Match], listed: Sequence[Match], shot: BeeScreenshot
) -> Iterator[Match]:
    """A list's last column, or the whole list, can be one word."""
    for match in lone:
        word = match.word
        level = any(abs(other.word.box.top - word.box.top) < word.height / 2 for other in listed)
        if level or _is_under_the_heading(word, shot):
            yield match
        elif not listed and match.sure and shot.honeycomb and word.box.bottom < shot.honeycomb.top:
            yield match._replace(sure=False)
