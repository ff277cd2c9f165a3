"""Lists the words that are left: all, those that match an expression, or a few at random."""

import random

from ...base.dates import spoken
from ...base.plain import Json
from ..position import Position
from .patterns import compile_pattern

RANDOM_COMMAND = "!rand"
_RANDOM_COUNT = 10


def matching(position: Position, query: str = "") -> list[str]:
    """Likeliest first. `query` is the first letters, a regular expression, or !rand."""
    words = list(position.candidates)
    if query.strip().lower() == RANDOM_COMMAND:
        return random.sample(words, min(_RANDOM_COUNT, len(words)))
    if not query.strip():
        return words
    return list(filter(compile_pattern(query, position.lexicon.length).match, words))


def describe_candidate(position: Position, word: str) -> Json:
    entry = {"word": word, "chance": position.chance(word)}
    played = position.lexicon.played
    return entry | {"played": played[word]} if word in played else entry


def played_note(position: Position, word: str) -> str:
    day = position.lexicon.played.get(word)
    if day is None:
        return ""
    return f"played {spoken(day)}" if day else "played before"
