"""First guesses that break up large families of words, such as -ILLS, which hard mode loses.

A search cannot find them, since it leaves out the obscure words that make the families large.
"""

from collections import Counter, defaultdict

from puzzle_core.wordle.position import Position
from puzzle_core.wordle.search.field import Field
from puzzle_core.wordle.search.screen import Repertoire
from puzzle_core.wordle.search.table import marks_against

_SAFE_FAMILY = 4  # words
_GUESSES_A_TRAPPED_WORD = 0.0003


def trap_breakers(position: Position, repertoire: Repertoire, count: int) -> list[str]:
    """The most promising first."""
    field, families = Field(position, repertoire), _families(list(position.candidates))
    marks = marks_against([word for family in families for word in family])
    family_numbers = [number for number, family in enumerate(families) for _ in family]

    def cost(guess: str) -> float:
        still_together = Counter(zip(family_numbers, marks[guess], strict=True)).values()
        trapped = sum(size - _SAFE_FAMILY for size in still_together if size > _SAFE_FAMILY)
        estimate = field.table.option(guess, field.answers).estimate / field.weight
        return estimate + _GUESSES_A_TRAPPED_WORD * trapped

    return sorted((w for w in position.candidates if len(set(w)) == len(w)), key=cost)[:count]


def _families(words: list[str]) -> list[list[str]]:
    """Of words that differ in one place."""
    alike = defaultdict(list)
    for word in words:
        for place in range(len(word)):
            alike[word[:place], word[place + 1 :]].append(word)
    return [family for family in alike.values() if len(family) > _SAFE_FAMILY]
