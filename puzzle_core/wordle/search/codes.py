"""A guess's marks against many answers at once, as an array of numbers.

Feedback splits by letter, so that array is a sum of a few cached integers, in which each answer has
a lane of one or two bytes.
"""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from ..bits import Lazy, colours, spots_of
from ..rules import GREEN, GREY, YELLOW

WON = 0  # the code of all green
_KEPT_BYTES = 4_000_000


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
    """For each of a letter's spots in an answer: its marks in base 3 (green, yellow, gray)."""
    shown = (colours(in_guess, in_answer) for in_answer in range(1 << length))
    codes = (2 * _base_3(in_guess ^ green) - _base_3(yellow) for green, yellow in shown)
    return bytes(code >> 8 * byte & 255 for code in codes).ljust(256)


@cache
def _base_3(spots: int) -> int:
    return int(f"{spots:b}", 3)
