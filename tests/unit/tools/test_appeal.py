import random
from collections import Counter

import pytest

from puzzle_core.wordle.lexicon import FULL_WEIGHT
from tools.words import appeal


def test_rates_follow_the_model_and_average_one():
    words = {"plain": appeal.features("plain", 0, 1), "poppy": appeal.features("poppy", 0, 1)}
    model = dict.fromkeys(words["plain"], 0.5) | {"repeats a letter": -1.0986}
    assert appeal.rates(words, model) == pytest.approx({"plain": 1.5, "poppy": 0.5}, abs=1e-3)


def test_chances_without_history_match_an_editor_who_is_simulated():
    kinds, rng, picked = {"shunned": 0.3, "usual": 0.9, "loved": 1.8}, random.Random(1), Counter()
    rates = {f"{kind} {n}": rate for kind, rate in kinds.items() for n in range(100)}
    for _ in range(400):
        order = sorted(rates, key=lambda word: rng.expovariate(rates[word]))
        picked.update(word.split()[0] for word in order[180:210])
    weights = appeal.without_history(rates, 0.65)
    for kind in kinds:
        share = weights[f"{kind} 0"] / (3 * FULL_WEIGHT)
        assert share == pytest.approx(picked[kind] / picked.total(), abs=0.015)
    assert max(picked, key=picked.get) == "usual"


def test_no_original_answer_becomes_a_long_shot():
    rates = {"shunned": 1e-6, "usual": 1.0, "loved": 40.0}
    assert min(appeal.without_history(rates, 0.5).values()) == FULL_WEIGHT // 2
    assert min(appeal.if_unplayed(rates).values()) == FULL_WEIGHT // 5
