"""What a word means, and clues that say so without giving it away."""

import re

from ..base.text import listed
from .glossary import Meaning, meanings
from .spoilers import spoilers

_BY_PART = {("-s", "n"): "plural of", ("-er", "a"): "comparative (-ER) of"}


def senses(word: str) -> list[str]:
    """The everyday one first. These may name the word or its stem."""
    return list(dict.fromkeys(_capitalized(_sense(meaning)) for meaning in meanings(word)))


def clues(word: str) -> list[str]:
    """One for each sense that can be told without a form of the word."""
    return list(dict.fromkeys(filter(None, (clue_for(word, m) for m in meanings(word)))))


def clue(word: str) -> str | None:
    return next(iter(clues(word)), None)


def clue_for(word: str, meaning: Meaning) -> str | None:
    text = meaning.text
    if not meaning.is_clue or any(spoilers(each, text) for each in {word, meaning.headword}):
        return None
    if not meaning.forms:
        return _capitalized(text)
    lead = f"{_form(meaning)} a {'verb' if meaning.part in 'vV' else 'word'} for"
    # It would give away TENSED, FORMING and WORDY. An affix, in capitals, is meant to be told.
    if spoilers(word, re.sub("[A-Z]+", "", lead)):
        return f"“{_capitalized(text)}”, with {_affixes(meaning) or 'a change of spelling'}"
    return f"{_capitalized(lead)} “{text}”"


def _sense(meaning: Meaning) -> str:
    if not meaning.forms:
        return meaning.text
    return f"{_form(meaning)} “{meaning.headword}”: {meaning.text}"


def _form(meaning: Meaning) -> str:
    form, *inner = meaning.forms
    if inner:
        every = all(form.is_affix for form in meaning.forms)
        return f"{_affixes(meaning)} added to" if every else "related to"
    return _BY_PART.get((form.name, meaning.part), form.wording)


def _affixes(meaning: Meaning) -> str:
    names = [form.name.upper() for form in reversed(meaning.forms) if form.is_affix]
    return listed(names) if names else ""


def _capitalized(text: str) -> str:
    return text[0].upper() + text[1:]
