"""One position's hints, gentlest first: which board, facts, a plan, and then a word by degrees."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from ....base.jobs import Job, reporting
from ....base.plain import OPTIONAL
from ....base.text import a_chance, counted
from ....words.definitions import clue
from ....words.shapes import shape_hint
from ...facts import broken_facts
from ...position import Board, Position
from ...search.engine import Engine
from ..judgement import fair_guesses
from ..reasons.wording import boards_named
from .facts import facts_for, untold_places
from .plan import describe_plan, family_in
from .shown import ShownLetters
from .statements import Statement

Kind = Literal["board", "fact", "spot", "clue", "letters", "word"]  # "spot" is the plan

_SCRAMBLED_FROM = 2  # blanks; one blank and the word's letters would spell it
_MUCH_BETTER = 0.15  # guesses, with the risk of losing counted in
_AS_GOOD_AS_WON = 0.9
_HOPEFUL = 0.1  # of the best chance; on several boards, a chance that picks the board
_CONSIDERED, _SEARCHED = 60, 2  # likely words


@dataclass(frozen=True)
class Hint:
    kind: Kind
    text: str
    pattern: str | None = field(default=None, metadata=OPTIONAL)  # of the words that it is true of
    word: str | None = field(default=None, metadata=OPTIONAL)  # to play


@dataclass(frozen=True)
class Ladder:
    """Until its `word` is chosen, it has only the hints that do not depend on that."""

    position: Position
    answers: Sequence[str] = ()  # one for each board, if the hints are about them
    word: str | None = None
    told: Sequence[tuple[int, Statement]] = ()  # the facts of earlier rows, each with its board

    @cached_property
    def number(self) -> int:
        """The board that it is about: the one that its word may solve, or else the easiest."""
        if self.word in self.answers and self.word not in dict(self.position.rows):
            return self.answers.index(self.word) + 1
        chances = self.position.chances(self.word or "")
        hopes = [number for number, chance in chances.items() if chance >= _HOPEFUL]
        return max(hopes, key=chances.__getitem__, default=_easiest(self.position))

    @property
    def board(self) -> Board:
        return self.position.boards[self.number - 1]

    @property
    def answer(self) -> str | None:
        return self.answers[self.number - 1] if self.answers else None

    @cached_property
    def facts(self) -> list[Statement]:
        return facts_for(self.board, self.answer, self._told_here)

    @cached_property
    def hints(self) -> list[Hint]:
        hints = [Hint("fact", fact.text, fact.pattern) for fact in self.facts]
        hints.append(Hint("spot", describe_plan(self.position, self.answer)))
        if self.word:
            hints += self._about_the_word(self.word)
        if self.position.count == 1:
            return hints
        return [Hint("board", self._which_board()), *hints] if self.word else []

    @property
    def _told_here(self) -> tuple[Statement, ...]:
        return tuple(fact for number, fact in self.told if number == self.number)

    def _which_board(self) -> str:
        if not self.position.rows:
            return f"The boards are all alike so far. Start with board {self.number}."
        counts = {n: len(board.likely) for n, board in self.position.in_view.items()}
        count = counts.pop(self.number)
        left = counted(count, "likely word") if count else "only long shots"
        fewest = ", the fewest of any board" * bool(counts and 1 < count < min(counts.values()))
        return f"Look at board {self.number}. It has {'only ' * (count == 1)}{left} left{fewest}."

    def _about_the_word(self, word: str) -> list[Hint]:
        subject = "The answer" if word == self.answer else "That word"
        letters = _letters(self.board, [*self._told_here, *self.facts], word, subject)
        meaning = f"{self._introduction(word)}: {clue(word) or shape_hint(word)}."
        return [
            Hint("clue", meaning, word=word),
            *(Hint("letters", text, word=word) for text in letters),
            Hint("word", f"{subject} is {word.upper()}.", word=word),
        ]

    def _introduction(self, word: str) -> str:
        chance, elsewhere = self.board.chance(word), self.position.chances(word)
        if word == self.answer:
            return "A clue to the answer"
        if not self.position.rows:
            return "A clue to a good opener"
        board = f" board {self.number}" * (self.position.count > 1)
        if self.board.remaining == chance == 1:
            return f"A clue to the only word that fits{board}"
        if chance:
            goal = f"solve{board}" if board else "win"
            return f"A clue to a word with {a_chance(chance)} to {goal}"
        if elsewhere:
            return f"A clue to a word that could solve {boards_named(elsewhere, 'or')}"
        where = " on any board you can see" if board else ""
        return f"A clue to a word that tests useful letters, but isn't the answer{where}"


def word_to_hint(engine: Engine, position: Position, answers: Sequence[str] = ()) -> Job[str]:
    """The easiest board's answer, if that is known. Otherwise, a word that is worth playing."""
    if answers:
        return answers[_easiest(position) - 1]
    if position.count == 1:
        return (yield from _worth_playing(engine, position))
    return (yield from reporting(fair_guesses(engine, position), 0, 1))[0].guess


def _easiest(position: Position) -> int:
    return max(position.in_view, key=lambda number: position.in_view[number].top_chance)


def _worth_playing(engine: Engine, position: Position) -> Job[str]:
    """One that could win, unless a test of letters is much the better move."""
    board, likeliest = position.board, position.board.favorite
    if board.rows_left == 1 or board.chance(likeliest) >= _AS_GOOD_AS_WON:
        return likeliest
    values = yield from reporting(fair_guesses(engine, position), 0, 0.8)
    best, family = values[0], family_in(board)
    if not board.rows or (family and family.needs_test):
        return best.guess
    # A word with a tiny chance to win is no better a hint than a test of letters.
    least = _HOPEFUL * board.chance(likeliest)
    hopes = [value for value in values if board.chance(value.guess) >= least]
    for word in [] if hopes else _promising(board):
        hopes.append((yield from reporting(engine.evaluate(position, word), 0.8, 1)))
    hope = min(hopes, key=lambda value: value.cost, default=best)
    return (best if hope.behind(best) > _MUCH_BETTER else hope).guess


def _promising(board: Board) -> list[str]:
    """The likely words that best win now, or else split the rest into the most groups."""
    index, likely = board.lexicon.index, board.likely_set

    def promise(word: str) -> float:
        return board.chance(word) + len(index.split(word, likely)) / likely.bit_count()

    words = list(filter(board.is_fair, board.likely))
    return sorted(words[:_CONSIDERED], key=promise, reverse=True)[:_SEARCHED]


def _letters(board: Board, facts: Sequence[Statement], word: str, subject: str) -> list[str]:
    """Half of the letters that are still to find, in their places; then all, out of order."""
    shown, blanks = ShownLetters(board), list(range(len(word)))
    if not broken_facts(word, board.rows):
        blanks = untold_places(shown, word, [fact for fact in facts if fact.true_of([word])])
        blanks.sort(key=lambda place: word[place] in shown.yellows)  # a new letter helps more
    if not (given := len(blanks) // 2):
        return []
    tiles = " ".join("_" if place in blanks[given:] else c.upper() for place, c in enumerate(word))
    texts, scrambled = [f"{subject} looks like {tiles}."], sorted(word.upper())
    unknown = any(word[place] not in shown.found for place in blanks[given:])
    if unknown and len(blanks[given:]) >= _SCRAMBLED_FROM and "".join(scrambled) != word.upper():
        texts.append(f"In ABC order, its letters are {' '.join(scrambled)}.")
    return texts
