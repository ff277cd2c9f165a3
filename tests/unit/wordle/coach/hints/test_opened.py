import pytest

from puzzle_core.wordle.coach.hints.tokens import since
from puzzle_core.wordle.coach.hints.ladder import Rung
from tests.unit.helpers import position

from ..small import IGHT, small

WORDS = small(IGHT, "films")


@pytest.mark.parametrize(
    ("rung", "answer", "note"),
    [
        (Rung("clue", "", word="fight"), None, "You played it."),
        (Rung("clue", "", word="might"), None, "It still fits."),
        (Rung("clue", "", word="sight"), None, "It no longer fits."),
        (Rung("clue", "", word="films"), None, "Its moment has passed."),
        (Rung("clue", "", word="might"), "might", ""),
        (Rung("word", "", word="sight"), None, ""),
        (Rung("fact", "", ".ight"), None, ""),
        (Rung("fact", "", "[mn].*"), None, "Later rows have put this in doubt."),
        (Rung("fact", "", "[mn].*"), "might", ""),
    ],
)
def test_what_later_rows_make_of_a_rung(rung, answer, note):
    now = position("light:bgggg fight:bgggg sassy:bbbbb", lexicon=WORDS)
    assert since(rung, now.before(1), now, answer) == note
