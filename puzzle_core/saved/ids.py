"""What records are kept under."""

import re
import zlib
from collections.abc import Container
from itertools import count
from typing import NamedTuple

STANDARD = "standard"
EXAMPLE, SHARED = "example", "shared"


class GameId(NamedTuple):
    """DATE for the day's puzzle, or DATE/WORDS.COPY for any other game of that day."""

    date: str
    words: str = STANDARD  # or "length6" for a friend's Wordle, or the id of a person's own lists
    copy: str = ""  # a number, EXAMPLE or SHARED

    @classmethod
    def parse(cls, text: str) -> "GameId":
        return cls(*re.split("[/.]", text))

    @property
    def daily(self) -> bool:
        return not self.copy

    @property
    def practice(self) -> bool:
        """Nothing in it is the person's own play."""
        return self.copy in (EXAMPLE, SHARED)

    @property
    def friend_length(self) -> int | None:
        return int(self.words[-1]) if self.words.startswith("length") else None

    def free_copy(self, taken: Container[str]) -> "GameId":
        copies = (self._replace(copy=str(number)) for number in count(1))
        return next(copy for copy in copies if str(copy) not in taken)

    def __str__(self) -> str:
        return self.date if self.daily else f"{self.date}/{self.words}.{self.copy}"


def is_daily(key: str) -> bool:
    """Without parsing it, for a pass over years of games."""
    return "/" not in key


def content_id(kind: str, *parts: str) -> str:
    """The same on every device, so that what is imported twice is kept once."""
    content = "\0".join(parts).encode(errors="replace")
    return f"{kind}{zlib.crc32(content):08x}"
