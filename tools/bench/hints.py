"""Whether Wordle's hints are true and useful, in the positions that a person really reached."""

import csv
import re
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from puzzle_core.base.jobs import finish
from puzzle_core.wordle.coach.hints.facts import facts_for
from puzzle_core.wordle.coach.hints.ladder import word_to_hint
from puzzle_core.wordle.coach.hints.shown import ShownLetters
from puzzle_core.wordle.lexicon import standard_lexicon
from puzzle_core.wordle.likelihood import with_history
from puzzle_core.wordle.past import PastAnswer
from puzzle_core.wordle.position import Position
from puzzle_core.wordle.rules import Row, Rules, score
from puzzle_core.wordle.search.one.engine import OneBoardEngine

from .games import LOST, mode
from .report import line
from .suite import Inputs, Suite

_ROWS = 4
_PLAYED_OUT = 8  # one game in so many

_Positions = Iterator[tuple[Position, str]]  # each with its answer


def facts(inputs: Inputs) -> None:
    for title, positions in _runs(inputs, hard=False):  # the mode changes no fact
        true, helped, times = list[bool](), list[bool](), []
        for position, answer in positions:
            position.board.likely  # noqa: B018  (the count is there before any hint)
            start = time.process_time()
            patterns = [fact.pattern for fact in facts_for(position.board)]
            times.append(time.process_time() - start)
            true += [bool(re.fullmatch(pattern, answer)) for pattern in patterns]
            if len(position.rows) > 1:
                helped.append(any(_is_news(pattern, position) for pattern in patterns))
        line(f"Facts that are true, {title}", _share(true))
        line("  positions after rows 2 to 4 with a new fact", _share(helped))
        median, worst = 1000 * statistics.median(times), 1000 * max(times)
        line("  CPU time of a position's facts", f"median {median:.0f} ms, worst {worst:.0f} ms")


def clued_words(inputs: Inputs) -> None:
    engine = OneBoardEngine(everyday=True)

    def clued(position: Position) -> str:
        return finish(word_to_hint(engine, position))

    def best_guess(position: Position) -> str:
        return finish(engine.rank(position))[0].guess

    runs = (run for hard in (False, True) for run in _runs(inputs, hard, _PLAYED_OUT))
    for title, positions in runs:
        ours, best, can_win = [], [], []
        for position, answer in positions:
            ours.append(_guesses(position, answer, clued))
            best.append(_guesses(position, answer, best_guess))
            can_win.append(clued(position) in position.board.candidates)
        gaps = [a - b for a, b in zip(ours, best, strict=True)]
        error = statistics.stdev(gaps) / len(gaps) ** 0.5
        line(f"Further guesses on clues, {title}", f"{statistics.mean(gaps):+.3f} ± {error:.3f}")
        line("  lost on clues, and on the best guess", f"{ours.count(LOST)}, {best.count(LOST)}")
        line("  clues to a word that fits", _share(can_win))


def _runs(inputs: Inputs, hard: bool, step: int = 1) -> Iterator[tuple[str, _Positions]]:
    assert inputs.games
    yield f"{mode(hard)}, no history", _positions(inputs.games, (), hard, step)
    if history := inputs.history.wordle:
        yield f"{mode(hard)}, with history", _positions(inputs.games, history, hard, step)


def _positions(folder: Path, history: Sequence[PastAnswer], hard: bool, step: int) -> _Positions:
    with (folder / "wordle.tsv").open(encoding="utf-8") as file:
        games = list(csv.DictReader(file, delimiter="\t"))
    for game in games[::step]:
        lexicon = with_history(standard_lexicon(), history, game["date"])
        position = Position(lexicon, Rules(hard=hard))
        for guess in game["guesses"].split()[:_ROWS]:
            position = position.after(Row(guess, score(guess, game["answer"])))
            if position.playable:
                yield position, game["answer"]


def _is_news(pattern: str, position: Position) -> bool:
    """It rules out some string of letters that would have given these very rows."""
    ruled_out = (
        text for text in ShownLetters(position.board).imagined if not re.fullmatch(pattern, text)
    )
    return any(
        all(score(word, text) == marks for word, marks in position.rows) for text in ruled_out
    )


def _guesses(position: Position, answer: str, choose: Callable[[Position], str]) -> int:
    while position.playable:
        guess = choose(position)
        position = position.after(Row(guess, score(guess, answer)))
    return len(position.rows) if position.solved else LOST


def _share(outcomes: Sequence[bool]) -> str:
    return f"{sum(outcomes) / len(outcomes):.2%} ({sum(outcomes):,} of {len(outcomes):,})"


SUITES = {"hint-facts": Suite(facts, ("games",)), "hint-clues": Suite(clued_words, ("games",))}
