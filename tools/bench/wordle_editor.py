"""How well the weights foresee the editor, when each day is predicted from earlier days alone."""

import random
from collections import defaultdict
from collections.abc import Sequence
from math import log2
from pathlib import Path
from statistics import mean

from puzzle_core.wordle.lexicon import Lexicon, standard_lexicon
from puzzle_core.wordle.likelihood import with_history
from puzzle_core.wordle.past import PastAnswer
from puzzle_core.wordle.position import Board
from puzzle_core.wordle.rules import Row, Rules, score

from .games import real_games
from .report import line
from .suite import Suite

_FIRST_DAY = "2026-01-01"
_YEAR = 365
_STARTS_A_DAY = 20
_CLAIMS = {0.5: (0.4, 0.6), 0.9: (0.8, 1.0)}  # with the chances that count as each


def forecast(history: Sequence[PastAnswer], games: Path) -> None:
    standard, answers = standard_lexicon(), sorted(history)
    likely = sum(answer.word in standard.likely for answer in answers[-_YEAR:])
    line(f"Likely words, among the last {_YEAR} answers", f"{likely} ({likely / _YEAR:.1%})")
    days, seconds = [answer for answer in answers if answer.date >= _FIRST_DAY], _real_starts(games)
    for name, known in (("with history", history), ("without", ())):
        bits, chances = list[float](), list[tuple[float, bool]]()
        for day, word in days:
            lexicon = with_history(standard, known, day)
            bits.append(log2(lexicon.total_weight / lexicon.weights[word]))
            chances += _after_two_rows(lexicon, word, seconds)
        line(f"{len(days)} days, {name}", f"{mean(bits):.3f} bits an answer")
        for claim, (low, high) in _CLAIMS.items():
            said, right = zip(*(pair for pair in chances if low <= pair[0] < high), strict=True)
            figures = f"given {mean(said):.1%}, right {mean(right):.1%} of {len(said):,}"
            line(f"  words near {claim:.0%} after two rows", figures)


def _real_starts(games: Path) -> dict[Row, list[str]]:
    """The second guesses that followed each first row."""
    seconds = defaultdict[Row, list[str]](list)
    for answer, (first, *later) in real_games(games):
        seconds[Row(first, score(first, answer))] += later[:1]
    return seconds


def _after_two_rows(
    lexicon: Lexicon, answer: str, seconds: dict[Row, list[str]]
) -> list[tuple[float, bool]]:
    """Each word's chance, and whether it won, after real starts whose first row fits the answer."""
    starts = [
        (first, Row(guess, score(guess, answer)))
        for first, guesses in seconds.items()
        if score(first.word, answer) == first.marks
        for guess in guesses
    ]
    drawn = random.Random(answer).sample(starts, min(len(starts), _STARTS_A_DAY))
    boards = (Board(lexicon, Rules(), rows) for rows in drawn)
    return [(b.chance(word), word == answer) for b in boards for word in b.candidates]


SUITES = {
    "forecast": Suite(
        lambda given: forecast(given.history.wordle, given.games or Path()), ("history", "games")
    ),
}
