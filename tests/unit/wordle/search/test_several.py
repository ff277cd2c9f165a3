import random
from collections import defaultdict
from functools import cache
from itertools import product
from math import prod

import pytest

from puzzle_core.base.jobs import Run, finish
from puzzle_core.wordle.lexicon import clone_lexicon
from puzzle_core.wordle.rules import score
from puzzle_core.wordle.search.several.engine import SeveralBoardsEngine

from ..several import IGHT, SMALL, TESTS, WORDS, played, typed, weighed


def brute_force(position):
    """The cost of any guess under the best play, over every set of different answers."""
    weights = position.lexicon.weights

    def cost(guess, games, rows):
        after = defaultdict(list)
        for answers, weight in games:
            left = tuple(answer for answer in answers if answer != guess)
            after[tuple(score(guess, answer) for answer in answers)].append((left, weight))
        later = sum(
            sum(w for _, w in part) * best(tuple(part), rows - 1) for part in after.values()
        )
        return 1 + later / sum(weight for _, weight in games)

    @cache
    def best(games, rows):
        if len(games[0][0]) > rows:
            return rows + 1 + 100
        return min(cost(guess, games, rows) for guess in WORDS + TESTS) if games[0][0] else 0

    games = product(*(board.candidates for board in position.in_view.values()))
    games = [(g, prod(map(weights.get, g))) for g in games if len(set(g)) == len(g)]
    return lambda guess: cost(guess, games, position.rows_left)


def best_of(position, everyday=False):
    return finish(SeveralBoardsEngine(everyday).rank(position))[0]


@pytest.mark.parametrize("seed", range(10))
def test_the_endgame_agrees_with_trying_everything(seed):
    draw = random.Random(seed)
    answers = draw.sample(WORDS, 3 if seed == 7 else 2)
    lexicon = weighed({word: draw.choice((10_000, 10_000, 2_000, 1)) for word in WORDS})
    position = played(" ".join(answers), "thigh", 1 + len(answers) + seed % 3, lexicon)
    cost, engine = brute_force(position), SeveralBoardsEngine()
    best = finish(engine.rank(position))[0]
    assert not best.estimated
    assert best.cost == pytest.approx(min(map(cost, WORDS + TESTS)), abs=1e-6)
    for guess in ("films", answers[0]):
        assert finish(engine.evaluate(position, guess)).cost == pytest.approx(cost(guess))


def test_two_boards_with_the_same_two_words_are_both_sure():
    position = typed("thigh:bbbbb,bbbbb", "round:bgggg,bgggg")
    assert [list(board.candidates) for board in position.boards] == [["pound", "wound"]] * 2
    assert best_of(position)[1:3] == (2, 0)


def test_a_word_that_is_sure_on_one_board_fits_no_other():
    position = typed("round:bgggg,bgggg", "jumpy:bybyb,")
    assert [list(board.candidates) for board in position.boards] == [["pound"], ["wound"]]


def test_boards_that_need_one_answer_are_stuck():
    assert typed("jumpy:bybyb,bybyb,bbbbb,bbybb", "round:bgggg,bgggg,,").stuck == [1, 2]
    assert typed("crane:ggggg,ggggg").stuck == [1, 2]
    assert not typed("crane:ggggg,gggbg").stuck


def test_a_family_is_tested_when_trying_its_words_could_lose():
    value = best_of(played("crane fight", "crane thigh", rows=4))
    assert value[:3] == ("films", 2, 0)
    assert best_of(played("crane fight", "crane thigh", rows=3)).risk == pytest.approx(3 / 4)


def test_an_unseen_board_takes_a_row_and_is_never_called_safe():
    position = typed("jumpy:bybyb,")
    assert (position.spare, list(position.in_view)) == (6, [1])
    value = best_of(position)
    assert value[:2] == ("pound", 2)
    assert value.risk > 0
    assert not typed("pound:ggggg,").playable


def test_a_game_out_of_reach_still_goes_for_boards():
    value = best_of(played("fight light", "thigh", rows=2))
    assert value.guess in IGHT
    assert value.risk == 1


def test_estimates_come_first_and_earlier_work_changes_nothing():
    position, engine = played("fight round", "thigh"), SeveralBoardsEngine()
    run = Run(engine.rank(position))
    first = next(progress.so_far for progress in run if progress.so_far)
    assert all(value.estimated and value.risk for value in first)
    finish(engine.rank(played("crane salon", "vivid")))
    assert finish(engine.rank(position)) == finish(SeveralBoardsEngine().rank(position))


def test_every_small_game_is_won():
    engine, draw = SeveralBoardsEngine(), random.Random(1)
    for boards in (2, 4, 8):
        answers = draw.sample(WORDS, boards)
        position = played(" ".join(answers), rows=boards + 3, lexicon=SMALL)
        while position.playable:
            position = position.played(finish(engine.rank(position))[0].guess, answers)
        assert not position.unsolved


def test_eight_boards_after_fuzzy_take_few_slices_and_everyday_words():
    lexicon = clone_lexicon()
    position = played("close bring sloop bravo birth salon stone knack", "fuzzy", 13, lexicon)
    run = Run(SeveralBoardsEngine(everyday=True).rank(position))
    assert len(list(run)) < 10
    assert all(lexicon.is_everyday(value.guess) for value in run.result)
    assert 9 < run.result[0].expected_guesses < 11.5
