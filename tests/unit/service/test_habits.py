from dataclasses import replace

import pytest

from puzzle_core.service.journal.habits import Lapse, costliest, lapses
from puzzle_core.service.journal.scores import Scores, is_note
from puzzle_core.wordle.lexicon import standard_lexicon
from tests.unit.helpers import position


@pytest.mark.parametrize(
    ("rows", "guess", "better", "habits"),
    [
        ("", "fuzzy", "slate", ["opener"]),
        ("crane:bybbb", "moist", "worst", ["yellow"]),
        ("crane:bybbb", "fruit", "worst", ["place"]),
        ("crane:bgbbb", "moist", "fruit", ["green"]),
        ("crane:bybbb", "torch", "worst", ["grey"]),
        ("crane:bybbb", "short", "worst", ["past"]),
        ("crane:bybbb", "dorts", "worst", ["rare"]),
        ("crane:bgbbb grill:bgggg", "drill", "doubt", ["hasty"]),
        ("crane:bgbbb", "moist", "doubt", []),  # the better guess gives up the green too
        ("crane:bybbb", "moist", None, []),
    ],
)
def test_a_costly_guess_is_put_down_to_its_habit(rows, guess, better, habits):
    lexicon = replace(standard_lexicon(), played={"short": "2022-01-01"})
    found = lapses(position(rows, lexicon=lexicon), guess, better, 0.2)
    assert [lapse.habit for lapse in found] == habits


def test_a_guess_that_costs_next_to_nothing_is_no_lapse():
    assert lapses(position("crane:bybbb"), "moist", "worst", 0.01) == []


def test_the_costliest_habit_is_one_that_repeats():
    blunder, often = Lapse("grey", "torch", 2.0), Lapse("opener", "adieu", 0.1)
    games = [
        [often, Lapse("past", "short", 0.4)],
        [often, blunder],
        [often, Lapse("past", "", 0.5)],
    ]
    assert costliest(games) == (
        "Guessing a past answer",
        "2 times in 3 games, as with SHORT. It cost about 0.9 guesses in all.",
    )
    assert costliest(games[1:2]).name == "None so far"


def test_scores_come_back_from_their_note():
    scores = Scores(100, 0, 7, [Lapse("rare", "dorts", 1.25), Lapse("opener", "", 0.1)])
    assert is_note(str(scores))
    assert Scores.read(str(scores)) == scores
