"""The shipped words, each with its chance of being accepted when nothing else is known."""

from bisect import bisect_left
from functools import cache

from ..words import data
from .hive import Hive


def words_for(hive: Hive) -> dict[str, float]:
    """Each line holds the words of one letter set, so only 64 lines are ever parsed."""
    lines, chances = _lines(), {}
    for letters in hive.letter_sets():
        found = bisect_left(lines, letters + " ")
        if found < len(lines) and lines[found].startswith(letters + " "):
            _, *fields = lines[found].split()
            for word, per_mille in zip(fields[::2], fields[1::2], strict=True):
                chances[word] = int(per_mille) / 1000
    return chances


@cache
def _lines() -> list[str]:
    return data.read("bee.txt").splitlines()
