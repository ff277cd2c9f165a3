"""The words left, sorted by the colours that each would give a guess."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..lexicon import Lexicon
from ..position import Position
from ..rules import GREEN
from ..search.codes import marks_against, marks_from


class ColourGroup(NamedTuple):
    marks: str
    words: list[str]
    preview: int  # how many of the first words may be shown before the person asks for them all

    @property
    def wins(self) -> bool:
        return set(self.marks) == {GREEN}


class Split(NamedTuple):
    word: str
    groups: list[ColourGroup]


def in_play(position: Position) -> list[str]:
    """The words that reasons count: the likely ones, or if there are none, all that fit."""
    return position.likely or list(position.candidates)


def groups_of(guess: str, words: Iterable[str], lexicon: Lexicon) -> list[ColourGroup]:
    """The largest first, and a win last. In each, vetted words lead, and shunned ones end it."""
    if not (listed := tuple(words)):
        return []
    ordered, codes = _in_order(listed, lexicon)
    by_code = defaultdict[int, list[str]](list)
    for code, word in zip(codes[guess], ordered, strict=True):
        by_code[code].append(word)
    groups = (
        ColourGroup(marks_from(code, len(guess)), each, _preview(each, lexicon))
        for code, each in by_code.items()
    )
    return sorted(groups, key=lambda group: (group.wins, -len(group.words), group.marks))


def _preview(words: list[str], lexicon: Lexicon) -> int:
    """The vetted ones, or if there are none, those that are merely obscure."""
    vetted = len(lexicon.vetted.intersection(words))
    return vetted or len(words) - len(lexicon.shunned.intersection(words))


@lru_cache(maxsize=1)
def _in_order(
    words: tuple[str, ...], lexicon: Lexicon
) -> tuple[list[str], Mapping[str, Sequence[int]]]:
    """With each guess's marks against them."""
    ordered = sorted(words, key=lambda word: (word in lexicon.shunned, word not in lexicon.vetted))
    return ordered, marks_against(ordered)
