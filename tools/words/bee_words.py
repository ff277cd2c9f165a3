"""bee.txt: a line for each set of letters, then its words, each with its chance in 1000."""

import json
import math
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from puzzle_core.bee.hive import SHORTEST, SIZE, letter_set
from puzzle_core.bee.likelihood import log_odds
from puzzle_core.words.vetted import crude_words, slurs

from . import logistic
from .features import bee_features, stem_of
from .output import write_lines
from .sources import UNLISTED, Sources, frequent_words

MODEL = Path(__file__).parent / "bee-model.json"
_LOWEST_ZIPF = 1.5
_LEAST_CHANCE = 0.005  # for a word that no dictionary vouches for: most are names and typos
# The Bee takes many a mildly crude word, but its rules forbid these, however familiar they are.
_CUSSING = re.compile("fuck|shit|cunt|twat|piss|whor|slut|wank|jizz|clit|asshole|arse")
_CUSSING_CHANCE = 0.02


def vocabulary(sources: Sources) -> set[str]:
    words = _vouched_for(sources).union(frequent_words(_LOWEST_ZIPF)) - slurs()
    return {word for word in words if len(word) >= SHORTEST and len(set(word)) <= SIZE}


def chances(sources: Sources) -> dict[str, float]:
    model, vouched = json.loads(MODEL.read_text("utf-8")), _vouched_for(sources)
    rated = {}
    for word in sorted(vocabulary(sources)):
        # The puzzles that the model learns from have no S, so a plural is rated as its singular.
        singular = stem_of(word, "s", sources)
        regular = singular and sources.level(word) <= max(60, sources.level(singular))
        forms = [word, singular] if singular and regular else [word]
        chance = max(logistic.predict(model, bee_features(form, sources)) for form in forms)
        if word in vouched or (chance >= _LEAST_CHANCE and not _is_noise(word, sources)):
            cussing = word in crude_words() and _CUSSING.search(word)
            rated[word] = _coarse(min(chance, _CUSSING_CHANCE) if cussing else chance)
    return rated


def write(rated: dict[str, float]) -> None:
    lines = (
        " ".join([letters, *(f"{word} {round(1000 * rated[word])}" for word in words)])
        for letters, words in by_letter_set(rated).items()
    )
    write_lines("bee.txt", sorted(lines))


def by_letter_set(words: Iterable[str]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for word in words:
        groups[letter_set(word)].append(word)
    return groups


def _vouched_for(sources: Sources) -> set[str]:
    tables = (sources.american, sources.variants, sources.british)
    words = {word for table in tables for word, level in table.items() if level <= 80}
    return words | sources.long_tail | sources.recent | sources.wordle_guesses


def _is_noise(word: str, sources: Sources) -> bool:
    """A well-known name, or a drawl such as NOOOO."""
    return sources.capitalised.get(word, UNLISTED) <= 70 or bool(re.search(r"(.)\1\1", word))


def _coarse(chance: float) -> float:
    """Few distinct figures compress well. None falls on 0.5, so no word changes side."""
    step = (math.floor(4 * log_odds(min(0.998, max(0.002, chance)))) + 0.5) / 4
    return round(1 / (1 + math.exp(-step)), 3)
