"""Which headword an inflected word comes from. It has WordNet to go by, which the page has not."""

import re
from collections.abc import Callable, Iterator, Sequence

from puzzle_core.words.forms import FORMS, Form
from puzzle_core.words.stems import INFLECTIONS, stems

from .wordnet import Sense
from .written import IRREGULAR

Senses = Callable[[str], Sequence[Sense]]

LETTERS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
_HEADWORDS = {form: family[0] for family in IRREGULAR for form in family[1:]}
_PLURALS = {"men": "man", "ae": "a", "i": "us", "a": "um", "ves": "f", "ices": "ex", "eaux": "eau"}
_WOULD_DOUBLE = re.compile("[^aeiou]*[aeiou][^aeiouwxy]")


def regular(word: str, senses: Senses) -> tuple[Form, str] | None:
    for ending in INFLECTIONS:
        form = FORMS[f"-{ending}"]
        uses = {
            stem: sum(1 + s.uses for s in senses(stem) if LETTERS[s.part] in form.parts)
            for stem in stems(word, ending)
            # HOPED is not from HOP.
            if ending == "s" or not (word == stem + ending and _WOULD_DOUBLE.fullmatch(stem))
        }
        fitting = [stem for stem in uses if uses[stem]]
        if ending == "ed":  # nor SINGED from SING
            fitting = [stem for stem in fitting if stem not in _HEADWORDS.values()] or fitting
        if fitting:
            return form, max(fitting, key=uses.__getitem__)
    return None


def irregular(word: str, senses: Senses) -> tuple[Form, str] | None:
    if word in _HEADWORDS:
        return FORMS["irregular"], _HEADWORDS[word]
    for form, stem in _guesses(word):
        if any(LETTERS[sense.part] in form.parts for sense in senses(stem)):
            return form, stem
    return None


def _guesses(word: str) -> Iterator[tuple[Form, str]]:
    for plural, singular in _PLURALS.items():
        if word.endswith(plural) and len(word) > 4:
            yield FORMS["plural"], word.removesuffix(plural) + singular
    for cut in range(2, len(word) - 2):  # OUTGREW
        if word[cut:] in _HEADWORDS:
            yield FORMS["past"], word[:cut] + _HEADWORDS[word[cut:]]
