import pytest

from puzzle_core.wordle.coach.hints.ladder import Hint, Ladder
from puzzle_core.wordle.coach.hints.opened import since
from tests.unit.helpers import position

from ..small import IGHT, small

WORDS = small(IGHT, "films")


@pytest.mark.parametrize(
    ("hint", "answer", "note"),
    [
        (Hint("clue", "", word="fight"), None, "You played it."),
        (Hint("clue", "", word="might"), None, "It still fits."),
        (Hint("clue", "", word="sight"), None, "It no longer fits."),
        (Hint("clue", "", word="films"), None, "That was for an earlier row."),
        (Hint("clue", "", word="might"), "might", ""),
        (Hint("word", "", word="sight"), None, ""),
        (Hint("fact", "", ".ight"), None, ""),
        (Hint("fact", "", "[mn].*"), None, "Later rows make this doubtful."),
        (Hint("fact", "", "[mn].*"), "might", ""),
    ],
)
def test_what_later_rows_make_of_a_hint(hint, answer, note):
    now = position("light:bgggg fight:bgggg sassy:bbbbb", lexicon=WORDS)
    assert since(hint, Ladder(now.before(1), [answer] if answer else []), now) == note
