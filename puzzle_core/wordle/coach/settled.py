"""The colors that earlier rows settle for the next one, so that its tiles can come colored."""

from collections.abc import Sequence
from typing import NamedTuple

from ..position import Board
from ..rules import GREEN, GREY, YELLOW, Row, score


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


def settled_on(board: Board, word: str = "") -> Settled:
    """Given the next `word`, also the marks on which all the words that fit agree.

    Those come from the word list, and so can spoil the answer.
    """
    settled = settled_by(() if board.solved else board.rows, board.rules.length)
    if word and not board.solved:
        index = board.lexicon.index
        groups = filter(None, index.split(word, board.fitting_set))
        outcomes = [score(word, index.words[group.bit_length() - 1]) for group in groups]
        for place, marks in enumerate(zip(*outcomes, strict=True)):
            if len(set(marks)) == 1:
                settled.once[place][word[place]] = settled.repeated[place][word[place]] = marks[0]
    return settled
