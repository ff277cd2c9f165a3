"""A Bee's letters as they are typed, its official Hints, and pictures of it."""

from collections.abc import Sequence

from ...base.dates import days_after
from ...base.text import counted
from ...bee.hive import Hive
from ...bee.official.hints import parse_hints, write_hints
from ...saved import bee
from ...saved.games import BeeGame
from ...saved.ids import EXAMPLE, GameId
from ...saved.placing import DAYS_BACK, Arrival, Route
from ...saved.records import Change
from ..bee.game import on_record
from ..workspace import Workspace
from . import News, Placing, place


def place_letters(space: Workspace, opened: GameId, letters: str, centre: str) -> Placing:
    """The open game has the new letters already. `letters` and `centre` are those that it had."""
    key, today = str(opened), space.today("bee")
    typed = space.saved.bee.get(key, BeeGame())
    if not bee.hive_in(BeeGame(typed.letters)):
        return Placing()
    had = typed._replace(letters=letters, centre=centre)
    is_empty = not (had.found or had.hints or had.opened)
    new = BeeGame(typed.letters, _centre_elsewhere(space, key, typed.letters))
    arrival = Arrival("bee", new, Route.TYPED, GameId(today), opened=opened)
    (move,) = place(space, arrival, seen_as={key: BeeGame() if is_empty else had}).moves
    if move.id == key:
        return Placing()
    # Words that were entered under mistyped letters move to the right ones.
    there, fixed = space.saved.bee.get(move.id), bee.fix(had, new)
    is_slip = opened.own and opened.date == move.id[:10] and not is_empty
    if both := is_slip and there and fixed and bee.join(there, fixed):
        move = move._replace(changes=[Change.of("bee", move.id, there, both)])
    left = Change.of("bee", key, typed, None if both or is_empty else had)
    return Placing([move._replace(changes=[left, *move.changes])])


def place_hints(space: Workspace, opened: GameId, text: str) -> Placing:
    hints = parse_hints(text)
    letters = hints.hive.letters if hints.hive else ""
    new = BeeGame(letters, letters[:1], hints=write_hints(hints))

    def news(_: BeeGame | None, game: BeeGame) -> str:
        return "" if bee.hive_in(game) else "Added the Times' Hints. Now type the seven letters."

    return _place(space, opened, new, news)


def place_hive(space: Workspace, opened: GameId, hive: Hive, words: Sequence[str]) -> Placing:
    def news(old: BeeGame | None, _: BeeGame) -> str:
        if not words:
            return f"Added the letters {hive}."
        new = len(set(words).difference(old.found if old else ()))
        if not new:
            return "No new words."
        return f"Added {counted(new, 'word' if new == len(words) else 'new word')}."

    return _place(space, opened, BeeGame(hive.letters, hive.centre, tuple(words)), news)


def day_of(space: Workspace, hive: Hive) -> str:
    """The day to which the rule would give this hive."""
    return place_hive(space, GameId(space.today("bee")), hive, ()).moves[-1].id[:10]


def _place(space: Workspace, opened: GameId, new: BeeGame, news: News) -> Placing:
    """A past day with no letters entered has those of the history."""
    today, seen_as = space.today("bee"), {}
    for day in {opened.date, *(days_after(today, -back) for back in range(DAYS_BACK + 1))}:
        game = space.saved.bee.get(day, BeeGame())
        if not game.letters and (known := on_record(space, day)):
            seen_as[day] = game._replace(letters=known[-1].letters)
    current = opened if opened.own or _is_of(space, opened, new) else None
    return place(
        space, Arrival("bee", new, Route.GIVEN, GameId(today), opened=current), news, seen_as
    )


def _is_of(space: Workspace, opened: GameId, new: BeeGame) -> bool:
    """The example takes its own Hints."""
    game = space.saved.bee.get(str(opened))
    return bool(opened.role == EXAMPLE and game and bee.join(game, new))


def _centre_elsewhere(space: Workspace, key: str, letters: str) -> str:
    """Letters are typed in any order, and the center is tapped afterwards."""
    first, typed = days_after(space.today("bee"), -DAYS_BACK), set(letters.lower())
    recent = (game for other, game in space.saved.bee.items() if other >= first and other != key)
    hives = filter(None, map(bee.hive_in, recent))
    return next((hive.centre for hive in hives if set(hive.letters) <= typed), "")


VERBS = (place_letters, place_hints)
