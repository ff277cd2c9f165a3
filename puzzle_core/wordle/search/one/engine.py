"""The engine for one board. First guesses take too long to search, so openers.txt ships them."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from ....base.jobs import Job, Progress
from ....words import data
from ...lexicon import Lexicon, standard_lexicon
from ...position import Position
from ...rules import Row, Rules
from ..pool import Repertoire
from ..value import SHOWN, Value
from .ranking import Ranker

_REMEMBERED = 64

_Request = tuple[Lexicon, Rules, tuple[Row, ...], str]  # a Position would hold on to all its words


class OneBoardEngine:
    """What it remembers never changes the result of a search."""

    def __init__(self, everyday: bool = False) -> None:
        self.everyday = everyday
        self._results: dict[_Request, list[Value]] = {}
        self._repertoire: Repertoire | None = None

    def rank(self, position: Position) -> Job[list[Value]]:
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

    def _ranker(self, position: Position) -> Ranker:
        if not (self._repertoire and self._repertoire.serves(position.lexicon)):
            self._repertoire = Repertoire(position.lexicon, self.everyday)
            self._results.clear()
        return Ranker(position.board, self._repertoire)

    def _remember(self, request: _Request, values: list[Value]) -> list[Value]:
        if len(self._results) >= _REMEMBERED:
            del self._results[next(iter(self._results))]
        self._results[request] = values
        return values


def _request(position: Position, guess: str = "") -> _Request:
    return position.lexicon, position.rules, position.rows, guess


class Opening(NamedTuple):
    lexicon: str
    played: int  # how many words had been answers, in the history that it was ranked for
    mode: str
    words: str

    @classmethod
    def of(cls, position: Position, everyday: bool) -> "Opening":
        mode, lexicon = "hard" if position.rules.hard else "normal", position.lexicon
        words = "everyday" if everyday else "any"
        return cls(lexicon.name, len(lexicon.played), mode, words)

    def line(self, value: Value) -> str:
        figures = f"{value.expected_guesses:.4f} {value.risk:.3g} {value.caution:.4f}"
        return f"{' '.join(map(str, self))} {value.guess} {figures}"


def shipped_openers(position: Position, everyday: bool) -> tuple[Opening, list[Value]] | None:
    """Best first, for the history that is nearest in length to this position's."""
    if position.rows or not position.lexicon.name:
        return None
    wanted, shipped = Opening.of(position, everyday), _parse(data.read("openers.txt"))
    alike = [opening for opening in shipped if opening._replace(played=wanted.played) == wanted]
    nearest = min(alike, key=lambda opening: abs(opening.played - wanted.played), default=None)
    return nearest and (nearest, shipped[nearest])


@lru_cache(maxsize=1)
def _parse(text: str) -> dict[Opening, list[Value]]:
    shipped = defaultdict(list)
    for lexicon, played, mode, words, guess, *figures in map(str.split, text.splitlines()):
        guesses, risk, caution = figures
        shipped[Opening(lexicon, int(played), mode, words)].append(
            Value(guess, float(guesses), float(risk), float(caution))
        )
    return shipped
