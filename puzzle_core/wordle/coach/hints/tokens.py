"""How an opened hint is stored: as ROWS:STEP, or ROWS:STEP:WORD if it depends on the word to play.

ROWS stands for the rows at the time, so a hint outlasts later rows but not a change to its own.
WORD stands for the word without spelling it, so that no search is needed to show the hint again.
"""

from collections.abc import Collection
from zlib import crc32

from ...position import Position
from ...rules import WAITING

GUESSED = "guessed"  # the person found the word from its clue
_NO_HINTS = (GUESSED, "skip")  # games of format 2 hold the second


def token_for(position: Position, step: str, word: str | None = None) -> str:
    rows = checksum(" ".join(word + marks.replace(WAITING, "") for word, marks in position.rows))
    return f"{rows}:{step}:{checksum(word)}" if word else f"{rows}:{step}"


def checksum(text: str) -> str:
    return f"{crc32(text.encode()):08x}"


def hints_taken(opened: Collection[str]) -> int:
    """A token with no step is not one of ours."""
    steps = (token.split(":")[1] for token in opened if ":" in token)
    return sum(step not in _NO_HINTS for step in steps)
