"""What the search promises, against what play then takes; and the work that a request may take."""

import random

import pytest

from puzzle_core.base.jobs import finish
from puzzle_core.wordle.lexicon import lexicon_for, standard_lexicon
from puzzle_core.wordle.rules import Row, score
from puzzle_core.wordle.search.one import ranking
from puzzle_core.wordle.search.one.engine import OneBoardEngine as Engine
from puzzle_core.wordle.search.one.lookahead import WORK_PER_SLICE
from puzzle_core.wordle.search.one.root import HARD, OPENING
from tests.unit.helpers import position, random_words

from .games import played_out


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("everyday", [False, True])
def test_with_no_risk_every_word_that_fits_is_won(hard, everyday):
    rng, engine, promises = random.Random(3), Engine(everyday), 0
    words = sorted(position().board.likely)
    for answer in rng.sample(words, 40):
        game = position(hard=hard)
        for guess in ("crane", rng.choice(words))[: 1 if hard else 2]:
            game = game.after(Row(guess, score(guess, answer)))
        if (
            game.playable
            and game.board.remaining < 70
            and not (best := finish(engine.rank(game))[0]).risk
        ):
            promises += 1
            ends = played_out(engine, game, game.board.candidates, best.guess)
            assert all(end.solved for end in ends.values()), game.rows
    assert promises >= 3


def test_words_left_out_of_the_search_are_never_called_safe():
    game = position("slate:ybbbb", hard=True)
    first = next(Engine().rank(game)).so_far
    values = [*first, *finish(Engine().rank(game)), finish(Engine().evaluate(game, "minus"))]
    assert all(value.risk > 0 for value in values)


def test_a_sample_values_a_guess_as_playing_every_word_does(monkeypatch):
    # In alphabetical order, so that the first words would be an unfair sample.
    game = position(lexicon=lexicon_for(sorted(standard_lexicon().index.words[:1500])))
    full = finish(Engine().evaluate(game, "audio"))
    monkeypatch.setattr(ranking, "MOST_PLAYED", 500)
    sample = finish(Engine().evaluate(game, "audio"))
    assert sample.expected_guesses == pytest.approx(full.expected_guesses, abs=0.05)
    assert sample.risk > 0 == full.risk


@pytest.mark.parametrize(
    ("rows", "guess", "most"),
    [
        ("qajaq:bbbbb", "", HARD.work),
        ("qajaq:bybbb", "mamma", HARD.work),
        ("", "queue", OPENING.work),
    ],
)
def test_work_is_bounded_in_the_worst_positions(rows, guess, most):
    game = position(rows, hard=True)
    slices = list(Engine().evaluate(game, guess) if guess else Engine().rank(game))
    assert 3 < len(slices) < 3 * most / WORK_PER_SLICE


def test_a_list_that_is_one_large_trap_is_bounded_and_called_risky():
    words = [
        f"{ends[0]}igh{ends[1]}"
        for ends in random_words(random.Random(1), 200, 2, "bcdfjklmnpqrsvwxz")
    ]
    game = position(hard=True, lexicon=lexicon_for(words, words))
    assert len(list(Engine().rank(game))) < 4 * HARD.work / WORK_PER_SLICE
    engine = Engine()
    ends = played_out(engine, game, words)
    lost = sum(not end.solved for end in ends.values()) / len(words)
    assert finish(engine.rank(game))[0].risk == pytest.approx(lost, abs=0.05)
