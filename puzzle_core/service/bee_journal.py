"""How one of the person's Bees went."""

from typing import NamedTuple

from ..base.errors import InputError
from ..bee.hive import is_pangram
from ..bee.progress import describe_progress
from ..saved.ids import GameId
from ..saved.records import BeeGame
from .bee import assemble
from .workspace import Workspace


class BeeSummary(NamedTuple):
    letters: str  # the centre first
    rank: str
    points: int
    total_points: int
    exact: bool  # the total, and so the rank
    found: list[str]  # those that score
    total_words: int
    missed: list[str]  # pangrams first
    missed_exact: bool  # from the official answers, not from the likely words
    hints_taken: int


def summarise(space: Workspace, game_id: GameId, game: BeeGame) -> BeeSummary | None:
    """None for a game whose letters are unfinished."""
    try:
        puzzle = assemble(space, game_id, game).puzzle
    except InputError:
        return None
    progress, official = describe_progress(puzzle), puzzle.evidence.official
    missed = set(puzzle.expected).intersection(puzzle.sought)
    return BeeSummary(
        letters=puzzle.hive.letters,
        rank=progress.rank,
        points=progress.found.points,
        total_points=progress.totals.points,
        exact=progress.exact,
        found=sorted(puzzle.found),
        total_words=progress.totals.words,
        missed=sorted(missed, key=lambda word: (not is_pangram(word), word)),
        missed_exact=official is not None and not official.through,
        hints_taken=len(puzzle.evidence.opened),
    )
