"""Whether a clue gives its word away. In doubt it says yes: there is usually another clue."""

import re
from functools import lru_cache
from itertools import pairwise

from .stems import inflected_from, stems

_ENDINGS = ("ly", "y", "ness", "ment", "ful", "less", "able", "al", "ic", "ion", "ist", "ity")
_PREFIXES = ("un", "non", "re")
# FOREST is no form of "for", and no clue can do without these.
_GLUE = frozenset({"the", "and", "for", "are", "was", "has", "its", "not", "you", "that", "with"})


def spoilers(word: str, text: str) -> list[str]:
    """The words of `text` that are `word`, a form of it, or a large part of it."""
    tokens = re.findall("[a-z]+", text.lower())
    # "Boo-boo" and "on to" spell the word as surely as BOOBOO and ONTO do.
    pairs = map("".join, pairwise(tokens))
    return [t for t in tokens if _related(word, t)] + [pair for pair in pairs if pair == word]


def _related(word: str, token: str) -> bool:
    if token == word:
        return True
    if len(token) < 3 or token in _GLUE:
        return False
    return (
        not _roots(word).isdisjoint(_roots(token))
        or any(_is_end_of(root, token) for root in _roots(word))
        or _is_end_of(token, word)
        or (len(word) >= 5 and token[:5] == word[:5])
    )


def _is_end_of(part: str, whole: str) -> bool:
    return len(part) > 3 and (whole.startswith(part) or whole.endswith(part))


@lru_cache(maxsize=4096)
def _roots(word: str) -> frozenset[str]:
    forms = {word, *inflected_from(word)}
    forms.update(stem for ending in _ENDINGS for stem in stems(word, ending))
    bare = {form.removeprefix(prefix) for form in forms for prefix in _PREFIXES}
    return frozenset(root for root in forms | bare if len(root) > 2)
