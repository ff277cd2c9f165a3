"""Lists the words that are left: all, those that a search finds, or a few at random."""

import random
from dataclasses import dataclass, field
from typing import NamedTuple

from ...base.dates import spoken
from ...base.plain import OPTIONAL
from ...base.text import counted, percent
from ..position import Position
from .repair import only_obscure_words_fit
from .templates import matcher

RANDOM_COMMAND = "!rand"
_RANDOM_COUNT = 10
_EVEN = 0.8  # of the top chance: likely words this close to it need no figure to tell them apart


@dataclass(frozen=True)
class Candidate:
    word: str
    chance: float
    played: str | None = field(metadata=OPTIONAL)  # a date, or empty when it is not known


class ListedWord(NamedTuple):
    word: str
    chance: str
    likely: bool
    stands_out: bool  # its chance is not that of the words around it
    note: str


class WordListing(NamedTuple):
    words: list[ListedWord]
    total: int
    message: str  # on the search, if there was one
    footnote: str


def matching(position: Position, query: str = "", expressions_first: bool = False) -> list[str]:
    """Likeliest first. `query` is the first letters, a template, an expression, or !rand."""
    words = list(position.candidates)
    if _is_random(query):
        return random.sample(words, min(_RANDOM_COUNT, len(words)))
    if not query.strip():
        return words
    return list(filter(matcher(query, position.lexicon.index.words, expressions_first), words))


def describe_candidate(position: Position, word: str) -> Candidate:
    return Candidate(word, position.chance(word), position.lexicon.played.get(word))


def list_words(position: Position, query: str, limit: int) -> WordListing:
    """The first of the words that `query` finds, with the long shots after the likely ones."""
    words = matching(position, query)
    likely = set() if only_obscure_words_fit(position) else set(position.likely)
    shown = sorted(words, key=lambda word: word not in likely)[:limit]
    top = max(map(position.chance, shown), default=0)
    listed = [
        ListedWord(
            word,
            percent(chance := position.chance(word)),
            word in likely,
            word in likely and chance < _EVEN * top,
            _note(position, word, word in likely),
        )
        for word in shown
    ]
    ends_short = len(shown) == len(position.candidates) < position.remaining
    footnote = "Slurs are counted, but not shown." if ends_short else ""
    return WordListing(listed, len(words), _found(query, len(words)), footnote)


def played_note(position: Position, word: str) -> str:
    day = position.lexicon.played.get(word)
    if day is None:
        return ""
    return f"the answer on {spoken(day)}" if day else "a past answer"


def _note(position: Position, word: str, likely: bool) -> str:
    if played := played_note(position, word):
        return played
    if not position.lexicon.is_everyday(word):
        return "obscure"
    return "" if likely else "long shot"


def _found(query: str, count: int) -> str:
    if not query.strip():
        return ""
    if _is_random(query):
        return f"{counted(count, 'word')} at random."
    return f"{counted(count, 'word')} found." if count else "No word that fits looks like that."


def _is_random(query: str) -> bool:
    return query.strip().lower() == RANDOM_COMMAND
