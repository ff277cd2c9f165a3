"""Small hints, from the gentlest to the plainest. Each says how sure it is."""

from collections import Counter
from collections.abc import Callable, Iterable

from ...base.errors import InputError
from ...base.jobs import Job, reporting
from ...base.text import counted, percent
from ...words.definitions import masked_definition
from ..position import Position
from ..rules import GREY
from ..search.engine import Engine

NUDGES = {
    "repeat": "Does a letter repeat?",
    "letter": "A letter to try",
    "first": "The first letter",
    "meaning": "What it means",
    "words": "The likely words",
    "best": "The best guess",
}
_WORDS_LISTED = 12


def nudge(engine: Engine, position: Position, kind: str) -> Job[str]:
    if not position.playable:
        raise InputError("There is no next guess to give a hint for.")
    if kind != "best":
        hints = {"repeat": _repeat, "letter": _letter, "first": _first, "meaning": _meaning}
        return hints.get(kind, _words)(position)
    best = (yield from reporting(engine.rank(position), 0, 1))[0]
    chance = position.chance(best.guess)
    wins = f"{percent(chance)} to win now" if chance else "a probe that cannot win now"
    return f"Play {best.guess.upper()}: {wins}, {best.expected_guesses:.2f} guesses expected."


def _repeat(position: Position) -> str:
    chance = _chances(position, lambda word: ["yes"] * (len(set(word)) < len(word))).get("yes", 0)
    if chance in (0, 1):
        return "A letter repeats, for certain." if chance else "No letter repeats, for certain."
    if chance >= 0.5:
        return f"A letter probably repeats ({percent(chance)} sure)."
    return f"Probably no letter repeats ({percent(1 - chance)} sure)."


def _letter(position: Position) -> str:
    tiles = [tile for row in position.rows for tile in zip(row.word, row.marks, strict=True)]
    known = {letter for letter, mark in tiles if mark != GREY}
    chances = _chances(position, lambda word: sorted(set(word) - known))
    for letter, chance in chances.items():
        return f"Try {letter.upper()}: the chance that it is in the word is {percent(chance)}."
    return "You have found every letter already, for certain. Try another order, or a repeat."


def _first(position: Position) -> str:
    letter, chance = next(iter(_chances(position, lambda word: word[0]).items()))
    if chance == 1:
        return f"It starts with {letter.upper()}, for certain."
    return f"The likeliest first letter is {letter.upper()} ({percent(chance)} sure)."


def _meaning(position: Position) -> str:
    word = next(iter(position.candidates))
    sure = f"The likeliest word ({percent(position.chance(word))} sure)"
    meaning = masked_definition(word)
    return f"{sure}: {meaning}." if meaning else f"{sure} has no definition here."


def _words(position: Position) -> str:
    shown = position.likely[:_WORDS_LISTED]
    words = ", ".join(f"{word.upper()} {percent(position.chance(word))}" for word in shown)
    others = len(position.candidates) - len(shown)
    return f"{words}, and {counted(others, 'other')}." if others else f"{words}."


def _chances(position: Position, traits: Callable[[str], Iterable[str]]) -> dict[str, float]:
    """The chance that the answer has each trait, highest first."""
    weights = Counter[str]()
    for word, weight in position.candidates.items():
        for trait in traits(word):
            weights[trait] += weight
    return {trait: weight / position.total_weight for trait, weight in weights.most_common()}
