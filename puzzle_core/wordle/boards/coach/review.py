"""Scores a played game for skill and luck, and plays the same boards beside it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ....base.errors import InputError
from ....base.jobs import Job, reporting
from ....base.plain import INLINE
from ....base.text import counted
from ...coach.review.lesson import WORTH_A_LESSON, GameLesson
from ...coach.review.row import luck
from ...rules import score
from ...search.colourings import colourings_of
from ..engine import BoardsEngine
from ..position import BoardsPosition, Turn
from .judgement import MAXIMS, BoardsJudgement, judge


@dataclass(frozen=True)
class ReviewedTurn:
    row: int  # from 1
    judged: BoardsJudgement = field(metadata=INLINE)
    marks: tuple[str, ...]
    likely_after: list[int]  # on each board; none once it is solved
    solved: int | None  # the number of the board
    luck: int  # the average of the boards that had several words


class BoardsReview(NamedTuple):
    answers: list[str]
    solved: bool
    skill: int
    luck: int
    lesson: GameLesson
    rows: list[ReviewedTurn]
    engine: list[str]  # our own guesses
    summary: str


def review(
    engine: BoardsEngine,
    empty: BoardsPosition,
    answers: Sequence[str],
    played: Sequence[Turn],
    given: int = 0,
) -> Job[BoardsReview]:
    """Missing marks are taken from the answers. The first `given` rows are not the person's."""
    _check(empty, answers, played, given)
    empty = replace(empty, lexicon=empty.lexicon.showing(answers))
    position, rows, share = empty, list[ReviewedTurn](), 0.7 / (len(played) - given)
    for index, (guess, _) in enumerate(played):
        before, position = position, position.played(guess, answers)
        if index >= given:
            done = len(rows) * share
            judged = yield from reporting(judge(engine, before, guess), done, done + share)
            rows.append(_reviewed(before, position, judged, answers))
    result = BoardsReview(
        answers=list(answers),
        solved=not position.unsolved,
        skill=round(sum(row.judged.grade.skill for row in rows) / len(rows)),
        luck=round(sum(row.luck for row in rows) / len(rows)),
        lesson=_lesson(rows),
        rows=rows,
        engine=(yield from _own_play(engine, position.before(given), answers)),
        summary="",
    )
    return result._replace(summary=_summary(result, empty.rules.rows))


def _check(
    empty: BoardsPosition, answers: Sequence[str], played: Sequence[Turn], given: int
) -> None:
    if len(answers) != empty.count:
        raise InputError(f"Give {empty.count} answers, with commas between, not {len(answers)}.")
    for answer in answers:
        if answer not in empty.lexicon.weights:
            raise InputError(f"{answer.upper()} is not in the list of possible answers.")
        if answers.count(answer) > 1:
            raise InputError(f"{answer.upper()} is given twice, and no two boards share an answer.")
    empty.rules.check_rows(len(played))
    if len(played) <= given:
        raise InputError("Make a guess of your own first.")
    words = [turn.word for turn in played]
    if set(answers) <= set(words[:-1]):
        raise InputError("There are guesses after the last board was solved.")
    for row, (word, marks) in enumerate(played):
        for board, (answer, seen) in enumerate(zip(answers, marks, strict=True), 1):
            if seen and seen != score(word, answer) and answer not in words[:row]:
                raise InputError(
                    f"{answer.upper()} doesn't fit board {board} in row {row + 1}, {word.upper()}. "
                    "Mend that row, or the answer."
                )


def _reviewed(
    before: BoardsPosition, after: BoardsPosition, judged: BoardsJudgement, answers: Sequence[str]
) -> ReviewedTurn:
    guess, marks = after.turns[-1]
    open_boards = {n: board for n, board in before.in_view.items() if len(board.candidates) > 1}
    lucks = [luck(colourings_of(board, guess), marks[n - 1]) for n, board in open_boards.items()]
    return ReviewedTurn(
        row=len(after.turns),
        judged=judged,
        marks=marks,
        likely_after=[0 if b.solved else b.likely_set.bit_count() for b in after.boards],
        solved=next((n for n in before.unsolved if answers[n - 1] == guess), None),
        luck=round(sum(lucks) / len(lucks)) if lucks else 50,
    )


def _lesson(rows: list[ReviewedTurn]) -> GameLesson:
    """The costliest guess, or else the best of those that were neither an opener nor sure."""
    worst = max(rows, key=lambda row: row.judged.grade.points_lost)
    judged = worst.judged
    if judged.slip and judged.grade.skill <= WORTH_A_LESSON:
        won = f" This time it solved board {worst.solved}." if worst.solved else ""
        text = f"{judged.line}{won} {judged.better_line}"
        return GameLesson(worst.row, judged.word, False, MAXIMS[judged.slip], text)
    best = max(rows, key=lambda row: (row.row > 1 and not row.solved, row.judged.grade.skill))
    word, skill = best.judged.word, best.judged.grade.skill
    title = f"{word.upper()} was {'as good as any' if skill == 100 else 'close to the best'} guess"
    return GameLesson(best.row, word, True, title, best.judged.line)


def _own_play(
    engine: BoardsEngine, start: BoardsPosition, answers: Sequence[str]
) -> Job[list[str]]:
    position = start
    while position.playable:
        best = (yield from reporting(engine.rank(position), 0.7, 0.7)).values[0]
        position = position.played(best.guess, answers)
    return [turn.word for turn in position.turns[len(start.turns) :]]


def _summary(review: BoardsReview, most_rows: int) -> str:
    """Numbers only: safe to send to someone who has not played yet."""
    used = review.rows[-1].row
    turns = used if review.solved else "X" if used == most_rows else "-"
    lines = [f"Word Nudge review, {counted(len(review.answers), 'board')} {turns}/{most_rows}"]
    for row in review.rows:
        solved = f", solved board {row.solved}" if row.solved else ""
        lines.append(f"Row {row.row}: skill {row.judged.grade.skill}, luck {row.luck}{solved}")
    return "\n".join([*lines, f"Skill {review.skill}, luck {review.luck}"])
