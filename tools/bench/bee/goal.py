"""A player who finds the commoner words first, gets stuck, and takes hints as far as Genius."""

import random
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from statistics import mean
from typing import NamedTuple

from puzzle_core.bee.archive import Archive
from puzzle_core.bee.coach.cells import HintCell
from puzzle_core.bee.coach.ladder import doubt
from puzzle_core.bee.game.progress import describe_progress, highest_total
from puzzle_core.bee.game.puzzle import Evidence, Puzzle, work_out
from puzzle_core.bee.hive import Hive, points, rank_thresholds
from puzzle_core.bee.past import PastHive, Verdict

from ..report import line

_STUCK = (0.3, 0.6)  # the share of the answers that the player finds unaided


class Day(NamedTuple):
    hive: Hive
    evidence: Evidence
    answers: list[str]  # in the order in which the player would find them
    unaided: int

    @property
    def ranks(self) -> dict[str, int]:
        return rank_thresholds(sum(map(points, self.answers)))


class Hint(NamedTuple):
    wasted: bool
    warned: bool
    gentle: bool


def run(puzzles: Sequence[PastHive], history: Sequence[PastHive]) -> None:
    archives = {"No history": Archive(), "History": Archive(history).before(min(puzzles).date)}
    for name, archive in archives.items():
        days = [_day(puzzle, archive) for puzzle in puzzles]
        _to_genius(name, days)
        _to_genius(f"{name}, stuck at Amazing", [_at_amazing(day) for day in days])
        further = (take_hints(day, _likely_words, "Queen Bee") for day in days)
        _warnings(f"{name}, hints for every Likely word", [h for hints in further for h in hints])
        _ranks(name, days)
        told = [d._replace(evidence=replace(d.evidence, genius=d.ranks["Genius"])) for d in days]
        _ranks(f"{name}, Genius given", told)


def take_hints(
    day: Day, choose: Callable[[Puzzle], list[str]], goal: str = "Genius"
) -> Iterator[Hint]:
    found, rejected = day.answers[: day.unaided], list[Verdict]()
    while sum(map(points, found)) < day.ranks[goal]:
        puzzle = work_out(day.hive, replace(day.evidence, verdicts=rejected, goal=goal), found)
        if not (word := next(iter(choose(puzzle)), None)):
            return
        yield Hint(word not in day.answers, bool(doubt(puzzle, word)), bool(puzzle.kin(word)))
        if word in day.answers:
            found.append(word)
        else:
            rejected.append(Verdict(day.evidence.date, word, False))


def _day(puzzle: PastHive, archive: Archive) -> Day:
    from wordfreq import zipf_frequency  # other suites start without it

    rng = random.Random(puzzle.date)
    answers = sorted(puzzle.answers.split(), key=lambda word: -zipf_frequency(word, "en"))
    unaided = round(len(answers) * rng.uniform(*_STUCK))
    return Day(Hive.of(puzzle.letters), Evidence(puzzle.date, archive), answers, unaided)


def _at_amazing(day: Day) -> Day:
    scores = accumulate(map(points, day.answers), initial=0)
    return day._replace(unaided=sum(score < day.ranks["Amazing"] for score in scores))


def _to_genius(name: str, days: list[Day]) -> None:
    plain = mean(len(list(take_hints(day, lambda puzzle: puzzle.candidates))) for day in days)
    routed = [list(take_hints(day, HintCell().words)) for day in days]
    ours, least = mean(map(len, routed)), mean(map(_fewest_hints, days))
    line(
        f"{name}, hints to Genius",
        f"{ours:.1f}, against {plain:.1f} for the likeliest first: {ours / plain:.2f}; "
        f"knowing the answers, {least:.1f}: {least / plain:.2f}",
    )
    _warnings(name, [hint for hints in routed for hint in hints])


def _fewest_hints(day: Day) -> int:
    scored = sum(map(points, day.answers[: day.unaided]))
    best_first = sorted(map(points, day.answers[day.unaided :]), reverse=True)
    return sum(total < day.ranks["Genius"] for total in accumulate(best_first, initial=scored))


def _likely_words(puzzle: Puzzle) -> list[str]:
    return [word for word in HintCell().words(puzzle)[:1] if word in puzzle.expected]


def _warnings(name: str, hints: list[Hint]) -> None:
    silent = mean(hint.wasted and not hint.warned for hint in hints)
    wasted, warned, gentle = (mean(column) for column in zip(*hints, strict=True))
    shares = f"{wasted:.1%} wasted, {warned:.1%} warned of it, {gentle:.0%} began with kin"
    line(f"{name}, wasted with no warning", f"{silent:.2%} of {len(hints):,}; {shares}")


def _ranks(name: str, days: list[Day]) -> None:
    """The player finds every answer. The page is looked at just before each new rank."""
    counts = Counter[str]()
    for day in days:
        ranks, events = day.ranks, set()
        scores = list(accumulate(map(points, day.answers), initial=0))
        for count in {bisect_left(scores, needed) - 1 for needed in ranks.values() if needed}:
            found = day.answers[:count]
            vouched = [Verdict(day.evidence.date, word, True) for word in found]
            puzzle = work_out(day.hive, replace(day.evidence, verdicts=vouched), found)
            sure = rank_thresholds(highest_total(puzzle))
            if any(sure[rank] <= scores[count] < ranks[rank] for rank in ranks if count):
                events.add("early")
            if describe_progress(puzzle).ranks["Genius"] <= scores[count] < ranks["Genius"]:
                events.add("probably")
            if puzzle.genius_fault:
                events.add("refused")
        counts.update(events)
    line(
        f"{name}, a rank announced early",
        f'{counts["early"]} of {len(days)} puzzles; "Probably Genius" early on '
        f"{counts['probably']}; the figure is refused on {counts['refused']}",
    )
