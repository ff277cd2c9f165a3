"""The hints about one word. Each says how sure it is, and none repeats what the board shows."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from ...base.text import percent
from ...words.definitions import clues
from ...words.shapes import shape_hint
from ..facts import Fact, facts_of
from ..position import Position
from ..rules import ORDINALS

_MEANINGS = 3


class Subject(NamedTuple):
    word: str
    certain: bool = False  # the history says that it is the answer


class Nudges:
    def __init__(self, position: Position, subject: Subject) -> None:
        self._position, self._word, self._certain = position, subject.word, subject.certain
        self._facts = {fact for row in position.rows for fact in facts_of(row)}

    def steps(self) -> dict[str, str]:
        """The kinds that have something to tell, gentlest first, each with its title."""
        steps = {}
        if not self._repeats_are_shown():
            steps["repeat"] = "Does a letter repeat?"
        if self._new_letter:
            steps["letter"] = "A letter in it"
        if self._open_places:
            steps["first"] = f"The {ORDINALS[self._open_places[0]]} letter"
        for number in range(len(self._meanings)):
            steps[f"meaning{number or ''}"] = "Another meaning" if number else "A clue"
        return steps | {"word": "Show the word"}

    def text(self, kind: str) -> str:
        if kind.startswith("meaning"):
            return self._meaning(int(kind.removeprefix("meaning") or 0))
        if kind == "word":
            return f"The word is {self._word.upper()}{self._sure(self._word.__eq__)}."
        return {"repeat": self._repeat, "letter": self._letter, "first": self._place}[kind]()

    def _repeat(self) -> str:
        if self._repeats_are_shown():
            return "The board already shows whether a letter repeats."
        repeats = _has_repeat(self._word)
        sure = self._sure(lambda word: _has_repeat(word) == repeats)
        return f"{'A' if repeats else 'No'} letter repeats{sure}."

    def _letter(self) -> str:
        if not (letter := self._new_letter):
            return "It has no letter beyond those that you have found."
        return f"It has the letter {letter.upper()}{self._sure(lambda word: letter in word)}."

    def _place(self) -> str:
        if not self._open_places:
            return "The board already shows every letter in its place."
        place = self._open_places[0]
        letter = self._word[place]
        sure = self._sure(lambda word: word[place] == letter)
        return f"The {ORDINALS[place]} letter is {letter.upper()}{sure}."

    def _meaning(self, number: int) -> str:
        if not self._meanings:
            return "We have no clue for this word."
        return f"Clue: {self._meanings[number]}{self._sure(self._word.__eq__)}."

    @cached_property
    def _meanings(self) -> list[str]:
        """Its clues; or else how it is built, unless that names only letters already found."""
        if found := clues(self._word):
            return found[:_MEANINGS]
        shape = shape_hint(self._word)
        named = "".join(re.findall(r"\b[A-Z]+\b", shape)).lower()
        return [] if named and all(map(self._copies_shown, named)) else [shape]

    @cached_property
    def _new_letter(self) -> str | None:
        """The one most likely to be in the answer, but for the letter that a later rung places."""
        new = [c for c in dict.fromkeys(self._word) if not self._copies_shown(c)]
        later = [self._word[place] for place in self._open_places[:1]]
        return max(
            new, key=lambda c: (c not in later, self._chance(lambda word: c in word)), default=None
        )

    @cached_property
    def _open_places(self) -> list[int]:
        facts = self._facts
        return [place for place, c in enumerate(self._word) if Fact("at", c, place) not in facts]

    def _repeats_are_shown(self) -> bool:
        copies = [self._copies_shown(letter) for letter in set(self._word)]
        return max(copies) > 1 or sum(copies) == len(self._word)

    def _copies_shown(self, letter: str) -> int:
        facts = [fact for fact in self._facts if fact.letter == letter]
        greens = sum(fact.kind == "at" for fact in facts)
        return max([greens, *(fact.number for fact in facts if fact.kind == "at least")])

    def _sure(self, holds: Callable[[str], bool]) -> str:
        chance = 1 if self._certain else self._chance(holds)
        return ", for certain" if chance == 1 else f" ({percent(chance)} sure)"

    def _chance(self, holds: Callable[[str], bool]) -> float:
        weights = self._position.candidates
        return sum(weights[word] for word in weights if holds(word)) / self._position.total_weight


def _has_repeat(word: str) -> bool:
    return len(set(word)) < len(word)
