"""openers.txt: the best first guesses for each list and setting, and the popular ones."""

from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

from puzzle_core.base.jobs import finish
from puzzle_core.wordle.lexicon import FRIEND_LENGTHS, Lexicon, friend_lexicon, standard_lexicon
from puzzle_core.wordle.likelihood import with_history
from puzzle_core.wordle.past import PastAnswer
from puzzle_core.wordle.position import Position
from puzzle_core.wordle.rules import Row, Rules
from puzzle_core.wordle.search.colourings import colourings_of
from puzzle_core.wordle.search.engine import Engine
from puzzle_core.wordle.search.openers import Opening
from puzzle_core.wordle.search.ranking import SHOWN, Ranker, Value
from puzzle_core.wordle.search.screen import Repertoire

from .output import write_lines

_POPULAR = "adieu arise audio crane house irate least raise slate stare train"
_SEARCHED = 16
_SEARCHED_IN_A_BUILD = 6
_TELLING_HISTORY = 200  # words; fewer hardly move the ranking
_AFTER_ANY_DATE = "9999"


def write() -> None:
    lines = list(_lines(standard_lexicon(), _SEARCHED, _POPULAR.split()))
    for length in FRIEND_LENGTHS:
        lines += _lines(friend_lexicon(length), 0)
    write_lines("openers.txt", lines)


def add_for_history(file: Path, history: Sequence[PastAnswer]) -> None:
    """Adds to a site's openers.txt the ranking for the history that the site bakes in."""
    with file.open("a", encoding="utf-8", newline="\n") as text:
        text.writelines(f"{line}\n" for line in lines_for_history(history))


def lines_for_history(history: Sequence[PastAnswer]) -> list[str]:
    if len({answer.word for answer in history}) < _TELLING_HISTORY:
        return []
    lexicon = with_history(standard_lexicon(), history, _AFTER_ANY_DATE)
    return list(_lines(lexicon, _SEARCHED_IN_A_BUILD)) if lexicon.played else []


def _lines(lexicon: Lexicon, searched: int, popular: Sequence[str] = ()) -> Iterator[str]:
    """A word is searched as a person's own opener is, so that the figures compare."""
    for everyday, hard in product((False, True), repeat=2):
        position = Position(lexicon, Rules(lexicon.length, hard=hard))
        repertoire = Repertoire(lexicon, everyday)
        if searched:
            best = Ranker(position, repertoire).estimates(max(searched, SHOWN))
            words = sorted({*(value.guess for value in best), *popular})
            values = [finish(Ranker(position, repertoire).evaluate(word)) for word in words]
            values.sort(key=lambda value: value.cost)
            if hard and popular:
                values[:SHOWN] = [
                    _two_moves_deep(position, v.guess, everyday) for v in values[:SHOWN]
                ]
                values.sort(key=lambda value: value.cost)
        else:
            values = finish(Ranker(position, repertoire).ranking())
        yield from map(Opening.of(position, everyday).line, values)


def _two_moves_deep(position: Position, guess: str, everyday: bool) -> Value:
    """In hard mode one search misses many ways round a trap, which the second move then finds."""
    engine, guesses, risk = Engine(everyday), 1.0, 0.0
    for marks, chance, words_left in colourings_of(position, guess):
        if chance and words_left:
            best = finish(engine.rank(position.after(Row(guess, marks))))[0]
            guesses, risk = guesses + chance * best.expected_guesses, risk + chance * best.risk
    return Value(guess, guesses, risk)
