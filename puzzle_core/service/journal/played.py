"""What a stored game shows at a glance. Wordle's first screen may import this, so it stays light."""

from typing import NamedTuple

from ...base.text import counted
from ...saved.games import BeeGame, WordleGame
from ...wordle.rules import Row
from ..spoilers import withholds_game
from ..workspace import Workspace


class Sketch(NamedTuple):
    text: str  # "3 rows", or "T/FIMORY, with 12 words"
    rows: tuple[Row, ...] = ()  # the first board's; a word that would spoil today's game is empty


def describe_game(space: Workspace, kind: str, date: str, game: WordleGame | BeeGame) -> Sketch:
    """Enough to tell it from another game of that day, in a question."""
    if isinstance(game, BeeGame):
        from ...saved.kinds.bee import hive_in  # Wordle never waits for the Bee's modules

        letters = hive_in(game) or game.letters[:20].upper() or "no letters"
        return Sketch(f"{letters}, with {counted(len(game.found), 'word')}")
    hidden = withholds_game(space, kind, date)
    rows = tuple(Row("" if hidden else word, marks.partition(",")[0]) for word, marks in game.rows)
    return Sketch(counted(len(rows), "row") if rows else "no rows", rows)
