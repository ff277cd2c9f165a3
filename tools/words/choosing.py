"""Puts a word's WordNet senses in order, with the everyday one first."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence

from .embeddings import Embeddings
from .trimming import gloss_of
from .wordnet import Sense

_CONSIDERED = 8  # senses of a word, besides the first of each part of speech
# Added to the likeness of word and gloss, which is about 0.2 to 0.6. The sizes are those that best
# pick out the senses that the written clues are about.
_PER_LOG_USES = 0.06
_PER_LOG_RANK = -0.015
_VERB = -0.07
_TANGIBLE = 0.08
_JARGON = -0.1  # a gloss that opens with its field, such as "(botany)"
_TANGIBLE_TOPICS = (5, 6, 8, 13, 20)  # animals, things made, the body, food, plants
_SAME_SENSE = 0.35  # the likeness of two texts that say one thing


class Chooser:
    """Compares words with their glosses. WordNet's own order stands for any other word."""

    def __init__(
        self, senses: Mapping[str, Sequence[Sense]], written: Mapping[str, Sequence[str]]
    ) -> None:
        self._senses = {word: _shortlist(each) for word, each in senses.items() if len(each) > 1}
        texts = [_text(word, sense) for word, each in self._senses.items() for sense in each]
        clues = [clue for word in self._senses for clue in written.get(word, ())]
        self._embeddings = Embeddings([*self._senses, *texts, *clues])

    def ordered(self, word: str, senses: Sequence[Sense]) -> list[Sense]:
        if word not in self._senses:
            return list(senses)
        return sorted(self._senses[word], key=lambda sense: -self._score(word, sense))

    def nearest(self, word: str, clue: str) -> Sense:
        """The sense that a written clue is about."""
        return max(self._senses[word], key=lambda sense: self._likeness(clue, word, sense))

    def other_than(self, word: str, clues: Iterable[str]) -> list[Sense]:
        """In order, the senses that these written clues do not cover."""
        left = self.ordered(word, ())
        for clue in clues if left else ():
            nearest = self.nearest(word, clue)
            left = [s for s in left if s != nearest and self._likeness(clue, word, s) < _SAME_SENSE]
        return left

    def _score(self, word: str, sense: Sense) -> float:
        return (
            self._likeness(word, word, sense)
            + _PER_LOG_USES * math.log1p(sense.uses)
            + _PER_LOG_RANK * math.log(sense.rank)
            + _VERB * (sense.part == "verb")
            + _TANGIBLE * (sense.topic in _TANGIBLE_TOPICS)
            + _JARGON * sense.gloss.lstrip().startswith("(")
        )

    def _likeness(self, text: str, word: str, sense: Sense) -> float:
        return self._embeddings.likeness(text, _text(word, sense))


def _shortlist(senses: Sequence[Sense]) -> list[Sense]:
    return [s for place, s in enumerate(senses) if place < _CONSIDERED or s.rank == 1]


def _text(word: str, sense: Sense) -> str:
    """A gloss that repeats the word would win for that alone."""
    return re.sub(rf"\b{word}\b", "it", gloss_of(sense))
