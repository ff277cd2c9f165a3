"""Gives one unfound word away a little at a time."""

import re

from ..base.errors import InputError
from ..base.plain import Json
from ..base.text import percent, quote
from ..words.definitions import masked_definition
from .hive import is_pangram
from .puzzle import Puzzle

_START = 2  # letters given on the first rung


def climb(puzzle: Puzzle, cell: str, step: int, skip: int = 0) -> Json:
    """The rungs up to `step` (from 1), for the likeliest word in `cell` after `skip` others."""
    words = _words_in(puzzle, cell.strip().lower())
    if not words:
        return {"rungs": ["No word that we know of is left here."], "next": None, "others": 0}
    good = [word for word in words if word in puzzle.expected] or words[:1]
    word = good[skip % len(good)]
    chance = percent(puzzle.ratings[word].chance)
    rungs = [f"Starts with {word[:_START].upper()}, {len(word)} letters ({chance} sure to count)."]
    if step >= 2:
        meaning = masked_definition(word)
        rungs.append(
            f"{meaning[0].upper()}{meaning[1:]}." if meaning else "No definition is known."
        )
    shown = min(len(word), _START + max(0, step - 2))
    return {
        "rungs": rungs,
        "pattern": word[:shown] + "_" * (len(word) - shown),
        "word": word if shown == len(word) else None,
        "next": _next_rung(step, len(word) - shown),
        "others": len(good) - 1,
    }


def _next_rung(step: int, hidden: int) -> str | None:
    if step < 2:
        return "What it means"
    return None if not hidden else "Show the word" if hidden == 1 else "One more letter"


def _words_in(puzzle: Puzzle, cell: str) -> list[str]:
    words = [word for word in puzzle.unfound if puzzle.ratings[word].chance]
    if cell == "pangram":
        return list(filter(is_pangram, words))
    match = re.fullmatch(r"([a-z]{1,2})-?([0-9]{0,2})", cell)
    if not match:
        raise InputError(f"{quote(cell)} is not a cell. Write it like P5, PA or pangram.")
    return [w for w in words if w.startswith(match[1]) and match[2] in ("", str(len(w)))]
