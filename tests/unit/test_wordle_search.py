import random
from collections import defaultdict
from functools import cache

import pytest

from puzzle_core.base.jobs import finish
from puzzle_core.wordle.coach.advice import advise, compare
from puzzle_core.wordle.lexicon import FULL_WEIGHT, lexicon_for, standard_lexicon
from puzzle_core.wordle.likelihood import with_history
from puzzle_core.wordle.past import PastAnswer
from puzzle_core.wordle.rules import Row, hard_mode_breach, score
from puzzle_core.wordle.search.engine import Engine
from puzzle_core.wordle.search.lookahead import WORK_PER_SLICE
from puzzle_core.wordle.search.ranking import Ranker
from puzzle_core.words import data

from .helpers import position, random_words

IGHT = ["eight", "fight", "light", "might", "night", "right", "sight", "tight", "wight"]


def played(start, answer):
    while start.playable:
        guess = Engine().best_guess(start)
        start = start.after(Row(guess, score(guess, answer)))
    return start


def fewest_guesses(answers, guesses, hard):
    """By trying everything."""

    @cache
    def total(left, previous):
        costs = []
        for guess in guesses:
            if previous and hard_mode_breach(guess, previous):
                continue
            groups = defaultdict(list)
            for word in left:
                groups[Row(guess, score(guess, word))].append(word)
            if len(groups) > 1 or guess in left:
                rest = [(tuple(g), hard and row) for row, g in groups.items() if not row.solved]
                costs.append(len(left) + sum(total(*each) for each in rest))
        return min(costs)

    return total(tuple(answers), False)


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("seed", range(5))
def test_small_games_reach_the_exhaustive_optimum(seed, hard):
    rng = random.Random(seed)
    guesses = random_words(rng, 28, 4, "abcdefghijklmn")
    answers = rng.sample(guesses, 16)
    start = position(hard=hard, lexicon=lexicon_for(answers, guesses, 4))
    best = fewest_guesses(answers, guesses, hard)
    assert sum(len(played(start, answer).rows) for answer in answers) == best
    assert finish(Engine().rank(start))[0].expected_guesses == pytest.approx(best / 16)


@pytest.mark.parametrize("answer", ["balsa", "guano", "kefir", "pshaw"])
def test_answers_outside_the_original_list_are_found(answer):
    assert played(position(), answer).solved


def test_words_that_differ_in_one_letter_get_a_probe():
    trap = position("crane:bgbbb grill:bgggg")
    best, *others = finish(advise(Engine(), trap))["suggestions"]
    assert trap.remaining == 6
    assert (best["chance"], best["labels"]) == (0, ["Best guess", "Best probe"])
    assert best["groups"] >= 4
    assert any("Likeliest answer" in other["labels"] and other["chance"] for other in others)


def test_the_last_row_plays_the_likeliest_word():
    last = position("fuzzy:bbbbb " * 4 + "crane:bgbbb")
    best = finish(advise(Engine(), last))["suggestions"][0]
    assert best["word"] == next(iter(last.candidates))
    assert best["risk"] == pytest.approx(1 - best["chance"])


def test_avoiding_a_loss_comes_before_saving_guesses():
    lexicon = lexicon_for(["fight", "might", "night"])
    best = finish(advise(Engine(), position("zzzzz:bbbbb " * 4, lexicon=lexicon)))["suggestions"][0]
    assert (best["chance"], best["risk"], best["expected_guesses"]) == (0, 0, 2)


def test_hard_mode_steers_clear_of_a_trap():
    start = position(hard=True, lexicon=lexicon_for(IGHT))
    assert finish(Engine().evaluate(start, "light")).risk > 0
    for answer in IGHT:
        game = played(start, answer)
        assert game.solved
        assert not any(game.before(n).objections(row.word) for n, row in enumerate(game.rows))


def test_ties_go_to_a_possible_answer_then_a_familiar_word():
    suggestions = finish(advise(Engine(), position(lexicon=lexicon_for(["aahed", "about"]))))[
        "suggestions"
    ]
    assert [entry["word"] for entry in suggestions] == ["about", "aahed"]


def test_a_first_ranking_comes_before_the_search():
    job = advise(Engine(), position("mamma:bbbbb"))
    assert len(next(job).so_far["suggestions"]) == 5
    assert 0 < next(job).fraction < 1


@pytest.mark.parametrize("hard", [False, True])
def test_the_shipped_openers_match_the_search(hard):
    shipped = finish(Engine().rank(position(hard=hard)))[0]
    live = finish(Ranker(position(hard=hard)).evaluate(shipped.guess))
    assert live[1:] == pytest.approx(shipped[1:], abs=1e-4), "run: python build.py words"


@pytest.mark.parametrize("rows", ["qajaq:bbbbb", "qajaq:bybbb"])
def test_work_is_bounded_in_the_worst_positions(rows):
    slices = list(Ranker(position(rows, hard=True)).refine())
    assert 0 < len(slices) * WORK_PER_SLICE < 1_200_000


def test_own_opener_and_comparison():
    first = finish(advise(Engine(), position(), "adieu"))["suggestions"][0]
    assert (first["word"], first["labels"]) == ("adieu", ["Your opener"])
    assert "more guesses" in finish(compare(Engine(), position("crane:bybyb"), "mamma"))["message"]


def test_slurs_are_counted_but_never_offered():
    opening = position()
    assert opening.remaining > len(opening.candidates)
    assert data.slurs().isdisjoint(opening.candidates)
    assert {"spice", "cocky", "japan"} <= opening.candidates.keys()
    assert sum(map(opening.chance, opening.candidates)) == pytest.approx(1)


def test_past_answers_become_unlikely_but_stay_possible():
    history = [PastAnswer("2024-01-01", "whack"), PastAnswer("2024-01-02", "black")]
    weights = with_history(standard_lexicon(), history, "2024-01-02").weights
    assert 0 < weights["whack"] < FULL_WEIGHT / 10
    assert weights["black"] == FULL_WEIGHT


def test_a_run_of_repeats_makes_repeats_likelier():
    words = [w for w, weight in standard_lexicon().weights.items() if weight == FULL_WEIGHT][:1500]
    dated = [PastAnswer(f"{2000 + n // 100}-01-01", word) for n, word in enumerate(words)]
    repeats = [PastAnswer("2020-01-01", word) for word in words[:30]]
    plain, repeating = (
        with_history(standard_lexicon(), past, "2021-01-01") for past in (dated, dated + repeats)
    )
    assert repeating.weights[words[100]] > 2 * plain.weights[words[100]]
