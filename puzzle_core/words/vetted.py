"""Which words may be shown to a person. docs/data.md has the rules, and how the lists were made.

A word that we suggest unasked must be on the vetted list. That list is too short for showing all
the words that fit, so there we go by the lists of slurs and crude words.
"""

from functools import cache
from typing import NamedTuple

from . import data


class EverydayWords(NamedTuple):
    """Those that nearly every adult knows."""

    vetted: frozenset[str]  # safe to suggest
    left_out: frozenset[str]  # crude, demeaning or grim


@cache
def everyday_words(length: int) -> EverydayWords:
    return EverydayWords(*map(_words, data.read(f"everyday/{length}.txt").split("\n\n")))


@cache
def slurs() -> frozenset[str]:
    """Never shown unless one has been an answer, though a person may type them."""
    return _words(data.read("slurs.txt"))


@cache
def crude_words() -> frozenset[str]:
    """Listed when they fit, but never picked on a mere guess."""
    return _words(data.read("crude.txt"))


def _words(text: str) -> frozenset[str]:
    return frozenset(" ".join(line for line in text.splitlines() if line[0] != "#").split())
