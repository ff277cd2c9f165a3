"""What each rung of a word's ladder says."""

from ...base.text import number_in_words, percent
from ...words.definitions import clues
from ...words.shapes import shape_hint
from ..game.puzzle import Puzzle
from .route import FIRM

START = 2  # letters given with the length


def doubt(puzzle: Puzzle, word: str) -> str:
    """Its chance, unless that is firm."""
    chance = puzzle.prospect(word)
    return percent(chance) if chance < FIRM else ""


def warning(puzzle: Puzzle, word: str) -> str:
    chance = doubt(puzzle, word)
    return f"This hint may be wasted: the word's chance of counting is {chance}." if chance else ""


def kin_rungs(puzzle: Puzzle, word: str) -> list[str]:
    """That it is kin to a found word, and then to which. None if it is not."""
    if not (kin := puzzle.kin(word)):
        return []
    firm = (other for other in puzzle.sought if other != word and not doubt(puzzle, other))
    count = 1 + sum(puzzle.kin(other) == kin for other in firm)
    subject, verb = ("words", kin.kind.many) if count > 1 else ("word", kin.kind.one)
    number = number_in_words(count).capitalize()
    return [
        f"{number} more {subject} {verb.format('one that you have')}.",
        f"{'They' if count > 1 else 'It'} {verb.format(kin.relative.upper())}.",
    ]


def shape_rung(word: str) -> str:
    return f"Starts with {word[:START].upper()}, {len(word)} letters."


def meaning_rung(puzzle: Puzzle, word: str) -> str:
    meanings = clues(word)
    if not meanings:
        return f"{shape_hint(word, puzzle.found)}."
    meaning = meanings[puzzle.evidence.opened.meaning(word) % len(meanings)]
    return meaning if meaning.endswith((".", "?", "!")) else f"{meaning}."
