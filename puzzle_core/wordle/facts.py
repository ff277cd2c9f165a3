"""What rows say about the answer, one plain fact at a time."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from ..base.text import listed
from .rules import GREEN, GREY, ORDINALS, YELLOW, Row, copies_of


class Fact(NamedTuple):
    kind: Literal["at", "not at", "at least", "at most"]
    letter: str
    number: int  # a place from 0, or a count

    def holds_for(self, word: str) -> bool:
        if self.kind in ("at", "not at"):
            return (word[self.number] == self.letter) == (self.kind == "at")
        count = word.count(self.letter)
        return count >= self.number if self.kind == "at least" else count <= self.number

    def contradicts(self, other: "Fact") -> bool:
        if self.kind == other.kind == "at":
            return self.number == other.number and self.letter != other.letter
        if self.letter != other.letter:
            return False
        if (self.kind, other.kind) == ("at least", "at most"):
            return self.number > other.number
        return (self.kind, other.kind) == ("at", "not at") and self.number == other.number

    def __str__(self) -> str:
        letter = self.letter.upper()
        if self.kind in ("at", "not at"):
            verb = "must" if self.kind == "at" else "can't"
            return f"{letter} {verb} be {ORDINALS[self.number]}"
        if self.kind == "at least":
            return f"the answer has {copies_of(self.letter, self.number)}"
        if self.number == 0:
            return f"there's no {letter}"
        if self.number == 1:
            return f"there's only one {letter}"
        return f"there are only {copies_of(self.letter, self.number)}"


def facts_of(row: Row) -> Iterator[Fact]:
    for letter in dict.fromkeys(row.word):
        marks = _marks_of(letter, row)
        found = sum(mark != GREY for mark in marks.values())
        for place, mark in marks.items():
            if found:
                yield Fact("at" if mark == GREEN else "not at", letter, place)
        if found:
            yield Fact("at least", letter, found)
        if found < len(marks):
            yield Fact("at most", letter, found)


def broken_facts(word: str, rows: Iterable[Row]) -> list[Fact]:
    broken = [fact for row in rows for fact in facts_of(row) if not fact.holds_for(word)]
    # "E must be fifth" already says that the answer has an E.
    placed = {Fact("at least", fact.letter, 1) for fact in broken if fact.kind == "at"}
    return [fact for fact in dict.fromkeys(broken) if fact not in placed]


def in_words(facts: Iterable[Fact]) -> str:
    """The two plainest, with letters that are alike named together: "the answer has A and D"."""
    present, absent, others = [], [], []
    for fact in facts:
        if fact.kind == "at least":
            present.append(copies_of(fact.letter, fact.number))
        elif fact.kind == "at most" and not fact.number:
            absent.append(fact.letter.upper())
        else:
            others.append(str(fact))
    clauses = [f"the answer has {listed(present)}"] if present else []
    clauses += [f"there's no {listed(absent, 'or')}"] if absent else []
    return ", and ".join([*clauses, *others][:2])


def why_impossible(row: Row) -> str | None:
    """Why no string of letters at all could give these marks."""
    for letter in dict.fromkeys(row.word):
        marks = "".join(_marks_of(letter, row).values()).replace(GREEN, "")
        if GREY + YELLOW in marks:
            return f"the yellow goes to the first {letter.upper()}"
        open_places = len(row.marks) - row.marks.count(GREEN) - len(marks)
        if marks.count(YELLOW) > open_places:
            return f"the yellow {letter.upper()} has nowhere else to go"
    return None


def with_yellows_first(row: Row) -> str:
    """The same counts of each letter, marked in the order that the game would use."""
    marks = list(row.marks)
    for letter in set(row.word):
        loose = {place: mark for place, mark in _marks_of(letter, row).items() if mark != GREEN}
        for place, mark in zip(loose, sorted(loose.values(), key=GREY.__eq__), strict=True):
            marks[place] = mark
    return "".join(marks)


def _marks_of(letter: str, row: Row) -> dict[int, str]:
    return {place: row.marks[place] for place, ours in enumerate(row.word) if ours == letter}
