"""The best guesses for several boards, and the value of any guess."""

from ...base.jobs import Job
from ..search.ranking import Value
from ..search.repertoire import Repertoire
from .position import BoardsPosition
from .search import BoardsSearch, Standings

_REMEMBERED = 32


class BoardsEngine:
    """With `everyday`, it keeps to vetted words, and to those that could win."""

    def __init__(self, everyday: bool = False) -> None:
        self.everyday = everyday
        self._results: dict[BoardsPosition, Standings] = {}
        self._repertoire: Repertoire | None = None
        self._latest: BoardsSearch | None = None

    def rank(self, position: BoardsPosition) -> Job[Standings]:
        if position in self._results:
            return self._results[position]
        return (yield from self._search(position))[1]

    def compare(self, position: BoardsPosition, guess: str) -> Job[tuple[Value, Value]]:
        """Its value and the best guess's, both found in the same way."""
        if self._latest and self._latest.position == position:
            search, standings = self._latest, self._results[position]
        else:
            search, standings = yield from self._search(position)
        return search.evaluate(guess), standings.values[0]

    def _search(self, position: BoardsPosition) -> Job[tuple[BoardsSearch, Standings]]:
        if not (self._repertoire and self._repertoire.serves(position.lexicon)):
            self._repertoire = Repertoire(position.lexicon, self.everyday)
        search = BoardsSearch(position, self._repertoire)
        standings = yield from search.rank()
        if len(self._results) >= _REMEMBERED:
            del self._results[next(iter(self._results))]
        # A copy, since the position itself holds on to every board's words.
        self._results[position.before(len(position.turns))] = standings
        self._latest = search
        return search, standings
