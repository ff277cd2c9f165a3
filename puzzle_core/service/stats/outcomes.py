"""How far the person got in one Spelling Bee."""

from typing import NamedTuple

from ...base.errors import InputError
from ...bee.hive import Hive
from ...bee.progress import describe_progress
from ...saved.ids import GameId
from ..bee import archive_of, assemble
from ..workspace import Workspace

_SURE = 0.8  # without the official answers, nobody is blamed for a word less likely than this


class Outcome(NamedTuple):
    hive: Hive
    rank: str
    points: int
    share: float  # of all the puzzle's points
    exact: bool
    missed: list[str]

    @property
    def standing(self) -> str:
        return self.rank if self.exact else f"About {self.rank}"


def outcome_of(space: Workspace, key: str) -> Outcome | None:
    """None while the game has no hive."""
    inputs = (space.saved.bee, archive_of(space), space.verdicts())
    known = space.derive("bee outcomes", inputs, dict[str, Outcome | None])
    if key not in known:
        known[key] = _work_out(space, key)
    return known[key]


def _work_out(space: Workspace, key: str) -> Outcome | None:
    try:
        puzzle = assemble(space, GameId.parse(key), space.saved.bee[key]).puzzle
    except InputError:
        return None
    progress = describe_progress(puzzle)
    points = progress.found.points
    share = points / max(1, points, progress.totals.points)
    missed = [word for word in puzzle.sought if puzzle.ratings[word].chance >= _SURE]
    return Outcome(puzzle.hive, progress.rank, points, share, progress.exact, missed)
