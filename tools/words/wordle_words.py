"""wordle.txt: every accepted guess, familiar words first.

Its columns are the word, its weight as today's answer, 1 if it is an everyday word, and its appeal
to the editor, which is 0 for all but the original answers.
"""

import json
import math
from pathlib import Path

from puzzle_core.wordle.familiar import EVERYDAY_CHANCE, crude_words, dictionary_words
from puzzle_core.wordle.rules import DEFAULT_LENGTH

from . import appeal, logistic
from .features import Features, wordle_features
from .output import write_lines
from .sources import Sources, zipf

MODEL = Path(__file__).parent / "wordle-model.json"
_FAMILIAR = 3_300  # past this many, the words that are no original answer are like GILTS and MARTS


def write(sources: Sources) -> None:
    """Reads bee.txt, whose chances tell everyday words from names and jargon."""
    model, likeness = json.loads(MODEL.read_text("utf-8")), likeness_to_originals(sources)
    rates = appeal.rates(appeal_features(likeness, sources), model["appeal"])
    appeals = appeal.if_unplayed(rates)
    weights = appeal.without_history(rates, model["spent share"])
    share, crude = model["outsider share"], math.exp(model["appeal"]["crude"])
    outsiders = {
        word: value * (crude if word in crude_words() else 1)
        for word, value in likeness.items()
        if word not in weights
    }
    scale = share / (1 - share) * sum(weights.values()) / math.fsum(outsiders.values())
    weights |= {word: max(1, round(scale * value)) for word, value in outsiders.items()}
    words, chances = list(likeness), dictionary_words(DEFAULT_LENGTH)
    familiar = sources.wordle_answers.union(words[:_FAMILIAR])
    everyday = {word for word in familiar if chances.get(word, 0) >= EVERYDAY_CHANCE}
    lines = (f"{w} {weights[w]} {w in everyday:d} {appeals.get(w, 0)}" for w in words)
    write_lines("wordle.txt", lines)


def likeness_to_originals(sources: Sources) -> dict[str, float]:
    """For every accepted guess, familiar words first."""
    features = {word: wordle_features(word, sources) for word in sorted(sources.wordle_guesses)}
    labels = [word in sources.wordle_answers for word in features]
    model = logistic.fit(list(features.values()), labels)
    words = sorted(features, key=lambda w: (round(sources.level(w) / 20 - zipf(w), 2), w))
    return {word: logistic.predict(model, features[word]) for word in words}


def appeal_features(likeness: dict[str, float], sources: Sources) -> dict[str, Features]:
    """Of the original answers."""
    return {
        word: appeal.features(word, place, value)
        for place, (word, value) in enumerate(likeness.items())
        if word in sources.wordle_answers
    }
