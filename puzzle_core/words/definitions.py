"""WordNet definitions, loaded one first letter at a time."""

import re
from functools import lru_cache

from . import data
from .stems import inflected_from, stems

_MASK = "___"
_DERIVED = ("ly", "y", "ness", "ment", "ful", "less", "able", "al", "ic", "ion", "ist", "ity")


def definition(word: str) -> str | None:
    headword, gloss = _entry(word)
    return f"{headword}: {gloss}" if gloss and headword != word else gloss


def masked_definition(word: str) -> str | None:
    """The definition, with the word, its stem and their relatives hidden."""
    headword, gloss = _entry(word)
    if not gloss:
        return None
    roots = _roots(word) | _roots(headword)
    masked = re.sub(r"[A-Za-z]+", lambda m: _MASK if _gives_away(m[0], roots) else m[0], gloss)
    return masked if headword == word else f"a form of a word meaning: {masked}"


def _entry(word: str) -> tuple[str, str | None]:
    if word.isascii() and word.isalpha():
        glosses = _glosses(word[0])
        for headword in (word, *inflected_from(word)):
            if headword in glosses:
                gloss = glosses[headword]
                # "=stem" points to the headword where the spelling alone would not find it.
                return _entry(gloss[1:]) if gloss[0] == "=" else (headword, gloss)
    return word, None


@lru_cache(maxsize=8)
def _glosses(letter: str) -> dict[str, str]:
    lines = data.read(f"definitions/{letter}.txt").splitlines()
    return {word: gloss for word, _, gloss in (line.partition(" ") for line in lines)}


def _roots(word: str) -> set[str]:
    derived = (stem for ending in _DERIVED for stem in stems(word, ending))
    return {root for root in (word, *inflected_from(word), *derived) if len(root) > 2}


def _gives_away(token: str, roots: set[str]) -> bool:
    token = token.lower()
    return bool(_roots(token) & roots) or any(
        (len(root) > 3 and root in token)
        or (len(token) > 3 and token in root)
        or (len(root) > 4 and token[:5] == root[:5])
        for root in roots
    )
