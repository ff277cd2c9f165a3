"""What the rest of the program needs to know of a kind of game."""

from collections.abc import Callable
from enum import IntEnum
from typing import Any, NamedTuple

from ...base.plain import Json


class Likeness(IntEnum):
    """How far two records show themselves to be of one puzzle."""

    UNLIKE = -1
    UNKNOWN = 0
    POSSIBLE = 1
    SURE = 2


class Kind(NamedTuple):
    """`join` and `mend` take ours and theirs, and give None where that cannot be done."""

    title: str
    record: Any  # its class
    shape: Json
    identity: str  # the field that tells one puzzle from another
    clock: str  # when its day turns: a key of `days.TURNS`
    help: str  # the setting that says Answers or Hints
    join: Callable[[Any, Any], Any]  # loses nothing of either
    mend: Callable[[Any, Any], Any]  # takes theirs where they differ by a slip
    likeness: Callable[[Any, Any], Likeness]
    family: str  # "wordle" or "bee": its folder of the service, and of the views
    needs: tuple[str, ...]  # the other collections that its verbs read
    boards: int = 0
    rows: int = 0  # the usual number

    def is_blank(self, record: Any) -> bool:
        """Its mode and its number of rows are chosen before a game begins."""
        return not any(getattr(record, f) for f in record._fields if f not in ("hard", "limit"))


def union(ours: tuple[str, ...], theirs: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(ours + theirs))
