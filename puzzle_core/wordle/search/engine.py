"""The best guesses and the value of any guess: from the shipped openers, or by search."""

from ...base.jobs import Job, Progress, finish
from ..lexicon import Lexicon, standard_lexicon
from ..position import Position
from ..rules import Row, Rules
from .openers import shipped_openers
from .ranking import SHOWN, Ranker, Value
from .repertoire import Repertoire

_REMEMBERED = 64

_Request = tuple[Lexicon, Rules, tuple[Row, ...], str]  # a Position would hold on to all its words


class Engine:
    """With `everyday`, it keeps to vetted words, and to those that could win.

    It keeps what its searches learn. That makes later ones quicker, and never changes their result.
    """

    def __init__(self, everyday: bool = False) -> None:
        self.everyday = everyday
        self._results: dict[_Request, list[Value]] = {}
        self._repertoire: Repertoire | None = None

    def rank(self, position: Position) -> Job[list[Value]]:
        """Best first. A search first yields a one-step ranking, as its progress so far."""
        if shipped := shipped_openers(position, self.everyday):
            return shipped[1][:SHOWN]
        if known := self._results.get(_request(position)):
            return known
        ranker = self._ranker(position)
        yield Progress(0, ranker.estimates())
        values = yield from ranker.ranking()
        return self._remember(_request(position), values)

    def evaluate(self, position: Position, guess: str) -> Job[Value]:
        known = self._results.get(_request(position), [])
        if shipped := shipped_openers(position, self.everyday):
            opening, known = shipped
            if position.lexicon.played and not opening.played:
                # History is left out, as it is from the figures that this one is set beside.
                position = Position(standard_lexicon(), position.rules)
        for value in known + self._results.get(_request(position, guess), []):
            if value.guess == guess:
                return value
        value = yield from self._ranker(position).evaluate(guess)
        return self._remember(_request(position, guess), [value])[0]

    def best_guess(self, position: Position) -> str:
        return finish(self.rank(position))[0].guess

    def _ranker(self, position: Position) -> Ranker:
        if not (self._repertoire and self._repertoire.serves(position.lexicon)):
            self._repertoire = Repertoire(position.lexicon, self.everyday)
            self._results.clear()
        return Ranker(position, self._repertoire)

    def _remember(self, request: _Request, values: list[Value]) -> list[Value]:
        if len(self._results) >= _REMEMBERED:
            del self._results[next(iter(self._results))]
        self._results[request] = values
        return values


def _request(position: Position, guess: str = "") -> _Request:
    return position.lexicon, position.rules, position.rows, guess
