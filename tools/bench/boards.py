"""Several boards: guesses and CPU time beside Doddle, real days, and the worst cases."""

import csv
import random
import statistics
import subprocess
import time
import tracemalloc
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from puzzle_core.base.jobs import finish
from puzzle_core.saved.kinds import KINDS
from puzzle_core.wordle.coach.advice import advise
from puzzle_core.wordle.coach.state import describe
from puzzle_core.wordle.lexicon import Lexicon, clone_lexicon, lexicon_for
from puzzle_core.wordle.position import Position
from puzzle_core.wordle.rules import Rules
from puzzle_core.wordle.search.engine import Engine
from puzzle_core.wordle.search.several.engine import SeveralBoardsEngine
from tools.environment import CACHE, python_for

from .report import line
from .suite import Inputs, Suite

NAMES = {2: "Dordle", 4: "Quordle", 8: "Octordle"}
OPENER, GAMES = "salet", 1_000
_DODDLE = """
import sys, time
from doddle.factory import create_simul_engine
from doddle.views import NullRunReporter
from doddle.words import Word
engine = create_simul_engine(5, lazy_eval=False, reporter=NullRunReporter())
for answers in map(str.split, sys.stdin):
    start = time.process_time()
    game = engine.run([Word(answer) for answer in answers], [Word(sys.argv[1])])
    print(game.rounds, f"{time.process_time() - start:.3f}", *answers, flush=True)
"""

Answers = tuple[str, ...]


class Played(NamedTuple):
    guesses: int
    seconds: float


def rows_for(boards: int) -> int:
    return KINDS[NAMES[boards].lower()].rows


def empty(lexicon: Lexicon, boards: int) -> Position:
    return Position(lexicon, Rules(rows=rows_for(boards)), count=boards)


def play(engine: Engine, lexicon: Lexicon, answers: Answers, opener: str = "") -> Played:
    """A lost game counts one more than its rows."""
    start, position = time.process_time(), empty(lexicon, len(answers))
    position = position.played(opener, answers) if opener else position
    while position.playable:
        position = position.played(finish(engine.rank(position))[0].guess, answers)
    return Played(len(position.rows) + bool(position.unsolved), time.process_time() - start)


def seeded(answers: Sequence[str], boards: int, count: int = GAMES) -> list[Answers]:
    draw = random.Random(boards)
    return [tuple(draw.sample(answers, boards)) for _ in range(count)]


def doddle(games: list[Answers]) -> list[Played]:
    """It takes about a second a game, so what it has played is kept, in .cache/doddle.txt."""
    (kept := CACHE / "doddle.txt").touch()

    def known() -> dict[Answers, Played]:
        rows = map(str.split, kept.read_text("utf-8").splitlines())
        return {tuple(words): Played(int(n), float(seconds)) for n, seconds, *words in rows}

    if missing := set(games) - known().keys():
        with kept.open("a") as output:
            command, text = (python_for("doddle"), "-c", _DODDLE, OPENER), map(" ".join, missing)
            subprocess.run(command, input="\n".join(text), stdout=output, text=True, check=True)
    return list(map(known().__getitem__, games))


def beside_doddle(inputs: Inputs) -> None:
    """On Doddle's own two lists."""
    assert inputs.lists
    files = (inputs.lists / name for name in ("answers-2315.txt", "guesses-12972.txt"))
    answers, guesses = (sorted(file.read_text("utf-8").split()) for file in files)
    lexicon, engine = lexicon_for(answers, guesses), SeveralBoardsEngine()
    for boards, name in NAMES.items():
        games = seeded(answers, boards)
        ours, theirs = [play(engine, lexicon, game, OPENER) for game in games], doddle(games)
        gaps = [a.guesses - b.guesses for a, b in zip(ours, theirs, strict=True)]
        error = statistics.stdev(gaps) / len(gaps) ** 0.5
        line(f"{name}, {len(games):,} games", _summary(ours, boards))
        line("  Doddle", _summary(theirs, boards))
        ratio = sum(game.seconds for game in ours) / sum(game.seconds for game in theirs)
        line("  Beside it", f"{statistics.mean(gaps):+.3f} ± {error:.3f}; {ratio:.2f} of the time")


def real_days(inputs: Inputs) -> None:
    """With the page's settings: its weights, its first guess, and everyday words."""
    assert inputs.games
    engine = SeveralBoardsEngine(everyday=True)
    for boards in (4, 8):
        days = list(days_in(inputs.games / f"{NAMES[boards].lower()}.tsv"))
        games = [play(engine, clone_lexicon(), answers) for answers, _ in days]
        first = finish(engine.rank(empty(clone_lexicon(), boards)))[0]
        line(f"{NAMES[boards]}, {len(days)} real days", _summary(games, boards))
        line(f"  Promised by {first.guess.upper()}", f"{first.expected_guesses:.3f} guesses")
        line("  The person", f"{statistics.mean(len(own) for _, own in days):.3f} guesses")


def days_in(file: Path) -> Iterator[tuple[Answers, Answers]]:
    for day in csv.DictReader(file.read_text("utf-8").splitlines(), delimiter="\t"):
        yield tuple(day["answers"].split()), tuple(day["guesses"].split())


def worst_cases() -> None:
    """The boards' state and the advice, from nothing, with any word allowed."""
    lexicon = clone_lexicon()

    def ask(position: Position) -> float:
        start, fresh = time.process_time(), position.before(len(position.rows))
        describe(fresh)
        finish(advise(SeveralBoardsEngine(), fresh))
        return time.process_time() - start

    for boards, name in NAMES.items():
        games = seeded(sorted(lexicon.likely), boards, 10)
        slowest = max((empty(lexicon, boards).played("fuzzy", game) for game in games), key=ask)
        seconds = ask(slowest)
        tracemalloc.start()
        ask(slowest)
        megabytes = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
        line(f"{name} after FUZZY, the slowest of 10", f"{seconds:.2f} s, {megabytes:.0f} MB")


def _summary(games: Sequence[Played], boards: int) -> str:
    guesses, seconds = map(statistics.mean, zip(*games, strict=True))
    lost = sum(game.guesses > rows_for(boards) for game in games)
    return f"{guesses:.3f} guesses, {lost} lost, {seconds:.2f} s a game"


SUITES = {
    "doddle": Suite(beside_doddle, ("lists",)),
    "boards": Suite(real_days, ("games",)),
    "boards-worst": Suite(lambda _: worst_cases()),
}
