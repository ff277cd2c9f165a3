"""Kinds of guess that people make again and again, and what each kind has cost."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...base.text import counted
from ...wordle.facts import broken_facts
from ...wordle.position import Position

_HABITS = {
    "opener": "Opening with a weak word",
    "yellow": "Ignoring a yellow",
    "place": "Replaying a yellow in its place",
    "green": "Giving up a green too soon",
    "grey": "Playing a grey letter again",
    "past": "Guessing a past answer",
    "rare": "Guessing an unlikely word",
    "hasty": "Going for the win too soon",
}
_BREACHES = {"at": "green", "not at": "place", "at least": "yellow", "at most": "grey"}
_LEAST_COST = 0.03  # in guesses; below this, a guess is as good as the best
_LEAST_TIMES = 2


class Lapse(NamedTuple):
    habit: str
    word: str  # empty if it is not to be shown
    cost: float  # in expected guesses


class Habit(NamedTuple):
    name: str
    detail: str


def lapses(position: Position, guess: str, better: str | None, cost: float) -> list[Lapse]:
    """A guess that breaks a clue on purpose, and loses nothing by it, is no lapse."""
    if not better or cost < _LEAST_COST:
        return []
    kinds = dict.fromkeys(_kinds(position, guess, better))
    return [Lapse(kind, guess, round(cost, 3)) for kind in kinds]


def _kinds(position: Position, guess: str, better: str) -> Iterator[str]:
    if not position.rows:
        yield "opener"
    elif broken := _broken(position, guess):
        # What the better guess does too cannot be what made this one worse.
        excused = _broken(position, better)
        yield from (kind for kind in broken if kind not in excused)
    elif guess in position.lexicon.played:
        yield "past"
    elif guess not in position.likely:
        yield "rare"
    elif better not in position.candidates:
        yield "hasty"


def _broken(position: Position, guess: str) -> list[str]:
    return [_BREACHES[fact.kind] for fact in broken_facts(guess, position.rows)]


def costliest(games: Sequence[Sequence[Lapse]]) -> Habit:
    """`games` is oldest first."""
    by_habit = {
        habit: [lapse for game in games for lapse in game if lapse.habit == habit]
        for habit in _HABITS
    }
    costs = {
        habit: sum(lapse.cost for lapse in found)
        for habit, found in by_habit.items()
        if len(found) >= _LEAST_TIMES
    }
    if not costs:
        return Habit("None so far", "No kind of slip has cost you more than once.")
    worst = max(costs, key=costs.__getitem__)
    found = by_habit[worst]
    example = next((f", as with {lapse.word.upper()}" for lapse in found[::-1] if lapse.word), "")
    times = f"{len(found)} times in {counted(len(games), 'game')}{example}"
    return Habit(_HABITS[worst], f"{times}. It cost about {costs[worst]:.1f} guesses in all.")
