"""Where a screenshot's answers go, its count, and what answering a doubt does."""

import pytest

from puzzle_core.base.dates import days_after
from puzzle_core.base.days import today
from puzzle_core.base.errors import InputError
from puzzle_core.pictures.readings import Doubt
from puzzle_core.saved.games import BeeGame
from puzzle_core.saved.records import Saved
from puzzle_core.service.pictures.reading import Shown, place
from puzzle_core.service.workspace import Workspace
from puzzle_core.wordle.rules import Row
from tests.unit.pictures.helpers import settle

DAY, PAST = "2025-03-04", "2025-03-01"
CRANE, MOIST, SLATE = Row("crane", "bybgb"), Row("moist", "bgbbb"), Row("slate", "bbbbb")
BOARD = Shown("wordle", [CRANE, MOIST])
BEE = Shown("bee", (), "tfimory", ["fort", "trim"])


def placed(shown, saved, opened=DAY):
    return place(Workspace(saved), shown, {shown.kind: opened})


def test_the_count_is_checked_against_all_the_words_of_the_game():
    saved = Saved(bee={DAY: BeeGame("mytrifo", "t", ("riot", "fort"))})
    assert placed(BEE._replace(total=3), saved).miscount is None
    assert "4 words, but Word Nudge has 3" in placed(BEE._replace(total=4), saved).miscount


def test_answers_go_to_the_day_on_which_their_hive_was_played():
    answers, day = BEE._replace(answers=True), days_after(today("bee"), -3)
    assert placed(answers, Saved()).lesson.puzzle.date == days_after(today("bee"), -1)
    lesson = placed(answers, Saved(bee={day: BeeGame("tmyrifo")})).lesson
    assert (lesson.id, lesson.puzzle.answers) == (f"{day}/tfimory", "fort trim")


def test_a_row_is_fixed_by_a_choice_or_by_typing_its_word():
    doubt = Doubt("row", "", "crane:bybgb", ("crone:bybgy",), row=1)
    assert settle(BOARD, doubt, "crane:bybgb").rows == BOARD.rows
    assert settle(BOARD, doubt, "crone:bybgy").rows == [Row("crone", "bybgy"), MOIST]
    assert settle(BOARD, doubt, " Crony ").rows == [Row("crony", "bybgb"), MOIST]
    with pytest.raises(InputError):
        settle(BOARD, doubt, "cron")


def test_a_word_is_confirmed_changed_or_left_out():
    doubt = Doubt("word", "", "fort")
    for text, words in {"fort": ["fort", "trim"], "Foot": ["foot", "trim"], "": ["trim"]}.items():
        assert settle(BEE, doubt, text).words == words
    with pytest.raises(InputError, match="isn't in the hive"):
        settle(BEE, doubt, "fret")


def test_fixed_letters_drop_the_words_that_were_read_with_the_wrong_ones():
    fixed = settle(BEE, Doubt("letters", "", "tfimory"), "tpimory")
    assert (fixed.letters, fixed.words) == ("timopry", ["trim"])
