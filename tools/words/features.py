"""General facts about a word, as numbers for the likelihood models. None names a word."""

import math
from collections.abc import Iterable

from puzzle_core.words.stems import INFLECTIONS, stems

from .sources import UNLISTED, Sources, zipf

Features = dict[str, float]

_SUFFIXES = (*INFLECTIONS, "ly", "y", "able", "ment", "ful", "al", "ic", "ion", "ee")
_PREFIXES = ("un", "re", "non", "out", "de", "in", "pre", "over", "up", "en", "be", "anti", "co")
_LEVELS = (20, 35, 40, 50, 55, 60, 70, 80, 95)
_NEIGHBOUR_LANGUAGES = ("de", "es", "fr", "it", "nl", "pt", "sv", "fi", "pl", "id")
_TOPICS = {"animal": 5, "artifact": 6, "body": 8, "food": 13, "person": 18, "plant": 20}
_TOPICS |= {"quantity": 23, "substance": 27}


def stem_of(word: str, ending: str, sources: Sources) -> str | None:
    """The commonest dictionary word that gives `word` with this ending."""
    known = [s for s in stems(word, ending) if len(s) > 2 and sources.level(s) <= 80]
    return min(known, key=sources.level, default=None)


def wordle_features(word: str, sources: Sources) -> Features:
    features = _familiarity(word, sources)
    for ending in INFLECTIONS:
        if stem_of(word, ending, sources):
            features[f"ends {ending}"] = 1
            features[f"ends {ending}, headword"] = bool(sources.wordnet.senses(word))
    features["last letter s"] = word.endswith("s") and not word.endswith(("ss", "us"))
    return features


def bee_features(word: str, sources: Sources) -> Features:
    features = _familiarity(word, sources) | _derivation(word, sources)
    features |= {f"length over {n}": len(word) > n for n in (4, 5, 6, 8)}
    features["seven different letters"] = len(set(word)) == 7
    features["zipf, short"] = zipf(word) * (len(word) <= 5)
    features["wordle answer"] = word in sources.wordle_answers
    features["wordle refuses"] = len(word) == 5 and word not in sources.wordle_guesses
    features["open compound"] = word in sources.wordnet.compounds
    features["closed compound"] = any(
        max(sources.level(word[:cut]), sources.level(word[cut:])) <= 35
        for cut in range(3, len(word) - 2)
    )
    features["has plural"] = min(sources.level(word + "s"), sources.level(word + "es")) <= 60
    features["zipf of plural"] = zipf(word + "s") * (word + "s" in sources.long_tail)
    for ending in ("a", "ae", "i", "o", "ie", "um"):
        features[f"last letters {ending}"] = word.endswith(ending)
    senses = sources.wordnet.senses(word)
    for name, topic in _TOPICS.items():
        features[f"topic {name}"] = bool(senses) and senses[0].topic == topic
    for part in ("noun", "verb", "adj", "adv"):
        features[f"is {part}"] = any(sense.part == part for sense in senses)
    for label in ("British", "archaic", "informal", "obscene", "offensive"):
        features[f"gloss says {label}"] = any(label in sense.gloss for sense in senses[:2])
    return features


def _familiarity(word: str, sources: Sources) -> Features:
    level, frequency = sources.level(word), zipf(word)
    senses = sources.wordnet.senses(word)
    name_level = sources.capitalised.get(word, UNLISTED)
    abroad = sorted(zipf(word, language) for language in _NEIGHBOUR_LANGUAGES)
    features: Features = {f"level over {n}": level > n for n in _LEVELS}
    features |= _hinges("zipf", frequency, (0, 1.5, 2, 2.5, 3, 4))
    features |= {
        "zipf, rare level": frequency * (level > 60),
        "zipf, unlisted": frequency * (level > 80),
        "zipf, name": frequency * (name_level <= 70),
        "zipf, wordnet": frequency * bool(senses),
        # Names and foreign words are about as frequent in other languages as in English.
        "zipf abroad, median": abroad[len(abroad) // 2],
        "zipf abroad, excess": min(2.0, max(0.0, abroad[-1] - frequency)),
        "variant spelling": sources.variants.get(word, UNLISTED) < level,
        "common variant": sources.variants.get(word, UNLISTED) <= 60 < level,
        "british spelling": sources.british.get(word, UNLISTED) < level,
        "name": name_level <= 70,
        "name first": name_level < level,
        "abbreviation": word in sources.abbreviations,
        "long tail": word in sources.long_tail,
        "long tail, common level": word in sources.long_tail and level <= 60,
        "recent": word in sources.recent,
        "recent, rare level": word in sources.recent and level > 60,
        "wordnet": bool(senses),
        "wordnet senses": math.log1p(len(senses)),
        "wordnet used": any(sense.uses for sense in senses),
        "wordnet name": sources.wordnet.is_name(word),
    }
    return features


def _derivation(word: str, sources: Sources) -> Features:
    features: Features = {}
    roots = {f"ends {ending}": stem_of(word, ending, sources) for ending in _SUFFIXES}
    for prefix in _PREFIXES:
        rest = word.removeprefix(prefix)
        if rest != word and len(rest) > 2 and sources.level(rest) <= 50:
            roots[f"starts {prefix}"] = rest
    for affix, root in roots.items():
        if not root:
            continue
        features[affix] = 1
        kind = {"ends ed": "verb form", "ends ing": "verb form"}.get(affix, affix.split()[0])
        verb = any(sense.part == "verb" for sense in sources.wordnet.senses(root))
        features[f"{kind}: root zipf"] = zipf(root)
        features[f"{kind}: root is common"] = sources.level(root) <= 50
        features[f"{kind}: root is verb"] = verb
        features[f"{kind}: zipf"] = zipf(word)
        features[f"{kind}: rare level"] = sources.level(word) > 60
    verb_root = roots["ends ed"] or roots["ends ing"]
    forms = _verb_forms(verb_root or word, sources)
    features["zipf of verb forms"] = max(map(zipf, forms - {word}), default=0)
    return features


def _verb_forms(root: str, sources: Sources) -> set[str]:
    bases = (root, root.removesuffix("e"), root + root[-1])
    forms = {base + ending for base in bases for ending in ("ed", "ing")}
    return {f for f in forms if root in (stem_of(f, "ed", sources), stem_of(f, "ing", sources))}


def _hinges(name: str, value: float, knots: Iterable[float]) -> Features:
    return {f"{name} over {knot}": max(0.0, value - knot) for knot in knots}
