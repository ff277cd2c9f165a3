"""What WordNet's database files say about single words."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

_PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
_LETTERS = {"n": "noun", "v": "verb", "a": "adj", "s": "adj", "r": "adv"}


@dataclass(frozen=True)
class Sense:
    part: str
    rank: int  # 1 is the word's main sense in this part of speech
    uses: int  # in WordNet's tagged corpus
    capitalised: bool
    topic: int  # WordNet's lexicographer file, such as 13 for food
    gloss: str
    synonyms: tuple[str, ...]  # as WordNet spells them, with the word among them
    pointers: tuple[str, ...]  # to other senses: four fields each

    @property
    def is_one_of_a_kind(self) -> bool:
        """A particular person, place or thing."""
        return "@i" in self.pointers


class WordNet:
    def __init__(self, folder: Path) -> None:
        self._synsets = {
            (part, line[:8]): line
            for part in set(_PARTS.values())
            for line in (folder / f"data.{part}").read_text("utf-8").splitlines()
        }
        self._senses: dict[str, list[Sense]] = defaultdict(list)
        self._open: dict[str, list[Sense]] = defaultdict(list)
        for line in (folder / "index.sense").read_text("utf-8").splitlines():
            key, offset, rank, uses = line.split()
            word, _, code = key.partition("%")
            part = _PARTS[code[0]]
            head, _, gloss = self._synsets[part, offset].partition("|")
            fields = head.split()
            spellings = _spellings(fields)
            start = 5 + 2 * len(spellings)
            pointers = tuple(fields[start : start + 4 * int(fields[start - 1])])
            capitalised, topic = word not in spellings, int(fields[1])
            sense = Sense(
                part, int(rank), int(uses), capitalised, topic, gloss, spellings, pointers
            )
            if word.isalpha():
                self._senses[word].append(sense)
            else:
                self._open[re.sub("[-_]", "", word)].append(sense)
        self.compounds = set(self._open)  # spelt with a hyphen or a space, here closed up

    def senses(self, word: str) -> list[Sense]:
        """The senses of the lower-case word, most used first."""
        found = [sense for sense in self._senses.get(word, ()) if not sense.capitalised]
        return sorted(found, key=lambda sense: (-sense.uses, sense.rank, sense.part != "noun"))

    def is_name(self, word: str) -> bool:
        return any(sense.capitalised for sense in self._senses.get(word, ()))

    def senses_spelt_otherwise(self, word: str) -> list[Sense]:
        """Those that WordNet spells with a hyphen, a space or a capital, such as "boo-boo"."""
        found = [sense for sense in self._open.get(word, ()) if not sense.capitalised]
        found += [sense for sense in self._senses.get(word, ()) if sense.capitalised]
        return [sense for sense in found if not sense.is_one_of_a_kind]

    def linked(self, sense: Sense, *symbols: str) -> list[str]:
        """The first word of each sense that this one points to, such as its kind for "@"."""
        links = zip(*(sense.pointers[start::4] for start in range(3)), strict=True)
        return [
            _spellings(self._synsets[_LETTERS[part], offset].split())[0]
            for symbol, offset, part in links
            if symbol in symbols
        ]


def _spellings(fields: list[str]) -> tuple[str, ...]:
    return tuple(f.partition("(")[0] for f in fields[4 : 4 + 2 * int(fields[3], 16) : 2])
