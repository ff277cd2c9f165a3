"""What one guess would do at a position, in the terms that reasons use."""

from dataclasses import dataclass
from functools import cached_property

from ...facts import Fact, broken_facts
from ...position import Position
from ...rules import hard_mode_breach
from ...search.colourings import Colouring, colourings_of
from ..groups import ColourGroup, groups_of, in_play
from ..leaves import Leaves, likely_left
from .reason import Merit, Reason, Slip
from .traps import Trap, trap_among

_LOOMING = 0.2  # of the likely words


@dataclass(frozen=True)
class Outlook:
    position: Position
    word: str

    @cached_property
    def words(self) -> list[str]:
        return in_play(self.position)

    @property
    def chance(self) -> float:
        return self.position.chance(self.word)

    @property
    def is_likely(self) -> bool:
        return self.word in self.words

    @property
    def is_illegal(self) -> bool:
        return self.position.rules.hard and bool(hard_mode_breach(self.word, *self.position.rows))

    @cached_property
    def colourings(self) -> list[Colouring]:
        return colourings_of(self.position, self.word)

    @cached_property
    def groups(self) -> list[ColourGroup]:
        return groups_of(self.word, self.words, self.position.lexicon)

    @cached_property
    def leaves(self) -> Leaves:
        return likely_left(self.colourings, self.groups)

    @cached_property
    def broken(self) -> list[Fact]:
        return broken_facts(self.word, self.position.rows)

    @cached_property
    def trap(self) -> Trap | None:
        rows = self.position.rows_left - 1
        return trap_among(self.groups, rows, self.position.rules.hard) if rows else None

    @property
    def trap_looms(self) -> bool:
        """Whether it ends in a trap often enough for a player to see that coming."""
        trap = self.trap if self.position.rows else None
        return bool(trap and len(trap.words) >= _LOOMING * len(self.words))

    @cached_property
    def new_letters(self) -> dict[str, int]:
        """Those that no row has played, each with the number of likely words that have it."""
        played = "".join(row.word for row in self.position.rows)
        fresh = (letter for letter in self.word if letter not in played)
        # The words of a group agree on which of its letters they have.
        return {
            letter: sum(len(group.words) for group in self.groups if letter in group.words[0])
            for letter in fresh
        }

    @property
    def tested(self) -> str:
        """The new letters that some likely words have and others lack."""
        total = len(self.words)
        return "".join(letter for letter, count in self.new_letters.items() if 0 < count < total)

    def reason(self, kind: Merit | Slip, letters: str = "") -> Reason:
        return Reason(
            kind=kind,
            word=self.word,
            chance=self.chance,
            letters=letters,
            words=len(self.words),
            likely=bool(self.position.likely),
            rows=self.position.rows_left - 1,
            left=self.leaves.average,
        )
