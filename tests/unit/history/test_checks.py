"""An import beside the history that is already known."""

import pytest

from puzzle_core import InputError
from puzzle_core.base.dates import days_after
from puzzle_core.bee.past import PastHive
from puzzle_core.history.checks import agreeing, check_history
from puzzle_core.saved.past import History
from puzzle_core.wordle.past import FIRST_PUZZLE, PastAnswer

DAYS = [PastAnswer(days_after(FIRST_PUZZLE, n), f"word{n}") for n in range(40)]
KNOWN = History(DAYS[:20], [PastHive("2024-03-15", "tfimory", "fifty foot")])


def changed(count):
    return History([day._replace(word="other") for day in DAYS[:count]] + DAYS[count:])


def test_what_agrees_or_is_new_is_taken_whole():
    found = History(DAYS[10:], [*KNOWN.bee, PastHive("", "tfimory", "foot")])
    assert agreeing(found, KNOWN) == found


def test_the_odd_changed_answer_is_skipped():
    found = agreeing(changed(1), KNOWN)
    assert (found.wordle, len(found.skipped)) == (DAYS[1:], 1)


@pytest.mark.parametrize(
    ("found", "message"),
    [
        (changed(2), "Wordle history on 2 of the 20 days they share, such as Jun 19, 2021"),
        (History(changed(1).wordle[:1]), "on 1 of the 1 day"),
        (History(bee=[KNOWN.bee[0]._replace(letters="fimorty")]), "Spelling Bee history"),
        (History(bee=[KNOWN.bee[0]._replace(answers="foot")]), "Spelling Bee history"),
    ],
)
def test_a_contradiction_is_refused_and_gives_no_answer_away(found, message):
    with pytest.raises(InputError, match=message) as refusal:
        agreeing(found, KNOWN)
    assert "word0" not in str(refusal.value)


def test_undated_answers_need_days_that_the_known_history_lacks(monkeypatch):
    monkeypatch.setattr("puzzle_core.history.checks.today", lambda game: DAYS[22].date)
    undated = [day._replace(date="") for day in DAYS]
    assert len(agreeing(History(undated[:25]), KNOWN)) == 25
    with pytest.raises(InputError, match="It has 6 new words"):
        agreeing(History(undated[:26]), KNOWN)


def test_the_total_of_several_files_is_checked():
    with pytest.raises(InputError, match="100,000 entries"):
        check_history(History([PastAnswer("", "crane")] * 100_001))
