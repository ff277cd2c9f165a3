"""Works out what taking in another device's records would change. No choice loses a game."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .ids import GameId
from .merging import merged_bee, merged_puzzle, merged_verdict, merged_wordle
from .records import Saved, stored_form, win_id
from .shapes import NAMED

_Merge = Callable[[Any, Any], Any]
_GAMES: dict[str, _Merge] = {"wordle": merged_wordle, "bee": merged_bee}
_OTHERS: dict[str, _Merge] = {
    "verdicts": merged_verdict,
    "taught": merged_puzzle,
    # Their ids stand for their content.
    **dict.fromkeys(("wins", "sources", "lists"), lambda ours, _: ours),
}


class Change(NamedTuple):
    """In stored form, with None for no record. The page applies it to the state of the moment."""

    collection: str
    id: str
    before: object
    after: object

    @classmethod
    def of(cls, collection: str, key: str, before: object, after: object) -> "Change":
        return cls(collection, key, stored_form(collection, before), stored_form(collection, after))


class Clash(NamedTuple):
    """Two different games for one day. The one that is not chosen is kept beside it."""

    game: str
    date: str
    keep: list[Change]
    take: list[Change]


@dataclass
class Plan:
    changes: list[Change] = field(default_factory=list)
    clashes: list[Clash] = field(default_factory=list)
    settings: list[Change] = field(default_factory=list)  # where both devices have made a choice
    places: dict[tuple[str, str], str] = field(default_factory=dict)  # where each game of theirs is

    def unasked(self) -> list[Change]:
        """What changes when every question is settled in this device's favour."""
        return self.changes + [change for clash in self.clashes for change in clash.keep]


def applied(saved: Saved, changes: list[Change]) -> Saved:
    by_collection: dict[str, dict[str, object]] = {}
    for change in changes:
        by_collection.setdefault(change.collection, {})[change.id] = change.after
    return saved.updated(by_collection)


def plan_merge(ours: Saved, theirs: Saved) -> Plan:
    plan = Plan()
    for game in _GAMES:
        _add_games(plan, game, getattr(ours, game), getattr(theirs, game))
    # A win that has its rows needs no record of its own, which a correction would leave behind.
    played = {win_id(win) for win in applied(Saved(wordle=ours.wordle), plan.changes).own_answers()}
    for name, merged in _OTHERS.items():
        held = getattr(ours, name)
        for key, record in getattr(theirs, name).items():
            after = merged(held[key], record) if key in held else record
            if after != held.get(key) and not (name == "wins" and key in played):
                plan.changes.append(Change.of(name, key, held.get(key), after))
    for key, value in theirs.settings.items():
        chosen = ours.settings.get(key)
        if key != "warned" and value != (NAMED["settings"][key][1] if chosen is None else chosen):
            change = Change("settings", key, chosen, value)
            (plan.changes if chosen is None else plan.settings).append(change)
    return plan


def _add_games(plan: Plan, game: str, ours: dict[str, Any], theirs: dict[str, Any]) -> None:
    taken, joined = {*ours, *theirs}, dict(ours)
    by_day = defaultdict(list)
    for key in ours:
        if not (game_id := GameId.parse(key)).practice:
            by_day[game_id.date, game_id.words].append(key)
    for key, record in theirs.items():
        game_id = GameId.parse(key)
        # An earlier merge may have put this game beside its day's.
        beside = by_day[game_id.date, game_id.words] if key in ours and not game_id.practice else []
        if home := _home(_GAMES[game], record, [key, *beside], joined):
            plan.places[game, key], joined[home[0]] = home
        elif not game_id.practice:
            copy = plan.places[game, key] = str(game_id.free_copy(taken))
            taken.add(copy)
            keep = [Change.of(game, copy, None, record)]
            take = [Change.of(game, copy, None, ours[key]), Change.of(game, key, ours[key], record)]
            if game_id.daily:
                plan.clashes.append(Clash(game, game_id.date, keep, take))
            else:
                plan.changes += keep
    changed = {key: record for key, record in joined.items() if record != ours.get(key)}
    plan.changes += [Change.of(game, key, ours.get(key), record) for key, record in changed.items()]


def _home(
    merged: _Merge, record: object, places: list[str], games: dict[str, Any]
) -> tuple[str, object] | None:
    """The place that holds this game already, or else the first that can, and what it becomes."""
    homes = [(p, merged(games[p], record) if p in games else record) for p in places]
    fitting = [(place, after) for place, after in homes if after is not None]
    return min(fitting, key=lambda home: home[1] != games.get(home[0]), default=None)
