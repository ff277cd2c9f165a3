"""The words of one game: what may be guessed, and how likely each is to be the answer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property

from ..base.errors import InputError
from ..words import data
from .bits import Index, WordSet
from .rules import DEFAULT_LENGTH, LENGTHS, Row

FULL_WEIGHT = 10_000  # of a word on the original list of answers


@dataclass(frozen=True, eq=False)
class Lexicon:
    index: Index  # every accepted guess, the familiar ones first
    weights: dict[str, int]  # of the possible answers; whole numbers, so that every machine agrees
    withheld: frozenset[str]  # counted when they fit, but never shown or suggested
    numbers: dict[str, int]  # each word's place in the index
    standard: bool = False  # the Times' own list, to which history and the shipped openers apply
    played: dict[str, str] = field(default_factory=dict)  # past answers, with their last date

    @classmethod
    def of(
        cls, words: Sequence[str], weights: dict[str, int], keep: Iterable[str] = ()
    ) -> "Lexicon":
        numbers = {word: number for number, word in enumerate(words)}
        withheld = data.slurs().intersection(numbers).difference(keep)
        return cls(Index(words), weights, withheld, numbers)

    @property
    def length(self) -> int:
        return len(self.index.words[0])

    @cached_property
    def offered(self) -> WordSet:
        return self.index.everything ^ self._set_of(self.withheld)

    @cached_property
    def answers(self) -> WordSet:
        if len(self.weights) == len(self.numbers):
            return self.index.everything
        return self._set_of(self.weights)

    def fitting(self, rows: Iterable[Row]) -> WordSet:
        """The possible answers that give exactly these rows."""
        fit = self.answers
        for row in rows:
            fit &= self.index.fitting(row)
        return fit

    def _set_of(self, words: Iterable[str]) -> WordSet:
        return sum(1 << self.numbers[word] for word in words)


@cache
def standard_lexicon() -> Lexicon:
    fields = data.read("wordle.txt").split()
    words = fields[::2]
    base = Lexicon.of(words, dict(zip(words, map(int, fields[1::2]), strict=True)))
    return replace(base, standard=True)


def lexicon_for(
    answers: Sequence[str] = (), guesses: Sequence[str] = (), length: int = DEFAULT_LENGTH
) -> Lexicon:
    """The standard words, or a clone's. Its answers are equally likely, and all may be guessed."""
    check_length(length)
    own = {*answers, *guesses}
    standard = standard_lexicon()
    if not own:
        if length != DEFAULT_LENGTH:
            raise InputError(f"Words of {length} letters need a word list of your own.")
        return standard
    if any(len(word) != length for word in own):
        raise InputError(f"The word lists hold words that do not have {length} letters.")
    english = 2 * len(own & standard.numbers.keys()) >= len(own)
    if english and not guesses:
        own.update(standard.numbers)
    unfamiliar = len(standard.numbers)
    words = sorted(own, key=lambda word: (standard.numbers.get(word, unfamiliar), word))
    if english and not answers:
        return Lexicon.of(words, {word: standard.weights.get(word, 1) for word in words})
    return Lexicon.of(words, dict.fromkeys(answers or words, FULL_WEIGHT), keep=answers)


def check_length(length: int) -> None:
    if length not in LENGTHS:
        raise InputError(f"Words can have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {length}.")
