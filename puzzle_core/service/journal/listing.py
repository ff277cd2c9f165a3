"""The journal: every game of the kinds that share a view, by date, a page at a time."""

from copy import copy
from typing import NamedTuple

from ...base.jobs import Job, Progress
from ...base.text import counted
from ...saved.games import WordleGame
from ...saved.ids import THEIRS, GameId
from ...saved.kinds import KINDS, kind_of
from ...saved.records import Saved
from ..workspace import Workspace
from .lines import JournalEntry, entry_of
from .lines.wordle import win_entry
from .outcomes import SLICE

PAGE = 20


class Place(NamedTuple):
    date: str
    collection: str
    id: str


class JournalPage(NamedTuple):
    entries: list[JournalEntry]
    start: int
    extent: str
    newer: int | None  # where the pages on each side start
    older: int | None
    months: dict[str, int]  # where each starts, newest first; undated wins are under ""


def journal_page(space: Workspace, game: str, start: int = 0) -> Job[JournalPage]:
    space = copy(space)  # the state may change while this runs
    saved = space.saved
    places = space.derive(f"{game} journal", saved, lambda: _places(saved, game))
    start = start if start < len(places) else max(0, len(places) - PAGE)
    shown, entries = places[start : start + PAGE], []
    for place in shown:
        if place.collection == "wins":
            entries.append(win_entry(space, place.id))
        else:
            entries.append(entry_of(space, place.collection, GameId.parse(place.id)))
        if len(entries) % SLICE == 0:
            yield Progress(len(entries) / len(shown))
    months: dict[str, int] = {}
    for number, place in enumerate(places):
        months.setdefault(place.date[:7], number)
    end, total = start + len(shown), counted(len(places), "game")
    return JournalPage(
        entries,
        start,
        total if len(shown) == len(places) else f"{start + 1:,}–{end:,} of {total}",
        max(0, start - PAGE) if start else None,
        end if places[end:] else None,
        months,
    )


def _places(saved: Saved, game: str) -> list[Place]:
    """Newest first; on one day, the daily puzzle and then the others."""
    places = [
        Place(game_id.date, name, key)
        for name, kind in KINDS.items()
        if kind.family == kind_of(game).family
        for key, record in saved.games(name).items()
        if (game_id := GameId.parse(key)).role in ("", THEIRS) and not kind.is_blank(record)
    ]
    if game == "wordle":
        places += [
            Place(win.date, "wins", key)
            for key, win in saved.wins.items()
            if saved.wordle.get(win.date, WordleGame()).winner != win.word
        ]
    places.sort(key=lambda place: (len(place.id), place.id))
    return sorted(places, key=lambda place: place.date, reverse=True)
