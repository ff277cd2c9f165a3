"""The words that would take the person to their goal with the fewest hints."""

import re
from itertools import accumulate
from typing import NamedTuple

from ...base.errors import InputError
from ...base.text import counted, listed, number_in_words, quote
from ..dictionary import chance_of
from ..game.progress import describe_progress, highest_total
from ..game.puzzle import Puzzle
from ..hive import RANKS, points, rank_thresholds

GOALS = list(RANKS)[1:]
FIRM = 0.97  # a hint with a lesser chance says that the game might not accept its word
_OBSCURE, _UNRELATED = 0.8, 0.9  # what is left of the worth of such a word


class GoalRoute(NamedTuple):
    rank: str
    reached: bool  # for sure
    points: int  # still to go; once it is probably reached, to make that sure
    words: int  # that would do it, or 0 if we know of too few
    message: str

    @property
    def with_rank(self) -> str:
        return self.message if self.rank in self.message else f"{self.rank}: {self.message}"


def parse_goal(text: str) -> str:
    names = {re.sub("[^a-z]", "", name.lower()): name for name in GOALS}
    if name := names.get(re.sub("[^a-z]", "", text.lower())):
        return name
    raise InputError(f"{quote(text)} isn't a rank to aim for. Choose {listed(GOALS, 'or')}.")


def in_route_order(puzzle: Puzzle) -> list[str]:
    """Every word sought: the best for the goal first, and once it is reached, the surest."""
    estimate, to_be_sure = _to_go(puzzle)
    surest = sorted(puzzle.sought, key=puzzle.prospect, reverse=True)
    if estimate + to_be_sure <= 0:  # nearer to sure than to doubtful
        return surest
    route, ease = list[str](), {word: _ease(puzzle, word) for word in surest}
    while (needed := to_be_sure - sum(map(points, route))) > 0 and ease:
        route.append(max(ease, key=lambda word: ease[word] * min(needed, points(word))))
        del ease[route[-1]]
    return list(dict.fromkeys(route + surest))


def describe_goal(puzzle: Puzzle) -> GoalRoute:
    goal, (estimate, to_be_sure) = puzzle.evidence.goal, _to_go(puzzle)
    probably = estimate <= 0
    if to_be_sure <= 0:
        return GoalRoute(goal, True, 0, 0, f"You've reached {goal}.")
    needed, order = to_be_sure if probably else estimate, in_route_order(puzzle)
    sums = accumulate(map(points, order))
    count = next((count for count, total in enumerate(sums, 1) if total >= needed), 0)
    if probably:
        message = f"You've probably reached {goal}."
        message += f" Get {counted(needed, 'more point')} to be sure." * bool(count)
    else:
        known = estimate == to_be_sure
        firm = known and all(puzzle.prospect(word) >= FIRM for word in order[:count])
        number = number_in_words(count).capitalize()
        words = f"{number} word{'s' * (count > 1)} {'would' if firm else 'could'} do it."
        message = f"{'' if known else 'About '}{counted(needed, 'point')} to go."
        message += f" {words}" * bool(count)
    return GoalRoute(goal, False, needed, count, message)


def _to_go(puzzle: Puzzle) -> tuple[int, int]:
    """The points by the estimate, and those that would leave no doubt."""
    progress, goal = describe_progress(puzzle), puzzle.evidence.goal
    estimate, sure = progress.ranks[goal], rank_thresholds(highest_total(puzzle))[goal]
    return max(1, estimate) - progress.scored, max(1, sure) - progress.scored


def _ease(puzzle: Puzzle, word: str) -> float:
    """The share of a word's points that a hint for it is worth."""
    # The dictionary's own figure falls with a word's obscurity, whatever the history has shown.
    familiar = _OBSCURE + (1 - _OBSCURE) * (chance_of(word) or 0)
    return puzzle.prospect(word) * familiar * (1 if puzzle.kin(word) else _UNRELATED)
