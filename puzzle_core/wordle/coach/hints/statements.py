"""All that a hint might say of an answer. facts.py checks which are true, and which help."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from itertools import combinations
from typing import NamedTuple

from ....base.text import listed
from ...rules import ORDINALS
from .shown import ShownLetters

FEW = 3  # options in one sentence
VAGUE = 0.4  # the ease of a fact that suggests nothing in particular to try

_VOWELS = "aeiou"
_VOWEL, _CONSONANT = f"[{_VOWELS}]", f"[^{_VOWELS}y]"
_REPEAT = r".*(.).*\1.*"

_SEVERAL, _MOST = 4, 6  # options in one sentence
_COMMON_LETTERS = 10  # among which a few are sought that cover every word
_EASE_PER_OPTION = 0.14


class Bluntness(IntEnum):
    SHAPE = 0  # it names no letter beyond those found
    CHOICE = 1  # it names some, and leaves the choice open
    LETTER = 2  # it gives one new letter away
    LETTERS = 3


class Statement(NamedTuple):
    text: str
    pattern: str  # matches the whole of each word of which it is true
    bluntness: Bluntness = Bluntness.SHAPE
    ease: float = 1  # to keep in mind and use

    def true_of(self, words: Iterable[str]) -> list[str]:
        return list(filter(re.compile(self.pattern).fullmatch, words))


def place_name(place: int, length: int) -> str:
    return "last" if place == length - 1 else ORDINALS[place]


def lead_for(shown: ShownLetters, place: int) -> str:
    ends = {0: "It starts with", shown.length - 1: "It ends in"}
    return ends.get(place, f"The {ORDINALS[place]} letter is")


def at_place(shown: ShownLetters, place: int, tile: str) -> str:
    return "." * place + tile + "." * (shown.length - place - 1)


def shapes(shown: ShownLetters, words: Sequence[str]) -> Iterator[Statement]:
    """Of two that help equally, the earlier is said."""
    yield from about_repeats()
    yield from _about_doubles(shown)
    yield from _about_yellows(shown, words)
    if shown.english:
        yield from _about_vowels(shown)
        yield from _about_vowels_places(shown)


def about_repeats() -> Iterator[Statement]:
    yield Statement("A letter repeats.", _REPEAT)
    yield Statement("No letter repeats.", f"(?!{_REPEAT}).*", ease=VAGUE)


def _about_doubles(shown: ShownLetters) -> Iterator[Statement]:
    yield Statement("It has the same letter twice in a row.", r".*(.)\1.*")
    if found := "".join(sorted(shown.found)):
        yield Statement("You've already found all of its letters.", f"[{found}]*")
    for letter in found:
        if shown.found[letter] == 1:
            yield Statement(f"It has a second {letter.upper()}.", f".*{letter}.*{letter}.*")


def _about_yellows(shown: ShownLetters, words: Sequence[str]) -> Iterator[Statement]:
    for letter in sorted(set(shown.yellows) - set(shown.greens.values())):
        places = [p for p in shown.open_places if any(word[p] == letter for word in words)]
        if len(places) <= FEW and not any(all(w[p] == letter for w in words) for p in places):
            names = listed((place_name(place, shown.length) for place in places), "or")
            tiles = "".join("." if p in places else f"[^{letter}]" for p in range(shown.length))
            yield Statement(f"The {letter.upper()} can only be {names}.", f"(?=.*{letter}){tiles}")


def _about_vowels(shown: ShownLetters) -> Iterator[Statement]:
    untried = "".join(vowel for vowel in _VOWELS if vowel not in shown.tried)
    if untried and shown.tried:
        yield Statement("It has a vowel you haven't tried.", f".*[{untried}].*")
    if found := [vowel for vowel in f"{_VOWELS}y" if vowel in shown.found]:
        others = "".join(vowel for vowel in f"{_VOWELS}y" if vowel not in found)
        text = f"It has no vowels besides {listed(map(str.upper, found))}."
        yield Statement(text, f"[^{others}]*")
    yield Statement("It has two vowels in a row.", f".*{_VOWEL}{{2}}.*")


def _about_vowels_places(shown: ShownLetters) -> Iterator[Statement]:
    for place in shown.open_places:
        lead = lead_for(shown, place)
        yield Statement(f"{lead} a vowel.", at_place(shown, place, _VOWEL))
        yield Statement(f"{lead} a consonant.", at_place(shown, place, _CONSONANT), ease=VAGUE)
    if shown.greens.keys().isdisjoint((0, 1)):
        yield Statement("It starts with two consonants.", f"{_CONSONANT}{{2}}.*")
    if shown.greens.keys().isdisjoint((shown.length - 2, shown.length - 1)):
        yield Statement("It ends in two consonants.", f".*{_CONSONANT}{{2}}")


def choices(shown: ShownLetters, words: Sequence[str]) -> Iterator[Statement]:
    """Those that these words suggest."""
    for place in shown.open_places:
        yield from about_place(shown, words, place)
    yield from _about_ends(shown, words)
    yield from about_letters(shown, words)
    if shown.english and len(words) == shown.unfound == 1:
        yield from _about_the_alphabet(shown, words[0])
    yield from _about_dead_ends(shown, words)


def about_place(shown: ShownLetters, words: Sequence[str], place: int) -> Iterator[Statement]:
    letters = sorted({word[place] for word in words})
    if len(letters) <= _MOST:
        text = f"{lead_for(shown, place)} {_either(letters)}."
        if len(letters) == 1 and letters[0] in shown.yellows and shown.found[letters[0]] == 1:
            text = f"The {letters[0].upper()} is {place_name(place, shown.length)}."
        yield _choice(shown, text, at_place(shown, place, f"[{''.join(letters)}]"), letters)


def about_letters(shown: ShownLetters, words: Sequence[str]) -> Iterator[Statement]:
    """A new letter that every word has, or else a few of which each has one."""
    counts = Counter(c for word in words for c in dict.fromkeys(word) if c not in shown.tried)
    common = sorted(letter for letter, _ in counts.most_common(_COMMON_LETTERS))
    for size in range(1, _SEVERAL + 1):
        sets = [c for c in combinations(common, size) if not any(map(set(c).isdisjoint, words))]
        for letters in sets:
            text = f"It has at least one of {listed(map(str.upper, letters))}."
            if size <= 2:
                text = f"It has {listed(map(_with_article, letters), 'or')}."
            statement = _choice(shown, text, f".*[{''.join(letters)}].*", letters)
            yield statement if size == 1 else statement._replace(ease=VAGUE)
        if sets:
            return


def _about_ends(shown: ShownLetters, words: Sequence[str]) -> Iterator[Statement]:
    """Beside a green letter, a pair says no more than its other letter does."""
    for place, lead, written, pattern in (
        (0, "It starts with", "{}-", "{}.*"),
        (shown.length - 2, "It ends in", "-{}", ".*{}"),
    ):
        if place in shown.greens or place + 1 in shown.greens:
            continue
        pairs = sorted({word[place : place + 2] for word in words})
        if len(pairs) <= FEW:
            text = f"{lead} {_either(map(written.format, pairs))}."
            yield _choice(shown, text, pattern.format(f"({'|'.join(pairs)})"), pairs)


def _about_the_alphabet(shown: ShownLetters, word: str) -> Iterator[Statement]:
    """Where the one letter left would give the word away, half of the alphabet does not."""
    for place in shown.open_places:
        if word[place] not in shown.yellows:
            half, letters = ("first", "[a-m]") if word[place] <= "m" else ("second", "[n-z]")
            name = place_name(place, shown.length)
            text = f"The {name} letter is in the {half} half of the alphabet."
            yield Statement(text, at_place(shown, place, letters), Bluntness.CHOICE, VAGUE)


def _about_dead_ends(shown: ShownLetters, words: Sequence[str]) -> Iterator[Statement]:
    """Tempting letters that lead nowhere: at all, or at one end."""
    used = set("".join(words)) | shown.tried
    absent = [letter for letter in shown.tempting(shown.open_places) if letter not in used]
    if letters := sorted(absent[:_SEVERAL]):
        text, pattern = f"It has no {_either(letters)}.", f"[^{''.join(letters)}]*"
        yield Statement(text, pattern, Bluntness.CHOICE, VAGUE)
    for place, verb in ((0, "start with"), (shown.length - 1, "end in")):
        used = {word[place] for word in words}
        if letters := sorted([c for c in shown.tempting([place]) if c not in used][:FEW]):
            pattern = at_place(shown, place, f"[^{''.join(letters)}]")
            text = f"It doesn't {verb} {_either(letters)}."
            yield Statement(text, pattern, Bluntness.CHOICE, VAGUE / 2)


def _choice(shown: ShownLetters, text: str, pattern: str, options: Sequence[str]) -> Statement:
    new = [set(option) - shown.found.keys() for option in options]
    given_away = len(set.intersection(*new))
    bluntness = Bluntness(min(Bluntness.LETTERS, any(new) + given_away))
    return Statement(text, pattern, bluntness, 1 - _EASE_PER_OPTION * (len(options) - 1))


def _either(options: Iterable[str]) -> str:
    return listed(map(str.upper, options), "or")


def _with_article(letter: str) -> str:
    return f"{'an' if letter in 'aefhilmnorsx' else 'a'} {letter.upper()}"
