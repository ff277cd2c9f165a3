"""Puts what the placing rule says into changes for the page, and words for the person.

The rule is in saved/placing.py. rows.py and hive.py bring each kind of input to it.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from ...base.dates import spoken
from ...saved.games import GameRecord
from ...saved.ids import THEIRS, GameId
from ...saved.kinds import is_blank, kind_of
from ...saved.placing import Arrival, Destination, Route, Step, options
from ...saved.records import Change
from ..journal.played import Sketch, describe_game
from ..workspace import OpenGame, Workspace

# What was read, given the game as it was (None for a new one) and as it becomes.
News = Callable[[Any, Any], str]


class Placement(NamedTuple):
    """Nothing is stored yet: the page applies the changes, and opens the game `id`."""

    game: str
    id: str
    changes: list[Change]
    message: str = ""
    label: str = ""  # of its button, where there is a choice
    detail: str = ""


class Placing(NamedTuple):
    moves: Sequence[Placement] = ()  # one, unless there is a question
    question: str = ""
    stored: Sketch | None = None  # the game that the question names
    arriving: Sketch | None = None  # and the one that has just come in


def place(
    space: Workspace,
    arrival: Arrival,
    news: News = lambda *_: "",
    seen_as: Mapping[str, Any] | None = None,
    finish: Callable[[Any], Any] = lambda record: record,
) -> Placing:
    """The rule sees the games of `seen_as` in place of those stored. `finish` edits each result."""
    kind, held = arrival.kind, space.saved.games(arrival.kind)
    games = held | dict(seen_as or {})
    found = [each._replace(record=finish(each.record)) for each in options(arrival, games)]

    def known(key: GameId) -> Any:
        game = held.get(str(key))
        return None if game is None or is_blank(game) else game

    def move(to: Destination) -> Placement:
        old = known(to.id) if to.step in (Step.JOIN, Step.FIX) else None
        said = [news(old, to.record), _where(space, arrival, to, is_new=old is None)]
        button = _button(to, is_new=old is None) if found[1:] else ("", "")
        message = " ".join(filter(None, said))
        return Placement(kind, str(to.id), to.changes(kind, held), message, *button)

    if not found[1:]:
        return Placing([move(found[0])])
    ours = next(to.id for to in found if to.step is not Step.BESIDE)
    return Placing(
        [move(to) for to in found],
        f"Is this your {kind_of(kind).title} from {spoken(ours.date)}?",
        describe_game(space, kind, ours.date, games[str(ours)]),
        describe_game(space, kind, arrival.home.date, arrival.record),
    )


def keep_shared(game: OpenGame[GameRecord]) -> Placing:
    home = game.id._replace(copy=f"{THEIRS}1")
    return place(game.space, Arrival(game.kind, game.entered, Route.STORED, home, dated=True))


def settle(space: Workspace, kind: str, waiting: str) -> Placement | None:
    """Undo, or another tab, left a game under the id `waiting`. It joins another, or stays."""
    held, home = space.saved.games(kind), GameId.parse(waiting)
    if waiting not in held:
        return None
    others = {key: game for key, game in held.items() if key != waiting}
    to, *_ = options(Arrival(kind, held[waiting], Route.STORED, home, dated=True), others)
    if to.step is Step.JOIN and to.id != home:
        changes = [Change.of(kind, waiting, held[waiting], None), *to.changes(kind, held)]
        return Placement(kind, str(to.id), changes)
    taken = f"You have another {kind_of(kind).title} for {spoken(home.date)}."
    return Placement(kind, waiting, [], f"{taken} This one is in your journal as an extra game.")


def _where(space: Workspace, arrival: Arrival, to: Destination, is_new: bool) -> str:
    date = to.id.date
    day = "today" if date == space.today(arrival.kind) else spoken(date)
    if to.id.role == THEIRS:
        saved = "Saved as someone else's game. It won't change your stats."
        return saved if is_new else "You've already saved this game."
    if to.step is Step.SWAP:
        return "Your other game is now an extra game, in your journal."
    if to.step is Step.BESIDE:
        return f"Opened as an extra game. Your game from {day} is in your journal."
    if to.step is Step.FIX:
        return "Fixed your game."
    if to.id == arrival.opened or (day == "today" and not arrival.opened):
        return ""
    return f"This is the puzzle for {day}." if is_new else f"This is your game from {day}."


def _button(to: Destination, is_new: bool) -> tuple[str, str]:
    day = spoken(to.id.date)
    if to.step is Step.FIX:
        return "Yes, fix it", "Changes only what's different"
    if to.step is Step.SWAP:
        return "Yes, use the new one", "The saved one stays as an extra game"
    if to.step is Step.JOIN and not is_new:
        return "Yes, add to it", f"Your game from {day}"
    if to.id.role == THEIRS:
        return "No, it's someone else's", "It won't change your stats"
    if to.step is Step.BESIDE:
        return "No, it's another game", "The new one opens as an extra game"
    return "No, it's a new game", f"The puzzle for {day}"


VERBS = (keep_shared, settle)
