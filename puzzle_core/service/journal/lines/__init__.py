"""One line of the journal. The table of kinds names the module that describes each game."""

from importlib import import_module
from typing import Any, NamedTuple

from ....base.text import counted
from ....saved.ids import STANDARD, THEIRS, GameId
from ....saved.kinds import kind_of
from ....wordle.rules import Row
from ...workspace import Workspace


class JournalEntry(NamedTuple):
    date: str  # empty for some of format 1's wins
    collection: str
    id: str
    title: str
    facts: list[str]
    rows: tuple[Row, ...] = ()
    letters: str = ""  # centre first
    found: tuple[str, ...] = ()
    note: str = ""
    reviewable: bool = False


def entry_of(space: Workspace, kind: str, game_id: GameId) -> JournalEntry:
    entry: JournalEntry = _module(kind).entry(space, kind, game_id)
    return entry


def describe_game(space: Workspace, kind: str, date: str, record: Any) -> str:
    """Enough to tell it from another game of that day, in a question."""
    return str(_module(kind).describe(space, kind, date, record))


def facts_of(space: Workspace, game_id: GameId, hints: int, *others: str) -> list[str]:
    if game_id.role == THEIRS:
        return ["Someone else's", *filter(None, others)]
    taken = counted(hints, "hint") if hints else "No hints"
    return [*filter(None, [_words(space, game_id), *others]), taken]


def _words(space: Workspace, game_id: GameId) -> str:
    if lists := space.saved.lists.get(game_id.words):
        return f"Your list “{lists.name}”"
    if game_id.words != STANDARD:
        return "A friend's Wordle" if game_id.friend_length else "Your own words"
    return "" if game_id.daily else "Extra game"


def _module(kind: str) -> Any:
    return import_module(f".{kind_of(kind).family}", __name__)
