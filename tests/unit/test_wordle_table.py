"""Repairs, nudges and reviews."""

import random

import pytest

from puzzle_core import InputError, review_wordle
from puzzle_core.base.jobs import finish
from puzzle_core.wordle.coach.nudges import nudge
from puzzle_core.wordle.coach.repair import diagnose
from puzzle_core.wordle.lexicon import standard_lexicon
from puzzle_core.wordle.position import Position
from puzzle_core.wordle.rules import Row, Rules, score
from puzzle_core.wordle.search.engine import Engine

from .helpers import position


def test_impossible_marks_are_named_and_mended():
    problem, repairs = diagnose(position("title:byyyg"))
    assert "No word could ever" in problem
    assert "the first T would take the yellow" in problem
    assert (repairs[0]["row"], repairs[0]["marks"]) == (1, "yybyg")
    assert "elite" in position("title:yybyg").candidates


def test_conflicting_rows_are_named():
    problem, _ = diagnose(position("crane:bbgbb slate:bbbbb"))
    assert problem == "Row 1 says the word has A, but row 2 says there is no A."


def test_repairs_are_the_smallest_and_leave_words():
    rng, lexicon = random.Random(3), standard_lexicon()
    common = [word for word in lexicon.index.words[:400] if len(set(word)) == 5]
    stuck = 0
    for _ in range(25):
        answer, *guesses = rng.sample(common, 4)
        rows = [Row(guess, score(guess, answer)) for guess in guesses]
        for _ in range(3):
            n, place = rng.randrange(3), rng.randrange(5)
            marks = rows[n].marks
            rows[n] = rows[n]._replace(marks=marks[:place] + rng.choice("byg") + marks[place + 1 :])
        if lexicon.fitting(rows):
            continue
        stuck += 1

        def tiles(marks, rows=rows):
            return sum(map(str.__ne__, "".join(marks), "".join(row.marks for row in rows)))

        words = position().candidates
        fewest = min(tiles([score(guess, word) for guess in guesses]) for word in words)
        for repair in diagnose(Position(lexicon, Rules(), tuple(rows)))[1]:
            edits = {edit["row"]: edit["marks"] for edit in (repair, *repair["also"])}
            marks = [edits.get(n, row.marks) for n, row in enumerate(rows, 1)]
            assert tiles(marks) == fewest
            assert lexicon.fitting(map(Row, guesses, marks)).bit_count() == repair["remaining"] > 0
        if stuck == 6:
            break
    assert stuck == 6


def test_only_obscure_words_get_a_gentle_question():
    assert diagnose(position("crane:bybyb")) == (None, [])
    slipped = position("quilt:ggbbb aback:bbbbb queen:ggbbb")
    problem, repairs = diagnose(slipped)
    assert slipped.remaining > 0
    assert "obscure" in problem
    assert repairs[0]["remaining"] > 0


def test_nudges_say_how_sure_they_are_without_the_word():
    game = position("frost:bbbbb cumin:ybbbb decay:bbyyb")
    word = next(iter(game.candidates))
    for kind in ("repeat", "letter", "first", "meaning"):
        hint = finish(nudge(Engine(), game, kind))
        assert "%" in hint or "certain" in hint
        assert word not in hint.lower()
    assert word.upper() in finish(nudge(Engine(), game, "words"))
    assert finish(nudge(Engine(), position("crane:gbbbb"), "first")).endswith("for certain.")


@pytest.mark.parametrize("hard", [False, True])
def test_the_engines_own_moves_get_full_skill(hard):
    own = [row["word"] for row in review_wordle("whack", ["whack"], hard=hard)["engine"]]
    review = review_wordle("whack", own, hard=hard)
    assert [(row["skill"], row["better"]) for row in review["rows"]] == [(100, None)] * len(own)


def test_a_review_explains_a_poor_move():
    review = review_wordle("whack", ["frost", "cumin", "frost", "whack"], hard=True)
    first, _, wasted, last = review["rows"]
    assert (first["before"], first["after"], wasted["before"]) == (14_855, 2_458, 78)
    assert first["luck"] < 20 < 90 < last["luck"]
    assert wasted["skill"] < 20
    assert wasted["better"].upper() in wasted["why"]
    assert "there is no F" in wasted["ignored"]
    assert "must use C" in wasted["warnings"][0]
    assert review["summary"].startswith("Word Nudge review 4/6*")
    assert not any(word in review["summary"].lower() for word in ("whack", "frost", "cumin"))


def test_a_lost_game_is_reviewed():
    review = review_wordle("wight", ["eight", "fight", "light", "might", "night", "right"])
    assert not review["solved"]
    assert "X/6" in review["summary"]
    assert review["engine"][-1]["word"] == "wight"


@pytest.mark.parametrize(
    ("answer", "guesses", "cause"),
    [("zzzzz", ["crane"], "not in the list"), ("crane", ["crane", "slate"], "after CRANE")],
)
def test_a_review_that_cannot_be(answer, guesses, cause):
    with pytest.raises(InputError, match=cause):
        review_wordle(answer, guesses)
