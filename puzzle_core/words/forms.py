"""How one word is made from another, and how a clue says so."""

from collections.abc import Iterator
from typing import NamedTuple

from .stems import stems


class Form(NamedTuple):
    name: str  # "-ed", "un-", or a word for a form that the spelling does not show
    parts: str  # of speech that the stem may be: n, v, a or r
    wording: str  # what stands before the stem

    @property
    def is_affix(self) -> bool:
        return "-" in self.name


def _ending(letters: str, parts: str, kind: str) -> Form:
    return Form(f"-{letters}", parts, f"{kind} in -{letters.upper()}, from")


_INFLECTIONS = (
    Form("-s", "nv", "-S form of"),
    Form("-ed", "v", "past tense of"),
    Form("-ing", "v", "-ING form of"),
    Form("-est", "a", "superlative (-EST) of"),
    Form("-er", "av", "-ER form of"),
)
_ENDINGS = (
    _ending("ly", "a", "adverb"),
    _ending("ally", "a", "adverb"),
    *(_ending(e, "a", "noun") for e in ("ness", "ity")),
    *(_ending(e, "v", "noun") for e in ("ment", "ation", "ion", "or", "ee")),
    *(_ending(e, "na", "noun") for e in ("ism", "ist", "hood", "ship", "dom")),
    *(_ending(e, "v", "adjective") for e in ("able", "ive")),
    *(_ending(e, "nv", "adjective") for e in ("less", "like", "ful", "y")),
    *(_ending(e, "na", "adjective") for e in ("ish", "al", "ic")),
    *(_ending(e, "na", "verb") for e in ("ize", "ise")),
)
_PREFIXES = tuple(
    Form(f"{prefix}-", parts, f"{prefix.upper()}- plus")
    for parts, prefixes in {
        "nva": "under over non pre anti semi multi inter",
        "av": "un",
        "nv": "out co",
        "v": "re de dis mis",
        "n": "mini micro sub",
    }.items()
    for prefix in prefixes.split()
)
_IRREGULAR = (
    Form("past", "v", "past form of"),
    Form("plural", "n", "plural of"),
    Form("irregular", "nva", "irregular form of"),
    Form("noun", "nvar", "noun related to"),
    Form("verb", "nvar", "verb related to"),
    Form("adj", "nvar", "adjective related to"),
    Form("adv", "nvar", "adverb related to"),
)
FORMS = {form.name: form for form in (*_INFLECTIONS, *_ENDINGS, *_PREFIXES, *_IRREGULAR)}


def derivations(word: str) -> Iterator[tuple[Form, str]]:
    """Each form and stem that would spell `word`, likeliest first. The stems may be no words."""
    for form in _INFLECTIONS:
        yield from ((form, stem) for stem in stems(word, form.name[1:]))
    # A shorter stem is mostly chance: REDO is "re" and "do", but REAP is not "re" and "ap".
    for form in _ENDINGS:
        yield from ((form, stem) for stem in stems(word, form.name[1:]) if len(stem) > 2)
    for form in _PREFIXES:
        stem = word.removeprefix(form.name[:-1])
        if stem != word and len(stem) > 2:
            yield form, stem
