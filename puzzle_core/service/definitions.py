"""A word as a person typed it, to its meanings."""

import unicodedata
from typing import NamedTuple

from ..base.text import pasted
from ..words.definitions import clue, senses


class Definition(NamedTuple):
    word: str
    senses: list[str]  # the everyday one first
    clue: str | None


def define(text: str) -> Definition:
    typed = pasted(text, "The word").lower().strip(" \t\n\"'“”‘’.,;:!?*")
    # The games drop accents: CAFE and PLIE are words.
    bare = "".join(c for c in unicodedata.normalize("NFD", typed) if not unicodedata.combining(c))
    word = bare if bare.isascii() else typed
    return Definition(word, senses(word), clue(word))
