"""wordle.txt: every accepted guess, familiar words first, with its weight as an answer.

A third column is 1 for an everyday word, and 0 for any other.
"""

import json
from pathlib import Path

from puzzle_core.wordle.familiar import EVERYDAY_CHANCE, dictionary_words
from puzzle_core.wordle.lexicon import FULL_WEIGHT
from puzzle_core.wordle.rules import DEFAULT_LENGTH

from . import logistic
from .features import wordle_features
from .output import write_lines
from .sources import Sources, zipf

MODEL = Path(__file__).parent / "wordle-model.json"
_FAMILIAR = 3_300  # past this many, the words that are no original answer are like GILTS and MARTS


def write(sources: Sources) -> None:
    """Reads bee.txt, whose chances tell everyday words from names and jargon."""
    weights, chances = _weights(sources), dictionary_words(DEFAULT_LENGTH)
    words = sorted(weights, key=lambda w: (round(sources.level(w) / 20 - zipf(w), 2), w))
    familiar = sources.wordle_answers.union(words[:_FAMILIAR])
    everyday = {word for word in familiar if chances.get(word, 0) >= EVERYDAY_CHANCE}
    write_lines("wordle.txt", (f"{word} {weights[word]} {word in everyday:d}" for word in words))


def _weights(sources: Sources) -> dict[str, int]:
    """An outsider is weighed by how much it looks like the original answers."""
    words, originals = sorted(sources.wordle_guesses), sources.wordle_answers
    features = {word: wordle_features(word, sources) for word in words}
    model = logistic.fit(list(features.values()), [word in originals for word in words])
    likeness = {w: logistic.predict(model, features[w]) for w in words if w not in originals}
    share = json.loads(MODEL.read_text("utf-8"))["outsider share"]
    scale = share / (1 - share) * len(originals) * FULL_WEIGHT / sum(likeness.values())
    weights = {word: max(1, round(scale * value)) for word, value in likeness.items()}
    return {word: weights.get(word, FULL_WEIGHT) for word in words}
