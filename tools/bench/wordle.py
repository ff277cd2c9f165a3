"""Plays whole games with the advice that the page gives."""

import csv
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from puzzle_core.wordle.lexicon import Lexicon, lexicon_for, standard_lexicon
from puzzle_core.wordle.likelihood import with_history
from puzzle_core.wordle.notation import parse_rows
from puzzle_core.wordle.past import PastAnswer
from puzzle_core.wordle.position import Position
from puzzle_core.wordle.rules import ROWS, Row, Rules, score
from puzzle_core.wordle.search.engine import Engine

from .report import line
from .suite import Suite

LOST = ROWS + 1
REAL_GAMES = 365


def play(position: Position, answers: Sequence[str], guess: str = "") -> Counter[int]:
    """How many games end on each row. Answers that give the same marks share the next search."""
    if not position.playable:
        return Counter({len(position.rows) if position.solved else LOST: len(answers)})
    guess, by_marks = guess or Engine().best_guess(position), defaultdict(list)
    for answer in answers:
        by_marks[score(guess, answer)].append(answer)
    games = (play(position.after(Row(guess, marks)), group) for marks, group in by_marks.items())
    return sum(games, Counter())


def published_lists(folder: Path) -> None:
    classic, wide = _lists(folder, 2315, 12972), _lists(folder, 3158, 14855)
    for name, lexicon, opener, hard in (
        ("2,315 / 12,972, SALET", classic, "salet", False),
        ("2,315 / 12,972, SALET, hard mode", classic, "salet", True),
        ("3,158 / 14,855, TARSE", wide, "tarse", False),
        ("3,158 / 14,855, TARSE, hard mode", wide, "tarse", True),
    ):
        _report(name, play(Position(lexicon, Rules(hard=hard)), list(lexicon.weights), opener))
    with (folder / "optimal-positions.tsv").open(encoding="utf-8") as file:
        known = list(csv.DictReader(file, delimiter="\t"))
    pairs = []
    for row in known:
        position = Position(
            wide, Rules(hard=row["mode"] == "hard"), parse_rows([row["position"]], 5)
        )
        games = play(position, list(position.candidates))
        pairs.append((_guesses(games) - games.total(), int(row["optimal_total"])))
    ours, best = map(sum, zip(*pairs, strict=True))
    equal = sum(a == b for a, b in pairs)
    line("Positions with known optima", f"{ours:,} against {best:,}; {equal} of {len(pairs)} equal")


def real_answers(history: Sequence[PastAnswer]) -> None:
    year, lexicon = sorted(history)[-REAL_GAMES:], standard_lexicon()
    for hard in (False, True):
        name = f"Last {len(year)} answers{', hard mode' * hard}"
        _report(
            f"{name}, no history", play(Position(lexicon, Rules(hard=hard)), [a.word for a in year])
        )
        games = Counter[int]()
        for answer in year:
            position = Position(with_history(lexicon, history, answer.date), Rules(hard=hard))
            games += play(position, [answer.word])
        _report(f"{name}, earlier answers known", games)


def _lists(folder: Path, answers: int, guesses: int) -> Lexicon:
    names = (f"answers-{answers}.txt", f"guesses-{guesses}.txt")
    lists = [(folder / name).read_text("utf-8").split() for name in names]
    return lexicon_for(lists[0], lists[1])


def _guesses(games: Counter[int]) -> int:
    return sum(rows * count for rows, count in games.items())


def _report(name: str, games: Counter[int]) -> None:
    total = _guesses(games)
    line(name, f"{total:,} guesses, mean {total / games.total():.4f}, {games[LOST]} lost")


SUITES = {
    "lists": Suite(lambda given: published_lists(given.lists or Path()), ("lists",)),
    "real": Suite(lambda given: real_answers(given.history.wordle), ("history",)),
}
