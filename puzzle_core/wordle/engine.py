"""The best guesses and the value of any guess: from the shipped openers, or by search."""

from collections.abc import Generator
from functools import cache

from .. import data
from ..jobs import finish
from .lexicon import standard_lexicon
from .position import Position
from .ranking import SHOWN, Ranker, Value

_REMEMBERED = 64
_results: dict[tuple[object, ...], list[Value]] = {}


def known_ranking(position: Position) -> list[Value] | None:
    """The best guesses, if they are at hand without a search."""
    if is_standard_opening(position):
        return _openers(position.hard)[:SHOWN]
    return _results.get(_key(position))


def rank(position: Position, ranker: Ranker | None = None) -> Generator[float, None, list[Value]]:
    if known := known_ranking(position):
        return known
    ranker = ranker or Ranker(position)
    yield from ranker.refine()
    return _remember(_key(position), ranker.ranking()[:SHOWN])


def evaluate(position: Position, guess: str) -> Generator[float, None, Value]:
    known = known_ranking(position) or []
    if is_standard_opening(position):
        # History is left out, as it is from the shipped figures that this one is set beside.
        known, position = _openers(position.hard), Position(standard_lexicon(), (), position.hard)
    key = (*_key(position), guess)
    for value in known + _results.get(key, []):
        if value.guess == guess:
            return value
    return _remember(key, [(yield from Ranker(position).evaluate(guess))])[0]


def best_guess(position: Position) -> str:
    return finish(rank(position))[0].guess


def is_standard_opening(position: Position) -> bool:
    return position.lexicon.standard and not position.rows


@cache
def _openers(hard: bool) -> list[Value]:
    lines = (line.split() for line in data.read("openers.txt").splitlines())
    return [
        Value(word, float(guesses), float(risk))
        for mode, word, guesses, risk in lines
        if mode == ("hard" if hard else "normal")
    ]


def _key(position: Position) -> tuple[object, ...]:
    return (position.lexicon, position.rows, position.hard)


def _remember(key: tuple[object, ...], values: list[Value]) -> list[Value]:
    if len(_results) >= _REMEMBERED:
        del _results[next(iter(_results))]
    _results[key] = values
    return values
