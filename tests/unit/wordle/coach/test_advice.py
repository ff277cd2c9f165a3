import random
import re
from dataclasses import replace

import pytest

from puzzle_core import solve_wordle
from puzzle_core.base.jobs import finish
from puzzle_core.cli import main
from puzzle_core.wordle.coach.advice import advise, compare
from puzzle_core.wordle.coach.reasons.outlook import Outlook
from puzzle_core.wordle.coach.state import check_word
from puzzle_core.wordle.lexicon import lexicon_for
from puzzle_core.wordle.rules import hard_mode_breach, score
from puzzle_core.wordle.search.one.engine import OneBoardEngine as Engine
from tests.unit.helpers import position

from .small import IGHT, MISSES, RA_E, small

TRAP = small(IGHT, "films")


def suggestions(game, opener="", everyday=False):
    return finish(advise(Engine(everyday), game, opener)).suggestions


def test_a_trap_gets_a_word_that_only_tests_letters():
    best, *others = suggestions(position(f"{MISSES} light:bgggg", lexicon=TRAP))
    assert (best.word, best.labels, best.beside) == ("films", ["Best guess"], "night")
    assert (best.expected_guesses, best.risk, best.chance) == (pytest.approx(2.2), 0, 0)
    assert (best.average_left, best.worst_left) == (pytest.approx(1.4), 2)
    assert best.reason == "Tests F, M and S, which avoids the _IGHT trap."
    assert best.figures == [
        "can't win now",
        "a miss usually leaves 1 likely word, 2 at worst",
        "5.20 guesses in all, on average",
        "can't lose if you follow the advice",
    ]
    obvious = next(other for other in others if other.word == "night")
    assert (obvious.labels, obvious.beside) == (["Best chance to win now"], "films")
    assert obvious.figures[::3] == ["20% chance to win now", "can't lose if you follow the advice"]


def test_a_safer_guess_is_told_with_the_likeliest_words_risk():
    game = position("crane:bggbg" + " puppy:bbbbb" * 3, lexicon=small(RA_E, "gavot"))
    best, obvious, *_ = suggestions(game)
    assert best.reason == "Tests G, V and T. That is safer than GRATE, which loses 20% of the time."
    assert (best.risk, obvious.risk) == (0, pytest.approx(0.2))
    assert obvious.figures[-1] == "20% risk of losing"


def test_the_likeliest_word_is_added_only_for_a_better_chance_that_shows():
    def offered(*weights):
        lexicon = small(IGHT, "films fumes fames mints fonts", weights=weights)
        return [each.word for each in suggestions(position("light:bgggg", lexicon=lexicon))]

    assert offered(9, 9, 9, 9, 10, 9)[5:] == ["tight"]
    assert offered(1, 1, 1, 1, 1, 1)[5:] == ["fight"]
    assert len(suggestions(position(lexicon=TRAP))) == 5


def test_counts_for_people_are_of_likely_words():
    game = position("crane:bybyb")
    for word in random.Random(1).sample(game.lexicon.index.words[:3000], 10):
        marks = [score(word, likely) for likely in game.board.likely if likely != word]
        leaves = Outlook(game.board, word).leaves
        assert leaves.worst == max(map(marks.count, marks))
        assert 1 <= leaves.average <= leaves.worst + 1e-9
    best = suggestions(game)[0]
    told = int(re.search(r"(\d+) at worst", " ".join(best.figures))[1])
    assert told < best.worst_left


def test_no_sentence_counts_a_fraction_of_a_word():
    for rows in ("crane:bybyb", "slate:bbgbb", "crane:bgbbb moist:bbybb"):
        said = [text for s in suggestions(position(rows)) for text in (s.reason, *s.figures)]
        assert not re.search(r"\d\.\d+ (likely )?word|leaves (about )?\d+\.\d", " | ".join(said))


def test_an_obscure_word_is_labeled():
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


def test_an_own_opener_comes_first():
    first, best, *_ = suggestions(position(lexicon=TRAP), "night")
    assert (first.word, first.labels, first.beside) == ("night", ["Your opener"], best.word)


@pytest.mark.parametrize(
    ("hard", "word", "ending", "splits"),
    [
        (False, "films", "FILMS is the best guess.", 1),
        (False, "fight", "Playing FIGHT means 0.60 more guesses on average.", 2),
        (True, "might", "MIGHT is as good as FIGHT, the best guess.", 1),
        (True, "films", "and keep T fifth. The best guess allowed is FIGHT.", 2),
    ],
)
def test_a_comparison(hard, word, ending, splits):
    result = finish(compare(Engine(), position("light:bgggg", hard, TRAP), word))
    assert result.message.endswith(ending)
    assert (result.splits[0].word, len(result.splits)) == (word, splits)
    assert bool(result.warnings) == (hard and word == "films")


def test_advice_after_an_illegal_word_obeys_every_row():
    game = position("crane:bgybb moist:bbbbb", hard=True)
    assert not any(hard_mode_breach(s.word, game.rows[0]) for s in suggestions(game))


def test_a_check_names_what_is_wrong_with_a_word():
    game = position("crane:bybyb")
    assert check_word(position(), "zzzzz") == "ZZZZZ isn't in the word list."
    assert check_word(game, "rhino") == "RHINO doesn't fit: N can't be fourth."
    assert check_word(game, "thorn") == "THORN fits all your colors."
    own = position(lexicon=lexicon_for(["about", "other"]))
    assert "never the answer" in check_word(own, "crane")


def test_a_past_answer_is_named_among_the_figures():
    game = position(lexicon=replace(small("grade trade"), played={"trade": ""}))
    assert [s.word for s in suggestions(game) if "a past answer" in s.figures] == ["trade"]


def test_an_own_opener_stands_once():
    assert [s.word for s in suggestions(position(lexicon=TRAP), "films")].count("films") == 1


@pytest.mark.parametrize(
    ("rows", "hard", "weights", "cause"),
    [
        (f"{MISSES} light:bgggg", True, None, "5 likely words fit, with 3 rows left"),
        (f"{MISSES} light:bgggg", True, [999, 999, 999, 1, 1, 1], "5 likely words fit"),
        (f"{MISSES} light:bgggg", False, None, None),
        ("light:bgggg", True, None, None),
    ],
)
def test_advice_warns_when_the_rows_cannot_cover_the_likely_words(rows, hard, weights, cause):
    game = position(rows, hard, small(IGHT, "films", weights=weights))
    warning = finish(advise(Engine(), game)).warning
    assert warning is None if cause is None else f" risk). {cause}" in warning


def test_the_warning_reaches_every_door(capsys):
    rows = ["crane:bbbbb", "might:bgggg"]
    warning = solve_wordle(rows, hard=True)["warning"]
    assert warning.startswith("You could lose")
    assert "warning" not in solve_wordle(rows) | solve_wordle([], hard=True, length=6)
    for flags in ([], ["--nudge", "best"]):
        main(["wordle", *rows, "--hard", *flags])
        assert warning in capsys.readouterr().out
    rows = ["might:bgggg,bbbbb", "fuzzy:bbbbb,bbbbb"]
    assert "3 rows for 2 boards" in solve_wordle(rows, boards=2, row_limit=5)["warning"]
