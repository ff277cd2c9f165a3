"""A game of several boards that is given whole, by the command line or a program."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ...base.errors import InputError
from ...base.jobs import Job, reporting
from ...base.plain import INLINE, OPTIONAL
from ...saved.games import WordleGame
from ...saved.past import History
from ...wordle.boards.coach.advice import BoardsSuggestion, advise
from ...wordle.boards.coach.judgement import BoardsJudgement, judge
from ...wordle.boards.coach.state import BoardState, describe_game
from ...wordle.coach.board import Status
from ...wordle.coach.browse import Candidate, find_candidates
from ...wordle.coach.hints.rungs import Rung
from ...wordle.rules import Row
from ...wordle.several.reader import parse_boards
from ..wordle.given import Request, given_game
from .game import BoardsGame, rows_for
from .hints import check_word, whole_ladder


@dataclass(frozen=True)
class BoardSolution:
    state: BoardState = field(metadata=INLINE)
    candidates: list[Candidate] | None = field(metadata=OPTIONAL)


@dataclass(frozen=True)
class BoardsSolution:
    status: Status
    summary: str
    rows_left: int
    warnings: list[str]
    boards: list[BoardSolution]
    suggestions: list[BoardsSuggestion] | None = field(metadata=OPTIONAL)
    warning: str | None = field(metadata=OPTIONAL)
    check: str | None = field(metadata=OPTIONAL)
    ladder: list[Rung] | None = field(metadata=OPTIONAL)
    comparison: BoardsJudgement | None = field(metadata=OPTIONAL)


def given_boards(
    boards: int,
    row_limit: int | None,
    answers: Iterable[str],
    guesses: Iterable[str],
    length: int,
    everyday: bool | None,
) -> BoardsGame:
    """With no rows yet."""
    entered = WordleGame(limit=rows_for(boards, row_limit))
    alone = given_game(entered, History(), None, answers, guesses, length, everyday)
    if len(alone.words.weights) < boards:
        raise InputError(f"No two boards share an answer, so the list needs {boards} or more.")
    return BoardsGame(alone, boards)


def with_rows(game: BoardsGame, rows: Iterable[Row]) -> BoardsGame:
    entered = game.entered._replace(rows=tuple(rows))
    game.rules.check_rows(len(entered.rows))
    return game.with_entered(entered)


def with_played(game: BoardsGame, words: Iterable[str]) -> BoardsGame:
    return with_rows(game, (Row(game.alone.word(word), "") for word in words))


def with_typed(game: BoardsGame, texts: Iterable[str]) -> BoardsGame:
    """With more rows, such as "adieu:ggbyb,yybyb"."""
    return with_paste(game, text, []) if (text := "\n".join(texts)) else game


def with_paste(game: BoardsGame, text: str, arguments: Sequence[str]) -> BoardsGame:
    """The first `arguments` are the words of a shared result, and any others are more rows."""
    rows = parse_boards(text, game.rules, game.count).rows
    waiting = sum(not row.word for row in rows)
    if len(arguments) < waiting:
        raise InputError(f"That has colours but no words: give its {waiting} words as well.")
    words = map(game.alone.word, arguments)
    whole = [Row(word or next(words), marks) for word, marks in rows]
    return with_typed(with_rows(game, [*game.entered.rows, *whole]), arguments[waiting:])


def solve(game: BoardsGame, request: Request) -> Job[BoardsSolution]:
    position = game.position
    own, checked = (
        "" if t is None else game.alone.word(t) for t in (request.compare, request.check)
    )
    if request.hints_only:
        own, checked = "", checked or own  # a comparison would name the best guess
    tells = not (request.hints_only or request.ladder or checked)
    suggestions = warning = ladder = comparison = None
    if tells:
        suggestions, warning = yield from reporting(advise(game.engine, position), 0, 1)
    if request.ladder:
        rungs = (yield from whole_ladder(game, position)).rungs if position.playable else []
        ladder = [rung for rung in rungs if not (request.hints_only and rung.word)]
    if own and position.playable:
        comparison = yield from judge(game.engine, position, own)
    status, summary, rows_left, warnings, states = describe_game(position)
    boards = [
        BoardSolution(state, find_candidates(board, request.match) if tells else None)
        for state, board in zip(states, position.boards, strict=True)
    ]
    check = check_word(position, checked) if checked else None
    return BoardsSolution(
        status,
        summary,
        rows_left,
        warnings,
        boards,
        suggestions,
        warning,
        check,
        ladder,
        comparison,
    )
