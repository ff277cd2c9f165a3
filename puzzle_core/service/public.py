"""The public Python functions. Each returns what its command prints with --json."""

from collections.abc import Iterable, Sequence

from ..base.dates import parse_date, today
from ..base.files import AnyPath
from ..base.jobs import finish
from ..base.plain import Json
from ..saved.history_files import load_history
from ..wordle.coach.advice import advise
from ..wordle.coach.board import describe_board
from ..wordle.coach.browse import describe_candidate, matching
from ..wordle.coach.review import review
from ..wordle.lexicon import Lexicon, lexicon_for
from ..wordle.likelihood import with_history
from ..wordle.notation import parse_rows, parse_word
from ..wordle.position import Position
from ..wordle.rules import DEFAULT_LENGTH, Rules
from ..wordle.search.engine import Engine
from .public_bee import solve_bee as solve_bee


def solve_wordle(
    rows: Iterable[str] = (),
    *,
    hard: bool = False,
    history: Iterable[AnyPath] = (),
    date: str | None = None,
    answers: Iterable[str] = (),
    guesses: Iterable[str] = (),
    length: int = DEFAULT_LENGTH,
) -> Json:
    """The words that fit rows such as "crane:bybbg", and the best next guesses."""
    lexicon = _lexicon(answers, guesses, length, history, date)
    return wordle_result(
        Position(lexicon, Rules(length, hard=hard), parse_rows(_each(rows), length))
    )


def review_wordle(
    answer: str,
    played: Iterable[str],
    *,
    hard: bool = False,
    history: Iterable[AnyPath] = (),
    date: str | None = None,
    answers: Iterable[str] = (),
    guesses: Iterable[str] = (),
    length: int = DEFAULT_LENGTH,
) -> Json:
    """Skill and luck for each word played, and the engine's own play of the puzzle."""
    lexicon = _lexicon(answers, guesses, length, history, date)
    return finish(
        review(
            Engine(),
            lexicon,
            parse_word(answer, length),
            _words(played, length),
            Rules(length, hard=hard),
        )
    )


def wordle_result(position: Position, query: str = "", opener: str = "") -> Json:
    candidates = [describe_candidate(position, word) for word in matching(position, query)]
    return (
        describe_board(position)
        | {"candidates": candidates}
        | finish(advise(Engine(), position, opener))
    )


def puzzle_date(date: str | None) -> str:
    return parse_date(str(date)) if date else today()


def _lexicon(
    answers: Iterable[str],
    guesses: Iterable[str],
    length: int,
    history: Iterable[AnyPath],
    date: str | None,
) -> Lexicon:
    lexicon = lexicon_for(_words(answers, length), _words(guesses, length), length)
    return with_history(lexicon, load_history(_each_path(history)).wordle, puzzle_date(date))


def _words(words: Iterable[str], length: int) -> Sequence[str]:
    return [parse_word(word, length) for word in _each(words)]


def _each(texts: Iterable[str]) -> Iterable[str]:
    """A lone string is one item, not a run of letters."""
    return [texts] if isinstance(texts, str) else texts


def _each_path(paths: Iterable[AnyPath]) -> Iterable[AnyPath]:
    return paths if isinstance(paths, Iterable) and not isinstance(paths, str) else [paths]
