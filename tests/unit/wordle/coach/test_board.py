from dataclasses import replace

import pytest

from puzzle_core.wordle.coach.state import describe_board
from tests.unit.helpers import position

from .small import small

WORDS = replace(
    small("grate grave", "crane", rare="drake brake urare arame"),
    uncommon=frozenset({"drake", "brake"}),
)


@pytest.mark.parametrize(
    ("rows", "status", "summary"),
    [
        ("", "playing", "6 words fit, 2 likely."),
        ("grove:ggbbg", "playing", "1 word fits."),
        ("grade:gggbg", "playing", "2 words fit."),
        ("grade:bggyg", "playing", "1 word fits, and it is a long shot."),
        ("crake:bgggg", "playing", "2 words fit, all long shots."),
        ("frame:bgggg", "playing", "1 word fits, and it is very obscure."),
        ("grike:bgbbg", "playing", "2 words fit, all very obscure."),
        ("crane:bggbg grate:ggggg", "solved", "Solved in 2."),
        ("jazzy:ggggb", "stuck", "No word fits."),
        ("puppy:bbbbb " * 5 + "grade:gggbg", "lost", "Out of rows. 2 words fit."),
    ],
)
def test_a_summary(rows, status, summary):
    board = describe_board(position(rows, lexicon=WORDS))
    assert (board.status, board.summary) == (status, summary)


def test_a_withheld_word_is_counted():
    board = describe_board(position(lexicon=replace(WORDS, withheld=frozenset({"urare"}))))
    assert (board.remaining, board.withheld) == (6, 1)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("grade:gggbb", "Row 1: make E green. That leaves 2 likely words."),
        ("crake:bgggb", "Row 1: make E green. That leaves 2 long shots."),
        ("erase:bggbb", "Row 1: make the second E green. That leaves 2 likely words."),
        ("grate:ggggb", "Row 1: make E green. That wins."),
    ],
)
def test_a_repair_names_its_tile_and_what_it_leaves(rows, message):
    repairs = describe_board(position(rows, lexicon=WORDS)).repairs
    assert message in [repair.message for repair in repairs]
