"""Turns a paste of a past puzzle's official answers into a puzzle on record."""

import re
from collections import Counter

from ..base.errors import InputError
from ..base.text import counted, listed, pasted
from .archive import Archive
from .found import words_in
from .hive import SHORTEST, SIZE, Hive, is_pangram, letter_set
from .likelihood import rate_words
from .past import PastHive

_FEWEST_ANSWERS = 16
_SURE = 0.9
_HEADING = (
    r"(?:yesterday['’]?s |official )answers|answers:|\b(?:mon|tues|wednes|thurs|fri|satur|sun)day,"
    r"|\b[a-z]+ \d\d?, \d{4}"
)


def read_answers(
    text: str, date: str, archive: Archive, centre: str = ""
) -> tuple[PastHive, str | None]:
    """The puzzle, and a warning if the paste looks partial. The answers show what the hive was."""
    text = re.sub(_HEADING, " ", pasted(text), flags=re.IGNORECASE)
    words = [word for word in words_in(text) if len(word) >= SHORTEST and word.isascii()]
    letters = _letters(words)
    words = [word for word in words if not word.strip(letters)]
    centre = _centre(words, letters, centre.strip().lower())
    hive = Hive(centre, letters.replace(centre, ""))
    answers = sorted(filter(hive.fits, words))
    return PastHive(date, hive.letters, " ".join(answers)), _warning(hive, answers, archive)


def _letters(words: list[str]) -> str:
    sets = Counter(map(letter_set, words))
    options = [letters for letters in sets if len(letters) == SIZE][:50]
    options.append(letter_set("".join(words)))
    covered = {
        letters: sum(count for own, count in sets.items() if not own.strip(letters))
        for letters in options
        if len(letters) == SIZE
    }
    best = max(covered, key=covered.__getitem__, default=None)
    if best is None or covered[best] < 0.7 * len(words):
        raise InputError(
            f"These words do not make one hive of {SIZE} letters. "
            "The paste looks partial or mixed: paste all the answers of one puzzle."
        )
    return best


def _centre(words: list[str], letters: str, given: str) -> str:
    uses = {letter: sum(letter in word for word in words) for letter in letters}
    options = [letter for letter, count in uses.items() if count == max(uses.values())]
    if uses[options[0]] < 0.9 * len(words):
        raise InputError("No letter is in all these words, so they are not one puzzle's answers.")
    if given in options or len(options) == 1:
        return given if given in options else options[0]
    choices = listed((letter.upper() for letter in options), "or")
    raise InputError(f"The centre letter could be {choices}. Say which.")


def _warning(hive: Hive, answers: list[str], archive: Archive) -> str | None:
    sure = {word for word, rating in rate_words(hive, archive).items() if rating.chance >= _SURE}
    absent = len(sure.difference(answers))
    if not any(map(is_pangram, answers)):
        sign = "it has no pangram"
    elif len(answers) < _FEWEST_ANSWERS:
        sign = f"it has only {counted(len(answers), 'word')}"
    elif absent > max(2, 0.15 * len(sure)):
        sign = f"it lacks {absent} very likely words"
    else:
        return None
    return f"This paste looks partial: {sign}. Every word left out would count as rejected."
