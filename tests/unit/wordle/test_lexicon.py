from dataclasses import replace

import pytest

from puzzle_core import solve_wordle
from puzzle_core.base.errors import InputError
from puzzle_core.wordle.lexicon import (
    FULL_WEIGHT,
    clone_lexicon,
    friend_lexicon,
    level_lexicon,
    lexicon_for,
    standard_lexicon,
)
from puzzle_core.wordle.likelihood import with_history
from puzzle_core.wordle.past import PastAnswer
from puzzle_core.words.vetted import crude_words, slurs
from tests.unit.helpers import board


def test_slurs_are_counted_but_never_offered():
    opening = board()
    assert opening.remaining > len(opening.candidates)
    assert slurs().isdisjoint(opening.candidates)
    assert {"spice", "cocky", "japan"} <= opening.candidates.keys()
    assert sum(map(opening.chance, opening.candidates)) == pytest.approx(1)


def test_a_slur_that_has_been_an_answer_is_not_withheld():
    lexicon = with_history(standard_lexicon(), [PastAnswer("2024-01-01", "chink")], "2025-01-01")
    assert "chink" not in board().candidates
    assert "chink" in board(lexicon=lexicon).candidates
    assert "chink" in lexicon.shunned
    assert slurs().isdisjoint(standard_lexicon().appeal)


def test_a_vetted_word_is_plain_and_polite():
    vetted = standard_lexicon().vetted
    assert {"house", "kites"} <= vetted
    assert vetted.isdisjoint({"bitch", "gypsy", "fatso", "noose", "jihad", "caput", "james"})


def test_a_recent_word_is_not_very_obscure():
    lexicon = standard_lexicon()
    assert {"grift", "mochi"} <= lexicon.everyday & lexicon.likely
    assert not any(map(lexicon.is_very_obscure, ["bokeh", "froyo", "noobs", "texas", "doxed"]))
    assert all(map(lexicon.is_very_obscure, ["cymar", "pawky", "bhoot"]))
    assert lexicon.likely.isdisjoint({"saith", "fugly"})


@pytest.mark.parametrize(
    ("length", "common", "rare"),
    [
        (4, "desk", "sone"),
        (5, "fresh", "takin"),
        (6, "desert", "sprues"),
        (7, "cottage", "lugsail"),
    ],
)
def test_a_friend_picks_a_known_word(length, common, rare):
    lexicon = friend_lexicon(length)
    assert lexicon.length == length
    assert lexicon.weights[common] > 20 * lexicon.weights[rare] > 0
    assert (lexicon.is_everyday(common), lexicon.is_everyday(rare)) == (True, False)
    assert with_history(lexicon, [PastAnswer("2024-01-01", common)], "2025-01-01") is lexicon
    assert lexicon_for(length=length) is (standard_lexicon() if length == 5 else lexicon)


def test_eight_letters_need_a_list():
    with pytest.raises(InputError, match="8 letters need a word list"):
        lexicon_for(length=8)
    assert list(lexicon_for(["absolute"], length=8).weights) == ["absolute"]


def test_without_history_an_original_answer_is_likely_and_a_crude_outsider_is_not():
    likely, lexicon = set(board().likely), standard_lexicon()
    assert len(lexicon.appeal) == 2315
    assert lexicon.appeal.keys() - lexicon.withheld <= likely
    assert likely.isdisjoint({"roman", "gonna", "stats", "hoped"})
    assert likely.isdisjoint(crude_words() - lexicon.appeal.keys())


def test_the_likely_words_ignore_history_and_never_grow():
    history = [PastAnswer("2024-01-01", word) for word in ("drive", "write", "pride", "loris")]
    start = replace(board(), lexicon=with_history(standard_lexicon(), history, "2025-01-01"))
    assert set(start.likely) == set(board().likely)
    assert len(start.likely) == start.likely_set.bit_count() == 3200
    after = board("crane:bgbbg", lexicon=start.lexicon)
    assert {"drive", "write", "pride"} <= set(after.likely)
    assert after.likely == [word for word in after.candidates if word in start.likely]
    spots = board("spits:ggbgg about:bbgby", lexicon=start.lexicon)
    assert (list(spots.candidates), spots.likely) == (["spots"], [])


def test_the_likely_words_of_other_lists():
    assert {"desert", "catkin"} <= friend_lexicon(6).likely
    assert lexicon_for(["house", "cymar"]).likely == {"house", "cymar"}
    assert lexicon_for(guesses=["house", "cymar"]).likely == {"house"}
    assert lexicon_for(guesses=["bhoot", "cymar"]).likely == {"bhoot", "cymar"}


@pytest.mark.parametrize(
    ("words", "everyday", "very_obscure"),
    [
        ("house kites jeans intro spots laser", True, False),
        ("torus wight bight befog caput halon", False, False),
        ("cymar bhoot mooth tarse aeiou", False, True),
    ],
)
def test_how_well_a_word_is_known_is_not_how_likely_it_is(words, everyday, very_obscure):
    lexicon = standard_lexicon()
    for word in words.split():
        assert lexicon.is_everyday(word) == everyday, word
        assert lexicon.is_very_obscure(word) == very_obscure, word
    assert lexicon.weights["wight"] > 10 * lexicon.weights["spots"]


def test_grading_and_clones_ignore_the_editor():
    level, clone = level_lexicon().weights, clone_lexicon().weights
    assert level["about"] == level["groom"] == level["laser"] == 5 * level["wight"] == FULL_WEIGHT
    assert clone["about"] == clone["wight"] == FULL_WEIGHT > clone["laser"] > clone["spots"]
    assert sum(clone.values()) == pytest.approx(1.05 * 2315 * FULL_WEIGHT, rel=0.001)


def test_capitals_find_a_word_with_either_kind_of_i():
    assert solve_wordle(["DENIZ:ggggg"], answers=["KİTAP", "DENİZ", "BALIK"])["status"] == "solved"
    assert solve_wordle(["balık:ggggg"], answers=["BALIK", "KALEM"])["status"] == "solved"


def test_advice_keeps_to_everyday_words_unless_told_otherwise():
    answers = ["bound", "hound", "mound", "pound", "wound"]

    def best(**options):
        return solve_wordle(answers=answers, **options)["suggestions"][0]["word"]

    assert standard_lexicon().is_everyday(best())
    assert not standard_lexicon().is_everyday(best(everyday=False))
    assert best(guesses=["about", "whomp"]) == "whomp"
    assert best(guesses=["about", "whomp"], everyday=True) in answers
