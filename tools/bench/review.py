"""Reviews the games that a person played: how the scores spread, and what the lessons are."""

import csv
import statistics
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from puzzle_core.base.jobs import Job, finish
from puzzle_core.wordle.coach.reasons.grade import Grade
from puzzle_core.wordle.coach.review import Review, review
from puzzle_core.wordle.lexicon import level_lexicon
from puzzle_core.wordle.position import Position
from puzzle_core.wordle.rules import Row, Rules
from puzzle_core.wordle.search.one.engine import OneBoardEngine
from puzzle_core.wordle.search.value import Value

from .report import line
from .suite import Inputs, Suite

_BANDS = ((100, 100), (90, 99), (80, 89), (70, 79), (50, 69), (1, 49), (0, 0))


class KeepingEngine(OneBoardEngine):
    """Games share their first positions, which are the slow ones."""

    def __init__(self) -> None:
        super().__init__(everyday=True)
        self._ranked: dict[object, list[Value]] = {}
        self._valued: dict[object, Value] = {}

    def rank(self, position: Position) -> Job[list[Value]]:
        if (key := (position.rules, position.rows)) not in self._ranked:
            self._ranked[key] = yield from super().rank(position)
        return self._ranked[key]

    def evaluate(self, position: Position, guess: str) -> Job[Value]:
        if (key := (position.rules, position.rows, guess)) not in self._valued:
            ranked = yield from self.rank(position)
            known = next((value for value in ranked if value.guess == guess), None)
            self._valued[key] = known or (yield from super().evaluate(position, guess))
        return self._valued[key]


def reviews(table: Path, step: int = 1) -> Iterator[Review]:
    engine = KeepingEngine()
    with table.open(encoding="utf-8") as file:
        games = list(csv.DictReader(file, delimiter="\t"))
    for game in games[::step]:
        rows = tuple(Row(word, "") for word in game["guesses"].split())
        typed = Position(level_lexicon(), Rules(hard=game["mode"] == "hard"), rows)
        yield finish(review(engine, typed, [game["answer"]]))


def report(games: Iterator[Review]) -> None:
    grades, means, lessons = list[Grade](), list[int](), Counter[str]()
    illegal = obscure = 0
    for game in games:
        judged = [row.judged for row in game.rows]
        grades += [each.grade for each in judged if each.reason.kind != "illegal"]
        illegal += sum(each.reason.kind == "illegal" for each in judged)
        obscure += sum(not level_lexicon().is_everyday(e.better) for e in judged if e.better)
        means.append(game.skill)
        if game.lesson.title and game.lesson.text:
            lessons["Praise" if game.lesson.praise else game.lesson.title] += 1
    line("Games, and their legal rows", f"{len(means):,} and {len(grades):,}; {illegal} illegal")
    for low, high in _BANDS:
        rows = sum(low <= grade.skill <= high for grade in grades)
        line(f"Rows with a skill of {low} to {high}", f"{rows:,} ({rows / len(grades):.1%})")
    cuts = statistics.quantiles(means, n=20)
    line("A game's skill: 5th, 50th and 95th percentile", f"{cuts[0]}, {cuts[9]}, {cuts[18]}")
    small = [g.skill for g in grades if g.guesses_given_up < 0.1 and g.risk_added <= 0.01]
    broken = sum(skill < 80 for skill in small)
    line("Small errors", f"{len(small):,}; lowest skill {min(small)}; {broken} under 80")
    line("Rows whose score risk lowered", f"{sum(bool(g.risk_added) for g in grades):,}")
    line("Better words that are not everyday words", f"{obscure:,}")
    line("Games with a lesson", f"{lessons.total():,}")
    for title, count in lessons.most_common():
        line(f"  {title}", f"{count:,}")


def run(inputs: Inputs) -> None:
    assert inputs.games
    report(reviews(inputs.games / "wordle.tsv"))


SUITES = {"review": Suite(run, ("games",))}
