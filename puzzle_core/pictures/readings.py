"""What the reader reports."""

from typing import Literal, NamedTuple

from ..bee.hive import Hive
from ..wordle.rules import Row
from .pixels import Box


class Unsure(NamedTuple):
    """A part of a reading that a person should look at."""

    kind: Literal["row", "letters", "word", "missing"]
    message: str
    read: str = ""  # as it would be typed; empty if nothing could be read
    choices: tuple[str, ...] = ()  # what else it could be
    row: int | None = None  # counted from 1
    picture: int = 0  # counted from 0
    box: Box | None = None


class BoardReading(NamedTuple):
    rows: list[Row]
    doubts: list[Unsure]


class BeeReading(NamedTuple):
    hive: Hive
    words: list[str]
    count: int | None  # from "You have found 31 words"
    answers: bool  # the words are the official answers, and not the person's own
    doubts: list[Unsure]
