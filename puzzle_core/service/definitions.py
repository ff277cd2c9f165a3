"""A word as a person typed it, to its meanings."""

import unicodedata
from typing import NamedTuple

from ..base.errors import InputError, check_size
from ..base.text import tidy
from ..words.definitions import clue, senses

_LONGEST = 100  # characters


class Definition(NamedTuple):
    word: str
    senses: list[str]  # the everyday one first
    clue: str | None


def define(text: str) -> Definition:
    check_size(len(text), _LONGEST, "The word")
    # The games drop accents: CAFE and PLIE are words.
    letters = unicodedata.normalize("NFD", tidy(text).lower())
    bare = "".join(c for c in letters if not unicodedata.combining(c))
    word = bare if bare.isascii() else tidy(text).lower()
    word = word.strip(" \t\n\"'“”‘’.,;:!?*")
    if not word:
        raise InputError("Give a word to define.")
    return Definition(word, senses(word), clue(word))
