"""Picks a practice game's answer, which is never today's."""

import random
from collections.abc import Collection

from ....base.errors import InputError
from ....saved.ids import GameId
from ....saved.veil import unveil
from ....wordle.position import Position
from ...workspace import Workspace
from ..game import Game
from .games import practice_games, todays_games
from .origin import SOLVED, Origin


def todays_answers(space: Workspace) -> set[str]:
    """All that the page knows of today's answer, and of later days'."""
    today = space.today("wordle")
    words = {answer.word for answer in space.past_answers() if answer.date >= today}
    words.update(game.winner or game.answer for game in todays_games(space).values())
    for record in practice_games(space).values():
        kind, date = Origin.parse(record.origin)
        if kind == SOLVED and date >= today:
            words.add(unveil(record.hidden))
    return words


def vetted_answers(position: Position, taken: Collection[str] = ()) -> list[str]:
    """Those that fit, and that no other board has `taken`: the likely ones, if there are any."""
    lexicon = position.lexicon
    words = [word for word in position.candidates if word in lexicon.vetted and word not in taken]
    return [word for word in words if word in lexicon.likely] or words


def check_drawable(position: Position, taken: Collection[str] = ()) -> None:
    if not vetted_answers(position, taken):
        raise InputError("No word that we would set for practice fits there. Try an earlier row.")


def draw(space: Workspace, position: Position, taken: Collection[str] = ()) -> str | None:
    """One of those, by its chance. A word that today's unsolved game allows is passed over too."""
    barred = todays_answers(space)
    today = space.today("wordle")
    if entered := space.saved.wordle.get(today):
        daily = Game(space, GameId(today), entered, "today", remembers=False).position
        if daily.rows and not entered.answer:
            barred.update(daily.candidates)
    allowed = [word for word in vetted_answers(position, taken) if word not in barred]
    weights = [position.candidates[word] for word in allowed]
    return random.choices(allowed, weights)[0] if allowed else None
