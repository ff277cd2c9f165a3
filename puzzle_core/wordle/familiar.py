"""How likely a person is to pick a word, by the Bee's dictionary and by its ending."""

import re

from ..words import data

UNCOMMON_CHANCE = 500  # in 1000, that the Bee accepts the word


def dictionary_words(length: int) -> dict[str, int]:
    """The Bee's words of one length, each with its chance in 1000 of being accepted there."""
    found = re.findall(rf" ([a-z]{{{length}}}) (\d+)", data.read("bee.txt"))
    return {word: int(chance) for word, chance in found}


def looks_plural(word: str) -> bool:
    return word.endswith("s") and not word.endswith(("ss", "us", "is"))


def looks_past_tense(word: str) -> bool:
    return word.endswith("ed") and not word.endswith("eed")
