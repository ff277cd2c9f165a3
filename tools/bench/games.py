"""Plays whole games with the advice that the page gives."""

import csv
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from puzzle_core.base.jobs import finish
from puzzle_core.wordle.position import Position
from puzzle_core.wordle.rules import Row, Rules, score
from puzzle_core.wordle.search.engine import Engine

LOST = Rules().rows + 1


class Game(NamedTuple):
    answer: str
    guesses: int
    called_safe: bool  # some move of it was shown with no risk


def play(
    engine: Engine, position: Position, answers: Sequence[str], guess: str = "", safe: bool = False
) -> list[Game]:
    """Answers that give the same marks share the next search."""
    if not position.playable:
        guesses = len(position.rows) if position.solved else LOST
        return [Game(answer, guesses, safe) for answer in answers]
    if not guess:
        best = finish(engine.rank(position))[0]
        guess, safe = best.guess, safe or not best.risk
    groups = defaultdict(list)
    for answer in answers:
        groups[Row(guess, score(guess, answer))].append(answer)
    after = (play(engine, position.after(row), group, safe=safe) for row, group in groups.items())
    return [game for games in after for game in games]


def real_games(folder: Path) -> list[tuple[str, list[str]]]:
    """The answer and the guesses of each game that a person played."""
    with (folder / "wordle.tsv").open(encoding="utf-8") as file:
        return [(g["answer"], g["guesses"].split()) for g in csv.DictReader(file, delimiter="\t")]


def total(games: Iterable[Game]) -> int:
    return sum(game.guesses for game in games)


def summary(games: Sequence[Game]) -> str:
    lost = [game for game in games if game.guesses == LOST]
    text = f"{total(games):,} guesses, mean {total(games) / len(games):.4f}, {len(lost)} lost"
    if broken := sum(game.called_safe for game in lost):
        text += f", {broken} of them after a risk of zero"
    return f"{text} ({' '.join(game.answer for game in lost)})" if 0 < len(lost) <= 6 else text


def mode(hard: bool, everyday: bool = False) -> str:
    return f"{'hard' if hard else 'normal'}{', everyday' * everyday}"
