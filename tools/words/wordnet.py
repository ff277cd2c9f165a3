"""What WordNet's database files say about single words."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

_PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}


@dataclass(frozen=True)
class Sense:
    part: str
    rank: int  # 1 is the word's main sense in this part of speech
    uses: int  # in WordNet's tagged corpus
    capitalised: bool
    topic: int  # WordNet's lexicographer file, such as 13 for food
    gloss: str


class WordNet:
    def __init__(self, folder: Path) -> None:
        synsets = {
            (part, line[:8]): line
            for part in set(_PARTS.values())
            for line in (folder / f"data.{part}").read_text("utf-8").splitlines()
        }
        self._senses: dict[str, list[Sense]] = defaultdict(list)
        self.compounds: set[str] = set()  # spelt with a hyphen or a space, here closed up
        for line in (folder / "index.sense").read_text("utf-8").splitlines():
            key, offset, rank, uses = line.split()
            word, _, code = key.partition("%")
            if not word.isalpha():
                self.compounds.add(re.sub("[-_]", "", word))
                continue
            part = _PARTS[code[0]]
            head, _, gloss = synsets[part, offset].partition("|")
            fields = head.split()
            spellings = [f.partition("(")[0] for f in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
            self._senses[word].append(
                Sense(part, int(rank), int(uses), word not in spellings, int(fields[1]), gloss)
            )

    def senses(self, word: str) -> list[Sense]:
        """The senses of the lower-case word, most used first."""
        found = [sense for sense in self._senses.get(word, ()) if not sense.capitalised]
        return sorted(found, key=lambda sense: (-sense.uses, sense.rank, sense.part != "noun"))

    def is_name(self, word: str) -> bool:
        return any(sense.capitalised for sense in self._senses.get(word, ()))
