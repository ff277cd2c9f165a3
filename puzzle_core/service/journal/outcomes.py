"""How far the person got in one Spelling Bee, worked out once for the list, chart and quiz."""

from ...base.text import counted
from ...saved.ids import GameId
from ..bee import archive_of
from ..bee_journal import BeeSummary, summarise
from ..workspace import Workspace


def outcome_of(space: Workspace, key: str) -> BeeSummary | None:
    """None while the game has no hive."""
    inputs = (space.saved.bee, archive_of(space), space.verdicts())
    known = space.derive("bee outcomes", inputs, dict[str, BeeSummary | None])
    if key not in known:
        known[key] = summarise(space, GameId.parse(key), space.saved.bee[key])
    return known[key]


def describe_outcome(outcome: BeeSummary) -> str:
    rank = outcome.rank if outcome.exact else f"About {outcome.rank}"
    return f"{rank}, {counted(outcome.points, 'point')}"
