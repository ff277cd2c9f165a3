"""The journal: every game of one kind by date, a page at a time."""

from collections.abc import Callable
from copy import copy
from typing import NamedTuple

from ...base.jobs import Job, Progress
from ...base.text import counted
from ...bee.opened import Opened
from ...saved.ids import STANDARD, GameId
from ...saved.records import BeeGame, Saved, WordleGame
from ...wordle.coach.ladder import hints_taken
from ...wordle.past import PastAnswer
from ...wordle.rules import DEFAULT_LENGTH, Row
from ..workspace import Workspace
from .outcomes import describe_outcome, outcome_of
from .results import coloured_rows, is_over

PAGE = 20


class Place(NamedTuple):
    date: str  # empty for some of format 1's wins
    collection: str
    id: str


class JournalEntry(NamedTuple):
    date: str
    collection: str
    id: str
    title: str
    facts: list[str]
    rows: tuple[Row, ...] = ()
    letters: str = ""  # centre first
    found: tuple[str, ...] = ()
    reviewable: bool = False


class JournalPage(NamedTuple):
    entries: list[JournalEntry]
    start: int
    extent: str
    newer: int | None  # where the pages on each side start
    older: int | None
    months: dict[str, int]  # where each starts, newest first; undated wins are under ""


def journal_page(space: Workspace, game: str, today: str, start: int = 0) -> Job[JournalPage]:
    """Unless the person asked for answers, an entry of today names no word."""
    space = copy(space)  # the state may change while this runs
    places = _places(space.saved, game)
    start = start if start < len(places) else max(0, len(places) - PAGE)
    shown, entries = places[start : start + PAGE], []
    discreet = space.saved.settings.get(f"{game}Help") != "answers"
    for place in shown:
        entries.append(_ENTRIES[place.collection](space, place, discreet and place.date >= today))
        if game == "bee":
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
    records: dict[str, WordleGame | BeeGame] = getattr(saved, game)
    ids = ((GameId.parse(key), key) for key, record in records.items() if _is_begun(record))
    places = [Place(each.date, game, key) for each, key in ids if not each.practice]
    if game == "wordle":
        places += [
            Place(win.date, "wins", key)
            for key, win in saved.wins.items()
            if saved.wordle.get(win.date, WordleGame()).winner != win.word
        ]
    places.sort(key=lambda place: (len(place.id), place.id))
    return sorted(places, key=lambda place: place.date, reverse=True)


def _is_begun(game: WordleGame | BeeGame) -> bool:
    return game not in (WordleGame(), WordleGame(hard=True), BeeGame())


def _wordle_entry(space: Workspace, place: Place, discreet: bool) -> JournalEntry:
    game_id, game = GameId.parse(place.id), space.saved.wordle[place.id]
    lists = space.saved.lists.get(game_id.words)
    length = lists.length if lists else game_id.friend_length or DEFAULT_LENGTH
    rows = coloured_rows(game, length)
    if discreet:
        rows = tuple(Row("", row.marks) for row in rows)
    facts = [
        f"Your list “{lists.name}”" if lists else _kind(game_id),
        "Hard mode" * game.hard,
        _hints(hints_taken(game.opened)),
    ]
    title = _wordle_title(rows, "" if discreet else game.answer)
    reviewable = is_over(rows) and all(row.word for row in game.rows[: len(rows)])
    return JournalEntry(*place, title, [*filter(None, facts)], rows, reviewable=reviewable)


def _wordle_title(rows: tuple[Row, ...], answer: str) -> str:
    if not is_over(rows):
        return f"Unfinished after {counted(len(rows), 'row')}" if rows else "Just begun"
    if rows[-1].solved:
        return f"{rows[-1].word.upper() or 'Solved'} in {len(rows)}"
    return f"Missed {answer.upper()}" if answer else "Out of rows"


def _win_entry(space: Workspace, place: Place, discreet: bool) -> JournalEntry:
    win: PastAnswer = space.saved.wins[place.id]
    return JournalEntry(*place, "Solved" if discreet else win.word.upper(), [])


def _bee_entry(space: Workspace, place: Place, discreet: bool) -> JournalEntry:
    game, outcome = space.saved.bee[place.id], outcome_of(space, place.id)
    title = "Letters unfinished"
    if outcome:
        title = describe_outcome(outcome) if game.found else "No words entered"
    facts = [
        _kind(GameId.parse(place.id)),
        counted(len(game.found), "word") if game.found else "",
        _hints(len(Opened(game.opened))),
    ]
    letters, found = outcome.letters if outcome else "", () if discreet else game.found
    return JournalEntry(
        *place, title, [*filter(None, facts)], letters=letters, found=tuple(sorted(found))
    )


def _kind(game_id: GameId) -> str:
    if game_id.friend_length:
        return "A friend's Wordle"
    if game_id.words != STANDARD:
        return "Your own words"
    return "" if game_id.daily else "Extra game"


def _hints(taken: int) -> str:
    return counted(taken, "hint") if taken else "No hints"


_ENTRIES: dict[str, Callable[[Workspace, Place, bool], JournalEntry]] = {
    "wordle": _wordle_entry,
    "wins": _win_entry,
    "bee": _bee_entry,
}
