"""A ladder of hints about one word, from the gentlest to the plainest.

What a person has opened is kept as tokens, KEY:STEP. KEY stands for the word without spelling it.
STEP is a rung's kind, or "skip" once the person has asked for another word.
"""

from collections.abc import Collection
from typing import NamedTuple
from zlib import crc32

from ...base.text import percent
from ..position import Position
from .nudges import Nudges, Subject

SKIP = "skip"


class Rung(NamedTuple):
    token: str
    title: str
    text: str | None  # once it is opened


class Move(NamedTuple):
    """A change to the opened tokens."""

    title: str
    add: list[str]
    remove: list[str]


class Ladder(NamedTuple):
    about: str
    rungs: list[Rung]
    another: Move | None
    word: str | None  # once its last rung is opened


def token(word: str, step: str) -> str:
    return f"{crc32(word.encode()):08x}:{step}"


def hints_taken(opened: Collection[str]) -> int:
    return sum(not entry.endswith(f":{SKIP}") for entry in opened)


def ladder_of(position: Position, opened: Collection[str], answer: str | None = None) -> Ladder:
    """With `answer`, the hints are about that word, and certain."""
    subject = Subject(answer, certain=True) if answer else subject_in(position, opened)
    nudges, rungs = Nudges(position, subject), []
    for kind, title in nudges.steps().items():
        key = token(subject.word, kind)
        rungs.append(Rung(key, title, nudges.text(kind) if key in opened else None))
    return Ladder(
        _about(position, subject, opened),
        rungs,
        None if answer else _another(position, subject.word, opened),
        subject.word if rungs[-1].text else None,
    )


def subject_in(position: Position, opened: Collection[str]) -> Subject:
    """The word that the person has begun on, for as long as it fits; otherwise the likeliest."""
    begun = {entry.partition(":")[0] + ":" for entry in opened}
    words = [word for word in position.candidates if token(word, SKIP) not in opened]
    words = words or list(position.candidates)
    return Subject(next((word for word in words if token(word, "") in begun), words[0]))


def _about(position: Position, subject: Subject, opened: Collection[str]) -> str:
    chance = position.chance(subject.word)
    if subject.certain:
        return "These hints are about that day's answer, so they are certain."
    if chance == 1:
        return "Only one word fits, so these hints are certain."
    moved = any(token(word, SKIP) in opened for word in position.candidates)
    word = "another word" if moved else "one word"
    return f"Hints for {word}, whose chance is {percent(chance)}."


def _another(position: Position, word: str, opened: Collection[str]) -> Move | None:
    if len(position.candidates) == 1:
        return None
    skips = [token(other, SKIP) for other in position.candidates if other != word]
    if all(skip in opened for skip in skips):
        return Move("Back to the first word", [], [*skips, token(word, SKIP)])
    return Move("Another word", [token(word, SKIP)], [])
