"""The best guesses and the value of any guess: from the shipped openers, or by search."""

from functools import cache

from ...base.jobs import Job, Progress, finish
from ...words import data
from ..lexicon import standard_lexicon
from ..position import Position
from .ranking import SHOWN, Ranker, Value

_REMEMBERED = 64


class Engine:
    """With `everyday`, it keeps to words that an ordinary reader knows."""

    def __init__(self, everyday: bool = False) -> None:
        self.everyday = everyday
        self._results: dict[tuple[Position, str], list[Value]] = {}

    def rank(self, position: Position) -> Job[list[Value]]:
        """Best first. A search first yields a one-step ranking, as its progress so far."""
        if known := self._known_ranking(position):
            return known
        ranker = Ranker(position, everyday=self.everyday)
        yield Progress(0, ranker.ranking()[:SHOWN])
        yield from ranker.refine()
        return self._remember((position, ""), ranker.ranking()[:SHOWN])

    def evaluate(self, position: Position, guess: str) -> Job[Value]:
        known = self._known_ranking(position) or []
        if _is_standard_opening(position):
            # History is left out, as it is from the shipped figures that this one is set beside.
            known = _openers(position.rules.hard)
            position = Position(standard_lexicon(), position.rules)
        for value in known + self._results.get((position, guess), []):
            if value.guess == guess:
                return value
        value = yield from Ranker(position, everyday=self.everyday).evaluate(guess)
        return self._remember((position, guess), [value])[0]

    def best_guess(self, position: Position) -> str:
        return finish(self.rank(position))[0].guess

    def _known_ranking(self, position: Position) -> list[Value] | None:
        if _is_standard_opening(position):
            usable = position.lexicon.is_everyday if self.everyday else bool
            return [value for value in _openers(position.rules.hard) if usable(value.guess)][:SHOWN]
        return self._results.get((position, ""))

    def _remember(self, key: tuple[Position, str], values: list[Value]) -> list[Value]:
        if len(self._results) >= _REMEMBERED:
            del self._results[next(iter(self._results))]
        self._results[key] = values
        return values


def _is_standard_opening(position: Position) -> bool:
    return position.lexicon.standard and not position.rows


@cache
def _openers(hard: bool) -> list[Value]:
    lines = (line.split() for line in data.read("openers.txt").splitlines())
    return [
        Value(word, float(guesses), float(risk))
        for mode, word, guesses, risk in lines
        if mode == ("hard" if hard else "normal")
    ]
