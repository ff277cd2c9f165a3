"""wordle.txt: every accepted guess, familiar words first, with its weight as an answer."""

import json
from pathlib import Path

from puzzle_core.wordle.lexicon import FULL_WEIGHT

from . import logistic
from .features import wordle_features
from .output import write_lines
from .sources import Sources, zipf

MODEL = Path(__file__).parent / "wordle-model.json"


def write(sources: Sources) -> None:
    """An outsider is weighed by how much it looks like the original answers."""
    words, originals = sorted(sources.wordle_guesses), sources.wordle_answers
    features = {word: wordle_features(word, sources) for word in words}
    model = logistic.fit(list(features.values()), [word in originals for word in words])
    likeness = {w: logistic.predict(model, features[w]) for w in words if w not in originals}
    share = json.loads(MODEL.read_text("utf-8"))["outsider share"]
    scale = share / (1 - share) * len(originals) * FULL_WEIGHT / sum(likeness.values())
    weights = {word: max(1, round(scale * value)) for word, value in likeness.items()}
    words.sort(key=lambda word: round(sources.level(word) / 20 - zipf(word), 2))
    write_lines("wordle.txt", (f"{word} {weights.get(word, FULL_WEIGHT)}" for word in words))
