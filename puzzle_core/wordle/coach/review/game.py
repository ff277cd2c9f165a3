"""Scores a played game for skill and luck, and plays the same puzzle beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from ....base.errors import InputError
from ....base.jobs import Job, Progress, reporting
from ....base.text import listed
from ...notation import SQUARES
from ...position import Position
from ...rules import COLOURS, Row, score
from ...search.engine import Engine
from ..judgement import fair_guesses
from .lesson import GameLesson, lesson_of
from .row import ReviewedRow, review_row


class OwnRow(NamedTuple):
    word: str
    marks: str
    after: int
    likely_after: int


class ReviewSoFar(NamedTuple):
    rows: list[ReviewedRow]


class Review(NamedTuple):
    answer: str
    hard: bool
    solved: bool
    skill: int
    luck: int
    lesson: GameLesson
    rows: list[ReviewedRow]
    engine: list[OwnRow]
    summary: str


def review(
    engine: Engine,
    empty: Position,
    answer: str,
    played: Sequence[Row],
    given: int = 0,
    number: int | None = None,
) -> Job[Review]:
    """A row with no marks takes them from the answer. The first `given` are not the person's.

    `number` is the puzzle's, if it has one.
    """
    _check(empty, answer, played, given)
    coloured = tuple(Row(word, score(word, answer)) for word, _ in played)
    final = Position(empty.lexicon.showing([answer]), empty.rules, coloured)
    share, rows = 0.9 / (len(played) - given), list[ReviewedRow]()
    for index, (guess, _) in enumerate(played[given:], given):
        job, done = review_row(engine, final.before(index), guess, answer), len(rows) * share
        rows.append((yield from reporting(job, done, done + share)))
        yield Progress(done + share, ReviewSoFar(rows.copy()))
    result = Review(
        answer=answer,
        hard=final.rules.hard,
        solved=final.solved,
        skill=round(sum(row.judged.grade.skill for row in rows) / len(rows)),
        luck=round(sum(row.luck for row in rows) / len(rows)),
        lesson=lesson_of(rows, final),
        rows=rows,
        engine=(yield from _own_play(engine, final.before(given), answer)),
        summary="",
    )
    return result._replace(summary=_summary(result, final.rules.rows, number))


def _check(start: Position, answer: str, played: Sequence[Row], given: int) -> None:
    if answer not in start.lexicon.weights:
        raise InputError(f"{answer.upper()} is not in the list of possible answers.")
    if not 1 <= len(played) <= start.rules.rows:
        raise InputError(f"A review needs 1 to {start.rules.rows} guesses, not {len(played)}.")
    if len(played) <= given:
        raise InputError("Make a guess of your own first.")
    if any(row.word == answer for row in played[:-1]):
        raise InputError(f"There are guesses after {answer.upper()}, which won the game.")
    for number, (word, marks) in enumerate(played, 1):
        tiles = zip(word, marks, score(word, answer), strict=False)
        if wrong := [f"{c.upper()} {COLOURS[due]}" for c, mark, due in tiles if mark != due]:
            raise InputError(
                f"{answer.upper()} doesn't fit the board: it would make {listed(wrong)} "
                f"in row {number}, {word.upper()}. Mend that row, or the answer."
            )


def _own_play(engine: Engine, position: Position, answer: str) -> Job[list[OwnRow]]:
    rows = []
    while position.playable:
        guess = (yield from reporting(fair_guesses(engine, position), 0.9, 0.9))[0].guess
        position = position.after(row := Row(guess, score(guess, answer)))
        rows.append(OwnRow(*row, position.remaining, len(position.likely)))
    return rows


def _summary(review: Review, most_rows: int, number: int | None) -> str:
    """Colours, counts and scores only: safe to send to someone who has not played yet."""
    used = review.rows[-1].row
    turns = used if review.solved else "X" if used == most_rows else "-"
    puzzle = "" if number is None else f" of Wordle {number:,}"
    lines = [f"Word Nudge review{puzzle} {turns}/{most_rows}{'*' if review.hard else ''}"]
    for row in review.rows:
        squares = "".join(SQUARES[mark] for mark in row.marks)
        left = "" if row.judged.word == review.answer else f"{row.likely_after:,} left, "
        lines.append(f"{squares} {left}skill {row.judged.grade.skill}, luck {row.luck}")
    return "\n".join([*lines, f"Skill {review.skill}, luck {review.luck}"])
