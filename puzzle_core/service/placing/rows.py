"""Rows that are pasted, or read from a picture."""

import re
from collections.abc import Sequence

from ...base.errors import InputError
from ...base.text import counted
from ...saved.games import MOST_ROWS, WordleGame
from ...saved.ids import STANDARD, THEIRS, GameId
from ...saved.kinds import BY_BOARDS, kind_of
from ...saved.placing import Arrival, Route
from ...saved.records import Change
from ...saved.wordle import join
from ...wordle.paste.rows import Paste, parse_paste
from ...wordle.paste.several import boards_in
from ...wordle.paste.squares import HEADER
from ...wordle.rules import DEFAULT_LENGTH, WAITING, Row, Rules
from ..wordle.game import Game
from ..workspace import Workspace
from . import News, Placement, Placing, place


def place_paste(space: Workspace, kind: str, opened: GameId, text: str) -> Placing:
    """A paste for another number of boards goes to that kind of game."""
    rules = Game(space, opened, WordleGame()).rules
    boards = boards_in(text, rules.length)
    if boards == 1 and not re.search(HEADER, text):
        boards = kind_of(kind).boards
    if boards > 1:
        rules = Rules(rows=MOST_ROWS)
    paste = parse_paste(text, rules, boards)
    if boards != kind_of(kind).boards:
        kind = BY_BOARDS[boards]
        opened = GameId(space.today(kind))
    return _place_pasted(space, kind, opened, paste, rules)


def _place_pasted(
    space: Workspace, kind: str, opened: GameId, paste: Paste, rules: Rules
) -> Placing:
    ours = space.saved.games(kind).get(str(opened), WordleGame())
    new, notes = WordleGame(tuple(paste.rows)), " ".join(paste.notes)
    is_game = paste.shared or (len(new.rows) > 1 and all(map(all, new.rows)))
    if not is_game:
        if ours.hidden:
            raise InputError("In practice, just type your guess. The colors fill in by themselves.")
        new = WordleGame(_continued(ours.rows, paste.rows, rules))
        arrival = Arrival(kind, new, Route.GIVEN, opened, True, opened)
        return _place(space, arrival, rules.length, lambda *_: notes)

    date = paste.date if opened.words == STANDARD else None
    home = GameId(date or space.today(kind), opened.words, "" if opened.words == STANDARD else "1")
    current = opened if opened.own and date in (None, opened.date) else None
    arrival = Arrival(kind, new, Route.GIVEN, home, bool(date), current, THEIRS * paste.shared)

    def news(old: WordleGame | None, game: WordleGame) -> str:
        colored = paste.shared and old and old.rows != game.rows and old.rows[0].word
        return " ".join(filter(None, ["Added the colors to your words." if colored else "", notes]))

    # Words that were typed for this result move with it to the result's day.
    met = opened.own and not current and len(ours.rows) == len(new.rows) and join(ours, new)
    if not met:
        return _place(space, arrival, rules.length, news, paste.hard)
    moved = "Added the colors to your words, and moved them to that day."
    arrival = arrival._replace(record=met, beside="")
    placing = _place(space, arrival, rules.length, lambda *_: moved, paste.hard)
    gone = Change.of(kind, str(opened), ours, None)
    return placing._replace(moves=[m._replace(changes=[gone, *m.changes]) for m in placing.moves])


def place_board(space: Workspace, kind: str, opened: GameId, rows: Sequence[Row]) -> Placing:
    if not rows:
        return Placing([Placement(kind, str(opened), [], "That board has no guesses yet.")])
    length, today = len(rows[0].word), space.today(kind)
    fits = Game(space, opened, WordleGame()).length == length
    home = GameId(today) if length == DEFAULT_LENGTH else GameId(today, opened.words, "1")
    current = opened if opened.own and fits else None

    def news(old: WordleGame | None, game: WordleGame) -> str:
        had = old.rows if old else ()
        new = len(set(enumerate(game.rows)).difference(enumerate(had)))
        verb = "Added" if len(game.rows) > len(had) else "Updated"
        return f"{verb} {counted(new, 'row')}." if new else "No new rows."

    arrival = Arrival(kind, WordleGame(tuple(rows)), Route.GIVEN, home, opened=current)
    return _place(space, arrival, length, news)


def _place(
    space: Workspace, arrival: Arrival, length: int, news: News, hard: bool | None = None
) -> Placing:
    held, new = space.saved.games(arrival.kind), arrival.record
    kind = kind_of(arrival.kind)
    by_default = kind.boards == 1 and bool(space.saved.settings.get("hard"))
    seen_as = {
        str(key): _without_draft(held.get(str(key), WordleGame(hard=by_default)), new, length)
        for key in filter(None, (arrival.opened, arrival.home))
    }

    def finish(game: WordleGame) -> WordleGame:
        if len(game.rows) > (game.limit or kind.rows):
            game = game._replace(limit=len(game.rows))
        return game if hard is None else game._replace(hard=hard)

    return place(space, arrival, news, seen_as, finish)


def _without_draft(ours: WordleGame, new: WordleGame, length: int) -> WordleGame:
    """A last word with no colors may be only a draft. The word that was played replaces it."""
    rows = ours.rows
    waits = 0 < len(rows) <= len(new.rows) and not rows[-1].marks and new.rows[len(rows) - 1].word
    if waits and ((len(rows) > 1 and rows[-2].marks) or len(rows[-1].word) < length):
        return ours._replace(rows=rows[:-1])
    return ours


def _continued(rows: Sequence[Row], pasted: Sequence[Row], rules: Rules) -> tuple[Row, ...]:
    """Marks alone color the first word that waits, or else the last. A new word adds a row."""
    word, whole = pasted[0].word, [len(row.word) == rules.length for row in rows]
    first = whole.index(False) if False in whole else len(rows)
    uncolored = (n for n, row in enumerate(rows) if _waits(row.marks, rules.length))
    waiting = next((n for n in uncolored if whole[n]), None)
    if waiting is not None and word in ("", rows[waiting].word):
        first = waiting
    elif rows and whole[-1] and not word:
        first = len(rows) - 1
    elif word in (played := [row.word for row in rows]):
        # A row that is there already, perhaps with other boards in view.
        there = WordleGame(tuple(rows[played.index(word) :]))
        if joined := join(there, WordleGame(tuple(pasted))):
            first, pasted = played.index(word), joined.rows
    if first + len(pasted) > rules.rows:
        raise InputError("The board has no room for that.")
    changed = [*rows, *[Row("", "")] * (first + len(pasted) - len(rows))]
    for number, row in enumerate(pasted, first):
        changed[number] = Row(row.word or changed[number].word, row.marks or changed[number].marks)
    return tuple(changed)


def _waits(marks: str, length: int) -> bool:
    """An unseen board, which has no marks between its commas, waits for nothing."""
    boards = filter(None, marks.split(","))
    return not marks or any(len(board.replace(WAITING, "")) < length for board in boards)


VERBS = (place_paste,)
