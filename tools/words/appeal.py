"""How soon the editor picks an original answer, and so how likely it is to be today's."""

import math
from collections.abc import Mapping

from puzzle_core.wordle.familiar import crude_words
from puzzle_core.wordle.lexicon import FULL_WEIGHT

_HEAD_START = 300  # places in the order of familiarity, so that the very first do not dominate
# Floors, as shares of the average. The editor's taste may change, and a spent word may come again.
_LEAST_APPEAL, _LEAST_CHANCE = 0.2, 0.5


def features(word: str, place: int, likeness: float) -> dict[str, float]:
    """`likeness` is how much it looks like the original answers."""
    return {
        "log place": math.log(place + _HEAD_START),
        "log likeness": math.log(likeness),
        "crude": word in crude_words(),
        "repeats a letter": len(set(word)) < len(word),
    }


def rates(words: Mapping[str, Mapping[str, float]], model: Mapping[str, float]) -> dict[str, float]:
    """How quickly each word is picked while it is unplayed. The average is 1."""
    scores = {w: sum(model[name] * x for name, x in row.items()) for w, row in words.items()}
    return _averaging_one({word: math.exp(score) for word, score in scores.items()})


def if_unplayed(rates: Mapping[str, float]) -> dict[str, int]:
    return _as_weights(rates, _LEAST_APPEAL)


def without_history(rates: Mapping[str, float], spent_share: float) -> dict[str, int]:
    """A favourite is probably spent by now, and a shunned word is still shunned."""
    elapsed = _time_to_spend(rates, spent_share)
    chances = {word: rate * math.exp(-rate * elapsed) for word, rate in rates.items()}
    return _as_weights(_averaging_one(chances), _LEAST_CHANCE)


def _time_to_spend(rates: Mapping[str, float], share: float) -> float:
    low, high = 0.0, 100.0
    while high - low > 1e-9:
        middle = (low + high) / 2
        unplayed = math.fsum(math.exp(-rate * middle) for rate in rates.values()) / len(rates)
        low, high = (middle, high) if unplayed > 1 - share else (low, middle)
    return low


def _averaging_one(values: Mapping[str, float]) -> dict[str, float]:
    mean = math.fsum(values.values()) / len(values)
    return {word: value / mean for word, value in values.items()}


def _as_weights(shares: Mapping[str, float], least: float) -> dict[str, int]:
    return {word: round(FULL_WEIGHT * max(least, share)) for word, share in shares.items()}
