"""Single hints, asked for by name. Each says what is true, or that it is too soon."""

from collections.abc import Callable, Iterable, Sequence

from ....base.jobs import Job, reporting
from ....base.text import counted, percent
from ...position import Board, Position
from ...search.engine import Engine
from ..advice import advise
from ..groups import in_play
from .facts import true_ones
from .ladder import Ladder
from .shown import ShownLetters
from .statements import Statement, about_letters, about_place, about_repeats, place_name

NAMES = ("repeat", "letter", "first", "meaning", "words", "best")
_WORDS_LISTED = 12


def hint(name: str, engine: Engine, ladder: Ladder) -> Job[str]:
    """For "meaning", the ladder must have its word."""
    if name == "best":
        return (yield from best_guess(engine, ladder.position))
    if name == "words":
        return likely_words(ladder.board)
    if name == "meaning":
        return next(hint.text for hint in ladder.hints if hint.kind == "clue")
    return {"repeat": repeat, "letter": letter, "first": first}[name](ladder.board, ladder.answer)


def repeat(board: Board, answer: str | None) -> str:
    true = true_ones(lambda _: about_repeats(), board, answer)
    return true[0].text if true else "It's too soon to tell whether a letter repeats."


def letter(board: Board, answer: str | None) -> str:
    shown = ShownLetters(board)
    none_new = Statement("You've already found all of its letters.", f"({'|'.join(shown.found)})*")

    def suggest(words: Sequence[str]) -> Iterable[Statement]:
        return [none_new, *about_letters(shown, words)]

    return _plainest(suggest, board, answer) or "It's too soon to tell which other letters it has."


def first(board: Board, answer: str | None) -> str:
    """The first letter that is not green."""
    shown = ShownLetters(board)
    if not shown.open_places:
        return "The board already shows every letter in its place."
    place = shown.open_places[0]
    told = _plainest(lambda words: about_place(shown, words, place), board, answer)
    return told or f"It's too soon to tell the {place_name(place, shown.length)} letter."


def likely_words(board: Board) -> str:
    words = in_play(board)
    shown = words[:_WORDS_LISTED]
    text = ", ".join(f"{word.upper()} {percent(board.chance(word))}" for word in shown)
    others = len(words) - len(shown)
    return f"{text}, and {counted(others, 'other')}." if others else f"{text}."


def best_guess(engine: Engine, position: Position) -> Job[str]:
    (best, *_), warning = yield from reporting(advise(engine, position), 0, 1)
    obscure = "" if position.lexicon.is_everyday(best.word) else ", an obscure word"
    return f"Play {best.word.upper()}{obscure}. {best.reason} {warning or ''}".rstrip()


def _plainest(
    suggest: Callable[[Sequence[str]], Iterable[Statement]], board: Board, answer: str | None
) -> str:
    """The first suggested: what holds for the likely words alone offers the fewest letters."""
    return next((statement.text for statement in true_ones(suggest, board, answer)), "")
