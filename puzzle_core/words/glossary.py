"""Looks a word up in definitions/LETTER.txt, or through its stem. docs/data.md has the format."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from . import data
from .forms import FORMS, Form, derivations
from .vetted import crude_words, slurs

ANY_PART = "w"  # a sense that serves every form of the word, as a written clue does
MAIN_VERB = "V"  # like ANY_PART, but the word's verb forms take it instead
POINTER = "="
NO_CLUE = "!"  # before a text that names a relative of the word
_MOST_STEPS = 2  # UNTAMED is UN-, TAME and -ED

# A word's fields: each is a part of speech and a text, or a pointer such as "=past go".
Entries = Callable[[str], Sequence[str]]


class Meaning(NamedTuple):
    headword: str  # what the text describes
    part: str
    text: str
    is_clue: bool
    forms: tuple[Form, ...] = ()  # what makes the word from the headword, outermost first


def shipped(word: str) -> list[str]:
    line = _lines(word[0]).get(word)
    return line.split("\t") if line else []


def meanings(word: str, entries: Entries = shipped, steps: int = _MOST_STEPS) -> list[Meaning]:
    """The everyday one first."""
    if not (word.isascii() and word.isalpha() and word.islower()) or word in slurs():
        return []
    found = []
    for field in entries(word):
        if field[0] != POINTER:
            found.append(Meaning(word, field[0], field[1:].lstrip(NO_CLUE), field[1] != NO_CLUE))
        elif steps:
            name, stem = field[1:].split()
            found += _through(FORMS[name], stem, entries, steps - 1)
    if found:
        return found
    # MOLEST is not from MOLE.
    crude = crude_words()
    readings = [pair for pair in derivations(word) if word not in crude or pair[1] in crude]
    # The plainest reading wins: one step from a headword before two.
    for further in range(steps):
        for form, stem in readings:
            if found := _through(form, stem, entries, further):
                return found
    return []


def _through(form: Form, stem: str, entries: Entries, steps: int) -> list[Meaning]:
    fitting = [
        meaning._replace(forms=(form, *meaning.forms))
        for meaning in meanings(stem, entries, steps)
        if (_can_follow(form, meaning.forms[0]) if meaning.forms else _suits(form, meaning.part))
    ]
    if form.parts == "v" and any(meaning.part == MAIN_VERB for meaning in fitting):
        fitting = [meaning for meaning in fitting if meaning.part != ANY_PART]  # TINNED is no metal
        fitting.sort(key=lambda meaning: meaning.part != MAIN_VERB)
    return fitting


def _suits(form: Form, part: str) -> bool:
    return part in form.parts or part in (ANY_PART, MAIN_VERB)


def _can_follow(outer: Form, inner: Form) -> bool:
    """No ending is doubled, none follows a plural, and only a plural follows -EE."""
    return inner != outer and inner.name != "-s" and (inner.name != "-ee" or outer.name == "-s")


@lru_cache(maxsize=26)
def _lines(letter: str) -> dict[str, str]:
    lines = data.read(f"definitions/{letter}.txt").splitlines()
    return {word: fields for word, _, fields in (line.partition("\t") for line in lines)}
