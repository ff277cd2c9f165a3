"""Reads the history of a published site, so that the next one never has less."""

import re
from http.client import HTTPException
from typing import TypeVar
from urllib.error import HTTPError
from urllib.request import urlopen

from puzzle_core.bee.past import PastHive
from puzzle_core.saved.past import History, read_own_lines
from puzzle_core.wordle.past import PastAnswer
from tools.environment import BuildError

_SECONDS = 60
Puzzle = TypeVar("Puzzle", PastAnswer, PastHive)


def only_published(site: str, history: History) -> History:
    """Its puzzles of the days that `history` lacks. If they cannot be read, nothing is built."""
    folder = f"{site.removesuffix('/')}/"
    try:
        files = re.findall(r'"(static-\w+/words/history/\w+\.txt)"', _service_worker(folder))
        published = read_own_lines("".join(_text(folder + file) for file in files))
    except (OSError, ValueError, HTTPException) as error:
        raise BuildError(f"cannot read the history that {site} has: {error}") from None
    return History(_lacking(history.wordle, published.wordle), _lacking(history.bee, published.bee))


def _lacking(ours: list[Puzzle], theirs: list[Puzzle]) -> list[Puzzle]:
    known = {puzzle.date or puzzle for puzzle in ours}  # by its date, if it has one
    return [puzzle for puzzle in theirs if (puzzle.date or puzzle) not in known]


def _service_worker(folder: str) -> str:
    """It lists every file. Before the first deploy there is none."""
    try:
        return _text(f"{folder}sw.js")
    except HTTPError as error:
        if error.code != 404:
            raise
        return ""


def _text(url: str) -> str:
    with urlopen(url, timeout=_SECONDS) as response:
        return str(response.read(), "utf-8")
