"""Small games, whose figures do not move with the shipped weights."""

from dataclasses import replace

from puzzle_core.wordle.lexicon import lexicon_for
from puzzle_core.wordle.position import Position
from puzzle_core.wordle.rules import Row, Rules

IGHT = ["fight", "light", "might", "night", "sight"]
WORDS = [*IGHT, "crane", "crate", "craze", "pound", "round", "wound", "salon"]
TESTS = ["films", "jumpy", "thigh", "vivid"]
SMALL = lexicon_for(WORDS, WORDS + TESTS)


def played(answers, guesses="", rows=9, lexicon=SMALL):
    answers = answers.split()
    position = Position(lexicon, Rules(rows=rows), count=len(answers))
    for guess in guesses.split():
        position = position.played(guess, answers)
    return position


def typed(*texts, lexicon=SMALL, rows=9):
    entered = tuple(Row(*text.split(":")) for text in texts)
    return Position(lexicon, Rules(rows=rows), entered, len(entered[0].by_board))


def weighed(weights):
    return replace(SMALL, weights=SMALL.weights | weights)
