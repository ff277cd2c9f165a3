"""definitions/LETTER.txt: one short WordNet gloss for each word that a game may ask about."""

import re
from collections.abc import Iterable
from string import ascii_lowercase

from puzzle_core.words import data
from puzzle_core.words.stems import inflected_from

from .output import write_lines
from .sources import own_list
from .wordnet import Sense, WordNet

_LONGEST = 110  # characters
_IRREGULAR = {form: line[0] for line in own_list("irregular.txt") for form in line[1:]}
_INSULT = re.compile("ethnic slur|offensive|derogatory|disparaging")


def write(words: Iterable[str], wordnet: WordNet) -> None:
    glosses: dict[str, str] = {}
    for word in words:
        headword = _headword(word, wordnet)
        if headword is None:
            continue
        glosses[headword] = _shortened(_senses(headword, wordnet)[0].gloss)
        # The page tries the spellings in order, so it needs telling only where that misleads.
        spellings = (word, *inflected_from(word))
        if headword != next((each for each in spellings if _senses(each, wordnet)), None):
            glosses[word] = f"={headword}"
    for letter in ascii_lowercase:
        lines = (f"{word} {glosses[word]}" for word in sorted(glosses) if word[0] == letter)
        write_lines(f"definitions/{letter}.txt", lines)


def _headword(word: str, wordnet: WordNet) -> str | None:
    if _senses(word, wordnet):
        return word
    singular = _IRREGULAR.get(word) or re.sub("men$", "man", word)
    if _senses(singular, wordnet):
        return singular
    parts = {"s": ("noun", "verb"), "d": ("verb",), "g": ("verb",)}.get(word[-1], ("adj", "verb"))
    uses = {
        stem: sum(1 + sense.uses for sense in _senses(stem, wordnet) if sense.part in parts)
        for stem in inflected_from(word)
    }
    # HOPED comes from HOPE, however much more common HOP may be: the first spelling that fits wins.
    return next((stem for stem, count in uses.items() if count), None)


def _senses(word: str, wordnet: WordNet) -> list[Sense]:
    slurs = data.slurs()
    return [
        sense
        for sense in wordnet.senses(word)
        if word not in slurs
        and not _INSULT.search(sense.gloss)
        and slurs.isdisjoint(re.findall("[a-z]+", _shortened(sense.gloss).lower()))
    ]


def _shortened(gloss: str) -> str:
    text = re.split(r';|:? "', gloss)[0].strip().rstrip(".").replace("`", "'")
    return text if len(text) <= _LONGEST else text[:_LONGEST].rpartition(" ")[0].rstrip(",") + "…"
