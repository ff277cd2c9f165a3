"""Our own hints for a Bee: one word by steps, a clue for every word, and checking an idea."""

from typing import NamedTuple

from ...base.errors import InputError
from ...base.text import pasted
from ...bee.coach.cells import parse_cell
from ...bee.coach.ladder import BeeLadder, ListedClue, ladder_for, list_clues
from ...bee.coach.route import describe_goal
from ...bee.found import words_in
from ...bee.game.opened import key_of
from ...bee.game.progress import NO_MORE_WORDS
from ...bee.official.vacancies import HintVacancies
from ...saved.records import Change
from .game import Game
from .verdicts import accept


class ClueSheet(NamedTuple):
    goal: str
    clues: list[ListedClue]


class CheckedIdea(NamedTuple):
    word: str
    message: str
    changes: tuple[Change, ...] = ()  # these add it to the found words, if it counts
    key: str = ""  # of a word that counts
    worth_trying: bool = False  # only the game can tell


def ladder(game: Game, cell: str, key: str) -> BeeLadder:
    return ladder_for(game.puzzle, parse_cell(cell), key)


def clues(game: Game, shown: list[str]) -> ClueSheet:
    listed = list_clues(game.puzzle, shown)
    goal = describe_goal(game.puzzle).with_rank if listed else NO_MORE_WORDS
    return ClueSheet(goal, listed)


def check(game: Game, key: str, text: str) -> CheckedIdea:
    """Compares the person's idea with the word that `key` stands for, without revealing that."""
    puzzle, words = game.puzzle, words_in(pasted(text))
    if len(words) != 1:
        raise InputError("Type one word.")
    word = words[0]
    name, opening = word[:30].upper(), "That's not it. " if key else ""
    if fault := puzzle.hive.why_not(word):
        return CheckedIdea(word, fault)
    if word in puzzle.found:
        return CheckedIdea(word, f"You already have {name}.")
    if key_of(word) == key or (word in puzzle.sought and word in puzzle.expected):
        other = f"{opening}But {name} is a word too, so we added it."
        message = f"Yes, it's {name}!" if key_of(word) == key else other
        return CheckedIdea(word, message, tuple(accept(game, word).changes), key_of(word))
    has_room = HintVacancies(puzzle.hints, puzzle.found).admits(word)
    if has_room and not puzzle.evidence.official and (word in puzzle.candidates or not key):
        message = f"{opening}{name} might count. Try it in the game."
        return CheckedIdea(word, message, worth_trying=True)
    return CheckedIdea(word, f"It isn't {name}.")


VERBS = (ladder, clues, check)
