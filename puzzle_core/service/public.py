"""The public Python functions. Each returns what its command prints with --json."""

from collections.abc import Iterable, Sequence

from ..base.dates import parse_date, today
from ..base.errors import InputError
from ..base.files import AnyPath
from ..base.jobs import finish
from ..base.plain import Json
from ..bee.archive import Archive
from ..bee.found import read_found
from ..bee.hints import parse_hints
from ..bee.hive import parse_hive
from ..bee.progress import describe_progress
from ..bee.puzzle import Puzzle, work_out
from ..saved.history_files import load_history
from ..saved.past import History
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


def solve_bee(
    letters: str = "",
    *,
    found: Iterable[str] = (),
    hints: str = "",
    history: Iterable[AnyPath] = (),
    date: str | None = None,
) -> Json:
    """Every word for seven letters, centre first. The official Hints can supply the letters."""
    past = load_history(_each_path(history))
    return bee_result(*bee_puzzle(letters, "\n".join(_each(found)), hints, past, puzzle_date(date)))


def wordle_result(position: Position, query: str = "", opener: str = "") -> Json:
    candidates = [describe_candidate(position, word) for word in matching(position, query)]
    return (
        describe_board(position)
        | {"candidates": candidates}
        | finish(advise(Engine(), position, opener))
    )


def bee_puzzle(
    letters: str, found: str, hints: str, history: History, date: str
) -> tuple[Puzzle, list[str]]:
    """The puzzle, and why each found word that does not fit was refused."""
    official = parse_hints(hints) if hints.strip() else None
    hive = parse_hive(letters) if letters or not official else official.hive
    if not hive:
        raise InputError("These Hints do not include the seven letters. Give them too.")
    words, refused = read_found(found, hive)
    archive = Archive(puzzle for puzzle in history.bee if puzzle.date < date)
    return work_out(hive, archive, history.verdicts, words, official), refused


def bee_result(
    puzzle: Puzzle, refused: list[str], order: str = "letter", hints_only: bool = False
) -> Json:
    return {
        "letters": puzzle.hive.letters,
        "words": puzzle.entries(puzzle.found if hints_only else puzzle.ratings, order),
        "progress": describe_progress(puzzle),
        "notes": refused + puzzle.notes,
    }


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
