"""A hint for a word that has no clue: how it is built, or a word that it is like."""

import re
from collections.abc import Iterable, Iterator

from ..base.text import counted
from .definitions import clue
from .forms import FORMS
from .glossary import ANY_PART, shipped
from .spoilers import spoilers
from .vetted import crude_words

_SYLLABLE = re.compile("[^aeiouy]*([aeiou]+[^aeiouy]+e?)")
# Spellings that are said one way. LOVE and MOVE, or COUGH and DOUGH, end alike and do not rhyme.
_REGULAR_RHYME = re.compile(
    "[aeiou](ck|ff|mp|n[gk])|[ei](ll|lt|ft|tch)|[eu]nt|ight"
    "|ee[dklmpt]|oo[mnp]|ai[lmn]|oa[lmnt]|oi[ln]|[ai][dklmnpt]e|o[klpt]e"
)


def shape_hint(word: str, found: Iterable[str] = ()) -> str:
    """Always a sentence, and never one that holds the word. `found` are the player's own words."""
    others = sorted((o for o in set(found) if word not in o), key=lambda o: (-len(o), o))
    safe = (hint for hint in _hints(word, others) if word not in re.findall(r"\w+", hint.lower()))
    return next(safe, f"Its last letter is {word[-1].upper()}")


def _hints(word: str, found: list[str]) -> Iterator[str]:
    yield from (f"It contains {o.upper()}, which you found" for o in found if o in word)
    yield from _compounds(word)
    yield from (f"It rhymes with {o.upper()}, which you found" for o in found if _rhyme(word, o))
    for form in sorted(FORMS.values(), key=lambda form: -len(form.name)):
        letters = form.name.strip("-")
        if form.is_affix and len(letters) > 1 and len(word) - len(letters) >= 4:
            if form.name[0] == "-" and word.endswith(letters):
                yield f"It ends in {form.name.upper()}"
            elif form.name[-1] == "-" and word.startswith(letters):
                yield f"It starts with {form.name.upper()}"
    if word[: len(word) // 2] * 2 == word:
        yield "Its second half repeats its first"
    elif word == word[::-1]:
        yield "It reads the same backward"
    if doubled := re.search(r"(.)\1", word):
        yield f"It has a double {doubled[1].upper()}"
    yield f"It has {counted(len(set(word)), 'different letter')}, and ends in {word[-1].upper()}"


def _compounds(word: str) -> Iterator[str]:
    last = len(word) - (5 if word.endswith("ing") else 3)  # FUNNELLING holds no LING
    for cut in sorted(range(3, last + 1), key=lambda cut: abs(2 * cut - len(word))):
        if _is_familiar(word[:cut]) and _is_familiar(word[cut:]):
            first, second = clue(word[:cut]), clue(word[cut:])
            if first and second and not spoilers(word, f"{first} {second}"):
                yield f"It joins two words: “{first}” and “{second}”"


def _is_familiar(part: str) -> bool:
    """Almost any three letters are some rare word."""
    fields = shipped(part) if part.isascii() and part.isalpha() and part.islower() else []
    known = bool(fields) and (len(part) > 3 or fields[0][0] == ANY_PART)
    return known and part not in crude_words()


def _rhyme(word: str, other: str) -> bool:
    ours, theirs = _SYLLABLE.fullmatch(word), _SYLLABLE.fullmatch(other)
    if not (ours and theirs) or "wa" in word + other:  # SWAMP and CAMP
        return False
    return ours[1] == theirs[1] and bool(_REGULAR_RHYME.fullmatch(ours[1]))
