"""Puts a game of Wordle together from what a person entered. Every door comes through here."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile

from ...base.errors import InputError
from ...base.text import counted
from ...saved.games import WordleGame
from ...saved.ids import EXAMPLE, PRACTICE, STANDARD
from ...saved.veil import unveil
from ...wordle.lexicon import Lexicon, friend_lexicon, lexicon_for, standard_lexicon
from ...wordle.likelihood import with_history
from ...wordle.notation import parse_word
from ...wordle.position import Position
from ...wordle.rules import COLOURS, Row, Rules
from ...wordle.search.engine import Engine
from ..workspace import OpenGame


@dataclass(frozen=True)
class Game(OpenGame[WordleGame]):
    """A past game has another `cache_name`, so that its work does not evict the open game's."""

    kind: str = field(default="wordle", kw_only=True)
    cache_name: str = "open"
    remembers: bool = True  # which words have been answers

    @cached_property
    def position(self) -> Position:
        """The rows that are finished, as far as the first that is not."""
        finished = takewhile(self.is_finished, self.entered.rows)
        rows = tuple(Row(self.words.spelt(word), marks) for word, marks in finished)
        position = Position(self.lexicon, self.rules, rows)
        return self.space.derive(f"{self.cache_name} position", position, lambda: position)

    @cached_property
    def lexicon(self) -> Lexicon:
        if self.id.words != STANDARD or self.entered.hidden or not self.remembers:
            return self.words
        # Only what is earlier than the puzzle counts, so solving it changes nothing.
        date = self.id.date
        past = [answer for answer in self.space.past_answers() if answer.date < date]
        return self.space.derive(
            f"{self.cache_name} lexicon", (past, date), lambda: with_history(self.words, past, date)
        )

    @cached_property
    def words(self) -> Lexicon:
        """Before history weighs them."""
        if self.id.words == STANDARD:
            return standard_lexicon()
        if self.id.friend_length:
            return friend_lexicon(self.id.friend_length)
        lists = self.space.saved.lists.get(self.id.words)
        if not lists:
            raise InputError("The word list that this game was played on is not on this device.")
        return self.space.derive(
            f"{self.cache_name} words",
            lists,
            lambda: lexicon_for(lists.answers, lists.guesses, lists.length),
        )

    @property
    def length(self) -> int:
        return self.words.length

    @property
    def rules(self) -> Rules:
        return Rules(self.length, hard=self.entered.hard, dotless=self.words.dotless)

    @property
    def engine(self) -> Engine:
        return self.space.engine(everyday=not self.space.saved.settings.get("anyWord"))

    @property
    def published_answer(self) -> str | None:
        """That day's answer, if the history holds it."""
        if self.id.words != STANDARD or self.id.role in (EXAMPLE, PRACTICE):
            return None
        answers = (a.word for a in self.space.published_answers() if a.date == self.id.date)
        return next((word for word in answers if word in self.words.weights), None)

    @property
    def hidden_answer(self) -> str | None:
        return self.word(unveil(self.entered.hidden)) if self.entered.hidden else None

    @property
    def known_answer(self) -> str | None:
        """One that the page holds, or a past day's. Today's is never used, whatever a file says."""
        past = self.id.date < self.space.today("wordle")
        return self.hidden_answer or (self.published_answer if past else None)

    def is_finished(self, row: Row) -> bool:
        return len(row.word) == len(row.marks) == self.length and set(row.marks) <= COLOURS.keys()

    def word(self, text: str) -> str:
        return self.words.spelt(parse_word(text, self.length, self.words.dotless))

    def describe_source(self) -> str:
        if self.id.words == STANDARD:
            return self.space.describe_history("wordle", self.id.date)
        if self.id.friend_length:
            return f"A friend's Wordle of {self.length} letters. History does not apply."
        answers = counted(len(self.words.weights), "answer")
        return f"Your own words: {answers}. History does not apply."
