"""What the coach asks of a search. One board and several boards each have their own."""

from typing import Protocol

from ...base.jobs import Job
from ..position import Position
from .one.engine import OneBoardEngine
from .value import Value


class Engine(Protocol):
    """It keeps what its searches learn, to make later ones quicker. A position must be playable."""

    def rank(self, position: Position) -> Job[list[Value]]:
        """Best first. A long search first yields a rough ranking, as its progress so far."""

    def evaluate(self, position: Position, guess: str) -> Job[Value]:
        """Any word's value, to set beside those of the ranking."""


def engine_for(count: int, everyday: bool) -> Engine:
    """With `everyday`, it keeps to vetted words, and to those that could win.

    The search for several boards is slower on one, and has no hard mode.
    """
    if count == 1:
        return OneBoardEngine(everyday)
    from .several.engine import SeveralBoardsEngine  # a Wordle starts sooner without it

    return SeveralBoardsEngine(everyday)
