"""The value of a guess where there are too many answers to play them all.

Answers are drawn at even steps of weight, and only the groups that they fall in are played. What
those cost over their estimates is scaled up to all the groups, so no word is favoured.
"""

from ...base.jobs import Job, Progress
from ..rules import Requirement
from .lookahead import NO_LIMIT, Breadth, Search
from .scout import Scout
from .table import Group, Option, Table

_WORDS_A_DRAW = 16  # a group is played in full if it has this few for each of up to four draws
_SHORTLIST = 24
_SHARED_TABLE = 4_000  # words; a larger table is slow to give each guess's marks
_PENALTY = 10
_BREADTH = Breadth(usual=2, in_danger=3, penalty=_PENALTY)
_HURRIED = Breadth(usual=1, in_danger=0, penalty=_PENALTY)
_HURRY_AFTER = 2_000_000  # units of work


def sampled(
    scout: Scout, option: Option, answers: Group, rows: int, before: Requirement, draws: int
) -> Job[tuple[int, int]]:
    """The cost without penalties, and the weight that is lost."""
    table, search = scout.table, Search(scout, _BREADTH)
    if rows <= 2:
        return _apart(table, *search.ending(option.guess, answers, rows))
    groups = sorted(zip(option.groups, option.beyond, strict=True), key=lambda pair: len(pair[0]))
    total = sum(table.sizes[group].weight for group in option.groups)
    cost, lost, passed, drawn = option.estimate, 0, 0, 0
    for group, beyond in groups:
        weight, floor, _ = table.sizes[group]
        passed += weight
        if hits := (2 * passed * draws + total) // (2 * total) - drawn:
            drawn += hits
            requirement = search.after(option.guess, group, before)
            played, missed = yield from _play_group(scout, group, rows - 1, requirement, hits)
            cost += (played - floor - beyond) * hits * total // (draws * weight)
            lost += missed * hits * total // (draws * weight)
    return cost, lost


def _play_group(
    scout: Scout, group: Group, rows: int, requirement: Requirement, draws: int
) -> Job[tuple[int, int]]:
    yield Progress(0)
    table = scout.table
    if len(table.words) > _SHARED_TABLE:
        weights = {table.words[answer]: table.weights[answer] for answer in group}
        table = Table(weights, table.hard, table.stakes)
        scout, group = Scout(table, scout.repertoire, scout.meter), table.everything
    if rows <= 2 or len(group) <= _WORDS_A_DRAW * min(draws, 4):
        breadth = _BREADTH if scout.meter.work < _HURRY_AFTER else _HURRIED
        outcome = yield from Search(scout, breadth).best(group, rows, requirement, NO_LIMIT)
        return _apart(table, *outcome)
    options = scout.shortlist(group, requirement, _SHORTLIST, NO_LIMIT)
    option = options[0] if options else scout.option(table.words[group[0]], group)
    return (yield from sampled(scout, option, group, rows, requirement, draws))


def _apart(table: Table, cost: int, lost: Group) -> tuple[int, int]:
    return cost - _PENALTY * table.stake_of(lost), table.weight_of(lost)
