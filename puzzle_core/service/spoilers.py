"""The one rule for what a screen must hide while a puzzle is in play.

Someone who has not chosen Answers sees no word of today's Wordles, and no word that fits today's
hive: one that counted on another day, and fits, is one of today's answers.
"""

from collections.abc import Callable
from contextlib import suppress

from ..base.errors import InputError
from ..saved.games import BeeGame
from ..saved.ids import EXAMPLE, GameId
from ..saved.kinds import kind_of
from .workspace import Workspace


def wants_answers(space: Workspace, kind: str) -> bool:
    return space.saved.settings.get(kind_of(kind).help) == "answers"


def withholds_game(space: Workspace, kind: str, date: str) -> bool:
    """Whether a game of that day shows only its colors."""
    return date >= space.today(kind) and not wants_answers(space, kind)


def bee_spoilers(
    space: Workspace, open_id: str = "", always: bool = False
) -> Callable[[str], bool]:
    """Tells which words to hide. The game `open_id` is in play too, whatever its day.

    `always` is for a screen that nobody opens for answers, such as the quiz.
    """
    from ..bee.hive import Hive  # a Wordle's screens never wait for the Bee's modules
    from .bee.game import Game, archive_of

    if wants_answers(space, "bee") and not always:
        return lambda _: False
    today = space.today("bee")
    hives = [Hive.of(puzzle.letters) for puzzle in archive_of(space).on(today)]
    # The open game may be a past day that has only the history's letters.
    for key, game in (({open_id: BeeGame()} if open_id else {}) | space.saved.bee).items():
        if key == open_id or (key >= today and GameId.parse(key).role != EXAMPLE):
            with suppress(InputError):
                hives.append(Game(space, GameId.parse(key), game).hive)
    return lambda word: any(hive.fits(word) for hive in hives)
