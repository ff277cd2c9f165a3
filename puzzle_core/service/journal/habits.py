"""Kinds of guess that people make again and again, and what each kind has cost."""

from collections import defaultdict
from collections.abc import Container, Sequence
from typing import NamedTuple

from ...base.text import counted
from ...wordle.coach.judgement import Judgement
from ...wordle.coach.review import ReviewedRow
from ...wordle.rules import Row
from .played import Ending

HABITS = {
    "opener": "Opening with a weak word",
    "timid": "Testing letters when it's time to win",
    "place": "Trying a yellow in the same spot again",
    "grey": "Playing a gray letter again",
    "yellow": "Ignoring a yellow",
    "green": "Giving up a green too soon",
    "past": "Guessing a past answer",
    "plural": "Guessing a plural or a past tense",
    "rare": "Guessing an unlikely word",
    "trap": "Leaving too many look-alike words",
    "hasty": "Going for the win too soon",
    "double": "Doubling a letter too soon",
    "wasted": "Testing rare letters",
}
_LEAST_POINTS = 6  # of skill lost; below this, a guess is close to the best
_LEAST_TIMES = 2
_MOST_POSITIONS = 40


class Lapse(NamedTuple):
    habit: str
    row: int  # from 0
    word: str  # empty if it is not to be shown
    cost: float  # in expected guesses


class PastPosition(NamedTuple):
    """The position before this row, counting from 0, of that day's game."""

    date: str
    row: int


class Habit(NamedTuple):
    key: str
    name: str
    detail: str
    positions: list[PastPosition]  # to practice, the costliest first


def habit_of(judged: Judgement, row: int) -> str | None:
    """Taken from the review's reason for the guess, so the two never disagree."""
    kind = judged.reason.kind
    habit = "opener" if not row else "plural" if kind == "past tense" else kind
    return habit if habit in HABITS and judged.grade.points_lost >= _LEAST_POINTS else None


def lapse_in(row: ReviewedRow, answer: str) -> Lapse | None:
    judged, index = row.judged, row.row - 1
    word = "" if judged.word == answer else judged.word  # the word that won is a poor example
    habit = habit_of(judged, index)
    return Lapse(habit, index, word, judged.grade.guesses_given_up) if habit else None


def costliest(games: Sequence[tuple[Ending, list[Lapse]]], named: Container[str]) -> Habit | None:
    """Every game counts, but only games on the `named` days may show their words."""
    by_habit = defaultdict[str, list[tuple[Ending, Lapse]]](list)
    for game, lapses in games:
        for lapse in lapses:
            by_habit[lapse.habit].append((game, lapse))
    costs = {
        habit: sum(lapse.cost for _, lapse in by_habit[habit])
        for habit in HABITS
        if len(by_habit[habit]) >= _LEAST_TIMES
    }
    if not costs:
        return None
    worst = max(costs, key=costs.__getitem__)
    found = [(game, lapse) for game, lapse in by_habit[worst] if game.date in named]
    found.sort(key=lambda each: -each[1].cost)
    example = next((f", as with {lapse.word.upper()}" for _, lapse in found if lapse.word), "")
    times = f"{len(by_habit[worst])} times in {counted(len(games), 'game')}{example}"
    guesses = round(costs[worst])
    cost = f"about {counted(guesses, 'guess', 'guesses')}" if guesses else "less than one guess"
    detail = f"You did this {times}. It cost you {cost} in all."
    positions: dict[tuple[Row, ...], PastPosition] = {}
    for game, lapse in found:
        positions.setdefault(game.rows[: lapse.row], PastPosition(game.date, lapse.row))
    return Habit(worst, HABITS[worst], detail, [*positions.values()][:_MOST_POSITIONS])
