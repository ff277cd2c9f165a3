import random
import re

import pytest

from puzzle_core.base.jobs import finish
from puzzle_core.wordle.coach.advice import advise, compare
from puzzle_core.wordle.coach.check import check_word
from puzzle_core.wordle.coach.leaves import likely_left
from puzzle_core.wordle.lexicon import lexicon_for
from puzzle_core.wordle.rules import hard_mode_breach, score
from puzzle_core.wordle.search.colourings import colourings_of
from puzzle_core.wordle.search.engine import Engine
from tests.unit.helpers import position


def suggestions(game, opener="", everyday=False):
    return finish(advise(Engine(everyday), game, opener)).suggestions


def test_a_trap_gets_a_word_that_only_tests_letters():
    best, *others = suggestions(position("crane:bgbbb grill:bgggg"))
    assert (best.chance, best.labels[0]) == (0, "Best guess")
    assert best.groups >= 4
    assert "Best chance to win now" in [label for other in others for label in other.labels]


def test_the_likeliest_word_is_added_only_for_a_better_chance_that_shows():
    wide, narrow = position("vivid:bbbbb"), position("crane:bbbbb crane:bbbbb light:bgggg")
    assert wide.likely[0] not in [suggestion.word for suggestion in suggestions(wide)]
    assert (len(suggestions(wide)), len(suggestions(narrow))) == (5, 6)
    assert suggestions(narrow)[-1].word == narrow.likely[0]


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ("frost:bbbbb cumin:ybbbb decay:bbyyb slack:bgggg", "The only likely word"),
        ("frost:bbbbb cumin:ybbbb decay:bbyyb", "Could win now"),
        ("fuzzy:bbbbb " * 4 + "crane:bgbbb", "The last row"),
        ("frost:bbbbb cumin:ybbbb decay:bbyyb black:bbggg", "The only word that fits"),
        ("crane:bbbbb " * 3 + "light:bgggg", "Safer than"),
        ("", "likely words"),
    ],
)
def test_one_reason_leads(rows, reason):
    assert reason in suggestions(position(rows), everyday=True)[0].reason


def test_counts_for_people_are_of_likely_words():
    game = position("crane:bybyb")
    for guess in random.Random(1).sample(game.lexicon.index.words[:3000], 10):
        marks = [score(guess, word) for word in game.likely if word != guess]
        leaves = likely_left(game, guess, colourings_of(game, guess))
        assert leaves.worst == max(map(marks.count, marks))
        assert 1 <= leaves.average <= leaves.worst + 1e-9
    best = suggestions(game)[0]
    told = int(re.search(r"(\d+) at worst", " ".join(best.figures))[1])
    assert told < best.worst_left


def test_an_obscure_word_is_labelled():
    game = position(lexicon=lexicon_for(["aahed", "about"]))
    assert [(s.word, "Obscure word" in s.labels) for s in suggestions(game)] == [
        ("about", False),
        ("aahed", True),
    ]


def test_a_first_ranking_comes_before_the_search_and_says_nothing_of_risk():
    job = advise(Engine(), position("mamma:bbbbb"))
    first = next(progress.so_far for progress in job if progress.so_far)
    assert len(first.suggestions) == 5
    assert not any("los" in figure for s in first.suggestions for figure in s.figures)


def test_risk_is_told_as_it_is():
    last = suggestions(position("fuzzy:bbbbb " * 4 + "crane:bgbbb"))[0]
    assert last.risk == pytest.approx(1 - last.chance)
    assert any("risk of losing" in figure for figure in last.figures)
    safe = suggestions(position("frost:bbbbb cumin:ybbbb decay:bbyyb"))[0]
    assert any("can't lose" in figure for figure in safe.figures)


def test_own_opener_and_comparison():
    first = suggestions(position(), "adieu")[0]
    assert (first.word, first.labels) == ("adieu", ["Your opener"])
    assert "more guesses" in finish(compare(Engine(), position("crane:bybyb"), "mamma")).message


def test_an_illegal_word_is_never_as_good_as_the_best():
    probe = suggestions(position("crane:bgbbb grill:bgggg"))[0].word
    message = finish(
        compare(Engine(), position("crane:bgbbb grill:bgggg", hard=True), probe)
    ).message
    assert "illegal" in message
    assert "as good as" not in message


def test_advice_after_an_illegal_word_obeys_every_row():
    game = position("crane:bgybb moist:bbbbb", hard=True)
    assert not any(hard_mode_breach(s.word, game.rows[0]) for s in suggestions(game))


def test_a_check_names_what_is_wrong_with_a_word():
    game = position("crane:bybyb")
    assert check_word(position(), "zzzzz") == "ZZZZZ is not in the word list."
    assert check_word(game, "rhino") == "RHINO doesn't fit: N can't be fourth."
    assert check_word(game, "thorn") == "THORN fits every clue."
    own = position(lexicon=lexicon_for(["about", "other"]))
    assert "not in the list of answers" in check_word(own, "crane")
