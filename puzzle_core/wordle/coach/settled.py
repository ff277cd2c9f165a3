"""The colours that earlier rows settle for the next one, before its word is known."""

from collections.abc import Sequence
from typing import NamedTuple

from ..rules import GREEN, GREY, YELLOW, Row


class Settled(NamedTuple):
    """For each place, the mark that a letter is sure to get there."""

    once: list[dict[str, str]]  # if the word has that letter only once
    repeated: list[dict[str, str]]


def settled_by(rows: Sequence[Row], length: int) -> Settled:
    tiles = [tile for row in rows for tile in zip(row.word, row.marks, strict=True)]
    present = sorted({letter for letter, mark in tiles if mark != GREY})
    absent = {letter: GREY for letter, _ in tiles if letter not in present}
    settled = Settled([], [])
    for place in range(length):
        here = [(row.word[place], row.marks[place]) for row in rows]
        green = {letter: GREEN for letter, mark in here if mark == GREEN}
        elsewhere = {letter: YELLOW for letter in present if green or letter in dict(here)}
        settled.once.append(absent | elsewhere | green)
        # Another copy may take the yellow.
        settled.repeated.append(absent | green)
    return settled
