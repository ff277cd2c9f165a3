"""A game so far: its rows, its rules, and the words that still fit."""

from dataclasses import dataclass, replace
from functools import cached_property

from .bits import WordSet
from .lexicon import Lexicon
from .rules import Requirement, Row, Rules, hard_mode_breach, requirement_after


@dataclass(frozen=True)
class Position:
    lexicon: Lexicon
    rules: Rules
    rows: tuple[Row, ...] = ()

    @cached_property
    def fitting_set(self) -> WordSet:
        return self.lexicon.fitting(self.rows)

    @property
    def remaining(self) -> int:
        return self.fitting_set.bit_count()

    @cached_property
    def candidates(self) -> dict[str, int]:
        """The words that fit and may be shown, with their weights, likeliest first."""
        weights = self.lexicon.weights
        words = self.lexicon.index.words_in(self.fitting_set & self.lexicon.offered)
        return {
            word: weights[word] for word in sorted(words, key=weights.__getitem__, reverse=True)
        }

    @cached_property
    def total_weight(self) -> int:
        return sum(self.candidates.values())

    @cached_property
    def likely(self) -> list[str]:
        """Likeliest first. There may be none, while other words still fit."""
        return list(filter(self.lexicon.likely.__contains__, self.candidates))

    @cached_property
    def favorite(self) -> str:
        return self.lexicon.favorite(self.candidates)

    @property
    def likely_set(self) -> WordSet:
        return self.fitting_set & self.lexicon.likely_set

    @property
    def rows_left(self) -> int:
        return self.rules.rows - len(self.rows)

    @property
    def solved(self) -> bool:
        return any(row.solved for row in self.rows)

    @property
    def playable(self) -> bool:
        return bool(self.candidates) and self.rows_left > 0 and not self.solved

    @property
    def requirement(self) -> Requirement:
        return requirement_after(*self.rows) if self.rules.hard else Requirement()

    def is_fair(self, word: str) -> bool:
        """Whether a player could be expected to think of it here."""
        return word in self.lexicon.vetted or word == self.favorite

    def chance(self, word: str) -> float:
        return self.candidates[word] / self.total_weight if word in self.candidates else 0.0

    def after(self, row: Row) -> "Position":
        return replace(self, rows=(*self.rows, row))

    def before(self, row_index: int) -> "Position":
        return replace(self, rows=self.rows[:row_index])

    def objections(self, guess: str) -> list[str]:
        """Why the game might refuse this as the next guess. It counts here all the same."""
        breach = self.rules.hard and hard_mode_breach(guess, *self.rows)
        unknown = guess not in self.lexicon.numbers and f"{guess.upper()} is not in the word list."
        return [objection for objection in (unknown, breach) if objection]
