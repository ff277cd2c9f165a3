"""The one rule for where a game goes, however it arrives. docs/page.md has it in words.

With one option, the game goes there. With several, the person is asked.
"""

from collections.abc import Container, Mapping
from enum import Enum
from typing import Any, NamedTuple

from ..base.dates import days_after
from .games import Likeness
from .ids import GameId
from .kinds import is_blank, kind_of
from .records import Change

DAYS_BACK = 14


class Route(Enum):
    TYPED = "typed"
    GIVEN = "given"  # a paste, a picture or the official Hints
    STORED = "stored"  # an import, or a link


class Step(Enum):
    JOIN = "join"  # it adds to a game, which may be blank
    FIX = "fix"  # it corrects a slip in a game
    BESIDE = "beside"  # it becomes an extra game
    SWAP = "swap"  # it becomes the day's game, and the old one an extra game


class Arrival(NamedTuple):
    kind: str
    record: Any
    route: Route
    home: GameId  # where it goes if it is new, and that is free
    dated: bool = False  # it names its day, so other days are not searched
    opened: GameId | None = None  # the game on the screen, if it could hold this one
    beside: str = ""  # its role, if it becomes an extra game


class Destination(NamedTuple):
    step: Step
    id: GameId
    record: Any
    moved_to: GameId | None = None  # of the game that a swap displaces

    def changes(self, kind: str, held: Mapping[str, Any]) -> list[Change]:
        old = held.get(str(self.id))
        moved = [Change.of(kind, str(self.moved_to), None, old)] if self.moved_to else []
        return moved + [Change.of(kind, str(self.id), old, self.record)] * (old != self.record)


def options(
    arrival: Arrival, games: Mapping[str, Any], taken: Container[str] = ()
) -> list[Destination]:
    """`taken` has further ids that are not free, and not to be joined."""
    matching, new, home = kind_of(arrival.kind).matching, arrival.record, arrival.home
    near = {key: games[str(key)] for key in _near(arrival, games)}
    near = {key: game for key, game in near.items() if not is_blank(game)}
    likeness = {key: matching.likeness(game, new) for key, game in near.items()}
    joins = {key: joined for key in near if (joined := _join(arrival, key, near[key])) is not None}
    # The most alike first, and among those a game that holds this one already.
    ranked = sorted(
        near, key=lambda key: (key not in joins, -likeness[key], joins.get(key) != near[key])
    )

    def is_current(key: GameId) -> bool:
        return key in (arrival.opened, home) or arrival.route is Route.STORED

    for key in ranked:
        # What is open may be left from yesterday, so a mere resemblance to it is not enough.
        doubtful = key.date != home.date and likeness[key] is Likeness.POSSIBLE
        if key in joins and (likeness[key] is Likeness.SURE or (is_current(key) and not doubtful)):
            return [Destination(Step.JOIN, key, joins[key])]

    same_puzzle = (key for key in ranked if likeness[key] is Likeness.SURE and key.own)
    if (known := next(same_puzzle, None)) and known.date != home.date:
        home = home._replace(date=known.date)
        arrival = arrival._replace(home=home, opened=None)

    offers = []
    for key in ranked if arrival.route is not Route.STORED else ():
        todays = is_current(key) and key.date == home.date
        fixed = matching.fix(near[key], new)
        if fixed and arrival.route is Route.TYPED and key == arrival.opened:
            if todays or likeness[key] is not Likeness.UNLIKE:
                return [Destination(Step.FIX, key, fixed)]
        elif arrival.route is Route.GIVEN and (todays or likeness[key] >= Likeness.POSSIBLE):
            step, record = (Step.JOIN, joins[key]) if key in joins else (Step.FIX, fixed)
            offers += [Destination(step, key, record)] if record and key.own else []
    return offers[:2] + _as_new(arrival, games, taken, {offer.id for offer in offers})


def _near(arrival: Arrival, games: Mapping[str, Any]) -> list[GameId]:
    """The open game, the day's, and then the others from the latest back."""
    home = arrival.home
    first = home.date if arrival.dated else days_after(home.date, -DAYS_BACK)
    recent = map(GameId.parse, sorted((k for k in games if first <= k[:10] <= home.date), key=len))
    roles = (home.role, arrival.beside or home.role)
    others = [key for key in recent if key.words == home.words and key.role in roles]
    others.sort(key=lambda key: key.date, reverse=True)
    keys = dict.fromkeys([arrival.opened or home, home, *others])
    return [key for key in keys if str(key) in games]


def _join(arrival: Arrival, key: GameId, ours: Any) -> Any:
    """Two friends share a day's hive, so their games are one only if one holds the other."""
    join = kind_of(arrival.kind).matching.join
    joined = join(ours, arrival.record)
    if joined is None or key.own or arrival.route is not Route.STORED:
        return joined
    return joined if joined == ours or join(arrival.record, ours) == arrival.record else None


def _as_new(
    arrival: Arrival, games: Mapping[str, Any], taken: Container[str], offered: Container[GameId]
) -> list[Destination]:
    home = arrival.home

    def is_taken(key: str) -> bool:
        return key in taken or (key in games and not is_blank(games[key]))

    for key in filter(None, (arrival.opened, home)):
        if not is_taken(str(key)):
            blank = games.get(str(key))
            joined = blank and kind_of(arrival.kind).matching.join(blank, arrival.record)
            return [Destination(Step.JOIN, key, joined or arrival.record)]
    copy = home._replace(copy=arrival.beside or home.role).free_copy(is_taken)
    beside = [Destination(Step.BESIDE, copy, arrival.record)]
    if not home.daily or arrival.beside or arrival.route is Route.TYPED or home in offered:
        return beside
    return [*beside, Destination(Step.SWAP, home, arrival.record, copy)]
