"""Works out what taking in another device's records would change. No choice loses a game."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .games import union
from .ids import EXAMPLE, SHARED, GameId, is_daily
from .kinds import KINDS
from .placing import Arrival, Destination, Route, Step, options
from .records import Change, Five, Saved, applied, join_taught, win_id
from .shapes import NAMED

_JOINS: dict[str, Callable[[Any, Any], Any]] = {
    "verdicts": lambda ours, theirs: theirs if theirs.date > ours.date else ours,
    "taught": join_taught,
    "mastered": max,
    "fives": lambda ours, theirs: Five(union(ours.guesses, theirs.guesses)),
    "brought": max,  # the later figures
    # Their ids stand for their content.
    **dict.fromkeys(("wins", "sources", "lists"), lambda ours, _: ours),
}


class Clash(NamedTuple):
    """Two different games for one day. The one that is not chosen is kept beside it."""

    kind: str
    date: str
    ours: Any
    theirs: Any
    keep: list[Change]
    take: list[Change]


@dataclass
class Plan:
    changes: list[Change] = field(default_factory=list)
    clashes: list[Clash] = field(default_factory=list)
    settings: list[Change] = field(default_factory=list)  # where both devices have made a choice
    verdicts: list[Change] = field(default_factory=list)  # that differ, and neither is the later
    places: dict[tuple[str, str], str] = field(default_factory=dict)  # where each game of theirs is

    def unasked(self) -> list[Change]:
        """What changes when every question is settled in this device's favor."""
        return self.changes + [change for clash in self.clashes for change in clash.keep]


def plan_merge(ours: Saved, theirs: Saved) -> Plan:
    plan = Plan()
    for kind in KINDS:
        held = _by_day(ours.games(kind))
        for day, games in _by_day(theirs.games(kind)).items():
            _add_day(plan, kind, held[day], games)
    # A win that has its rows needs no record of its own, which a correction would leave behind.
    played = {win_id(win) for win in applied(Saved(wordle=ours.wordle), plan.changes).own_answers()}
    for name, join in _JOINS.items():
        records = getattr(ours, name)
        for key, record in getattr(theirs, name).items():
            before = records.get(key)
            after = join(before, record) if before else record
            if after != before and not (name == "wins" and key in played):
                plan.changes.append(Change.of(name, key, before, after))
            elif name == "verdicts" and record != before and record.date == before.date:
                plan.verdicts.append(Change.of(name, key, before, record))
    for key, value in theirs.settings.items():
        chosen = ours.settings.get(key)
        if key != "warned" and value != (NAMED["settings"][key][1] if chosen is None else chosen):
            change = Change("settings", key, chosen, value)
            (plan.changes if chosen is None else plan.settings).append(change)
    return plan


def _by_day(games: dict[str, Any]) -> defaultdict[str, dict[str, Any]]:
    days = defaultdict[str, dict[str, Any]](dict)
    for key, record in games.items():
        days[key[:10]][key] = record
    return days


def _add_day(plan: Plan, kind: str, ours: dict[str, Any], theirs: dict[str, Any]) -> None:
    """Two games of theirs stay two, so each of ours takes in one at most."""
    now, free, taken, clashing = dict(ours), dict(ours), set[str](), []

    def place(key: str) -> list[Destination]:
        return options(
            Arrival(kind, theirs[key], Route.STORED, GameId.parse(key), True), free, taken
        )

    def urgency(key: str) -> tuple[bool, bool, int]:
        """Games that are here already go first, then the fullest of those that join one."""
        first = place(key)[0]
        there = free.get(str(first.id))
        return first.record != there, there is None, -len(repr(theirs[key]))

    waiting = list(theirs)
    while waiting:
        key = min(waiting, key=urgency) if free and waiting[1:] else min(waiting, key=len)
        waiting.remove(key)
        first, *others = place(key)
        if first.step is Step.JOIN and is_daily(key) and not first.id.daily and key not in now:
            # Ours is an extra game only because this device never knew it for the day's.
            plan.changes.append(Change.of(kind, str(first.id), free.pop(str(first.id)), None))
            taken.add(str(first.id))
            first = first._replace(id=GameId(key))
        if first.step is Step.BESIDE and first.id.role in (EXAMPLE, SHARED):
            continue
        plan.places[kind, key] = str(first.id)
        taken.add(str(first.id))
        free.pop(str(first.id), None)
        if others:
            clashing.append((first, *others))
        else:
            plan.changes += first.changes(kind, ours)
            now[str(first.id)] = first.record
    for keep, take in clashing:
        choices = (keep.changes(kind, now), take.changes(kind, now))
        plan.clashes.append(Clash(kind, take.id.date, now[str(take.id)], take.record, *choices))
