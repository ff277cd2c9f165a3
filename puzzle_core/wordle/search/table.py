"""The answers of one search, numbered, and how any guess divides a group of them.

A guess's marks against every answer are one array. Feedback splits by letter, so that array is a
sum of a few cached integers, in which each answer has a lane of one or two bytes. A cost is the
sum, over some answers, of weight times guesses used.
"""

from array import array
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, partial
from itertools import product
from math import log
from typing import NamedTuple

from ..bits import Lazy, colours, spots_of
from ..rules import GREEN, GREY, YELLOW

Group = tuple[int, ...]  # answers by number, so the likeliest comes first

WON = 0  # the code of all green
_KEPT_BYTES = 4_000_000


class Size(NamedTuple):
    weight: int
    floor: int  # of its cost: the likeliest word comes next, and any other straight after it
    spread: int  # the cost beyond the floor grows in proportion to this


class Option(NamedTuple):
    estimate: int
    floor: int
    guess: str
    groups: tuple[Group, ...]  # of three answers or more; smaller ones cost their floor
    beyond: list[int]  # what each of them is estimated to cost over its floor


class Stakes(NamedTuple):
    """How much lost words count for."""

    least: int  # added to each one's weight
    times: int

    def of(self, weight: int, words: int) -> int:
        return self.times * (weight + self.least * words)


class Table:
    def __init__(self, weights: Mapping[str, int], hard: bool, stakes: Stakes) -> None:
        """`weights` come heaviest first."""
        self.stakes = stakes
        self.words, self.weights, self.hard = list(weights), list(weights.values()), hard
        self.everything: Group = tuple(range(len(weights)))
        # Neither cache refers to the table, so that its memory is freed as soon as it is dropped.
        self.marks = marks_against(self.words)
        self.sizes = Lazy(partial(_size_of, self.weights))
        self._growth = _growth(len(self.words[0]), hard)

    def split(self, guess: str, answers: Group) -> dict[int, list[int]]:
        """The answers left by each colouring but all green."""
        marks, groups = self.marks[guess], defaultdict(list)
        for answer in answers:
            groups[marks[answer]].append(answer)
        groups.pop(WON, None)
        return groups

    def option(self, guess: str, answers: Group) -> Option:
        weights, sizes = self.weights, self.sizes
        floor, groups, beyond = sizes[answers].weight, [], []
        for marks, members in self.split(guess, answers).items():
            if len(members) == 1:
                floor += weights[members[0]]
            elif len(members) == 2:
                floor += weights[members[0]] + 2 * weights[members[1]]
            else:
                groups.append(group := tuple(members))
                _, least, spread = sizes[group]
                floor += least
                beyond.append(spread * self._growth[marks] // 1000)
        return Option(floor + sum(beyond), floor, guess, tuple(groups), beyond)

    def weight_of(self, answers: Group) -> int:
        return sum(map(self.weights.__getitem__, answers))

    def stake_of(self, lost: Group) -> int:
        return self.stakes.of(self.weight_of(lost), len(lost))


def marks_against(words: list[str]) -> Lazy[str, Sequence[int]]:
    """For any guess, a number for each of these answers: equal where the marks are."""
    length, joined = len(words[0]), "".join(words)
    lane, kind = (1, "B") if 3**length < 256 else (2, "H")
    size, room = len(words) * lane, _KEPT_BYTES // (len(words) * lane + 100)
    in_answers = defaultdict[str, bytearray](lambda: bytearray(len(words)))
    for place in range(length):
        for number, letter in enumerate(joined[place::length]):
            in_answers[letter][number] |= 1 << place

    def of_letter(key: tuple[str, int]) -> int:
        (letter, in_guess), lanes = key, bytearray(size)
        for byte in range(lane):
            lanes[byte::lane] = in_answers[letter].translate(_codes(in_guess, length, byte))
        return int.from_bytes(lanes, "little")

    def of_guess(guess: str) -> Sequence[int]:
        lanes = sum(map(by_letter.__getitem__, spots_of(guess).items()))
        return array(kind, lanes.to_bytes(size, "little"))

    by_letter = Lazy(of_letter, max(room, 100))
    return Lazy(of_guess, room)


@cache
def marks_from(code: int, length: int) -> str:
    """The marks that a number from `marks_against` stands for."""
    return "".join((GREEN, YELLOW, GREY)[code // 3**place % 3] for place in range(length))


@cache
def _codes(in_guess: int, length: int, byte: int) -> bytes:
    """For each of a letter's spots in an answer: its marks in base 3 (green, yellow, grey)."""
    shown = (colours(in_guess, in_answer) for in_answer in range(1 << length))
    codes = (2 * _base_3(in_guess ^ green) - _base_3(yellow) for green, yellow in shown)
    return bytes(code >> 8 * byte & 255 for code in codes).ljust(256)


@cache
def _base_3(spots: int) -> int:
    return int(f"{spots:b}", 3)


def _size_of(weights: list[int], answers: Group) -> Size:
    weight, heaviest = sum(map(weights.__getitem__, answers)), weights[answers[0]]
    return Size(weight, 2 * weight - heaviest, weight * _spread(4 * weight // heaviest) // 1000)


@cache
def _spread(quarter_words: int) -> int:
    """The guesses needed grow a little faster than the logarithm of the words left."""
    logarithm = max(0.0, log(quarter_words / 8))
    return round(logarithm * (800 + 110 * logarithm))


@cache
def _growth(length: int, hard: bool) -> list[int]:
    """By colouring. In hard mode, the more that it pins down, the less the next guess can test."""
    pinned = map(sum, product((3, 2, 0), repeat=length))
    return [125 + hard * 2600 * pins**4 // (3 * length) ** 4 for pins in pinned]
