"""How a word that the person lacks is related to one that they found: its kin."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ...words.stems import inflected_from


class Kinship(NamedTuple):
    holds: Callable[[str, str], bool]  # of the word, and the one that the person has
    one: str  # what a word does, with a place for its relative
    many: str


class Kin(NamedTuple):
    kind: Kinship
    relative: str

    @property
    def link(self) -> str:
        """Such as "from TEETH"."""
        return " ".join(self.kind.one.format(self.relative.upper()).split()[-2:])


def _grows(word: str, had: str) -> bool:
    return len(word) > len(had) and (had in word or had in inflected_from(word))


def _is_anagram(word: str, had: str) -> bool:
    return len(word) == len(had) and sorted(word) == sorted(had)


def _is_one_away(word: str, had: str) -> bool:
    """A letter is changed, added or dropped."""
    if len(word) == len(had):
        return sum(map(str.__ne__, word, had)) == 1
    short, long = sorted((word, had), key=len)
    return len(long) == len(short) + 1 and any(
        long[:place] + long[place + 1 :] == short for place in range(len(long))
    )


# The plainest first.
KINSHIPS = (
    Kinship(_grows, "grows from {}", "grow from {}"),
    Kinship(lambda word, had: word in had, "is hidden in {}", "are hidden in {}"),
    Kinship(_is_anagram, "is an anagram of {}", "are anagrams of {}"),
    Kinship(_is_one_away, "is one letter away from {}", "are one letter away from {}"),
)


def kin_of(word: str, found: Iterable[str]) -> Kin | None:
    """Of several relatives of one kind, the nearest in length."""
    others = sorted(set(found) - {word}, key=lambda had: (abs(len(had) - len(word)), had))
    kin = (Kin(kind, had) for kind in KINSHIPS for had in others if kind.holds(word, had))
    return next(kin, None)
