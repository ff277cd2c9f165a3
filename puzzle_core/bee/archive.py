"""What past puzzles say about a word. One that fitted a hive and was no answer was rejected."""

from collections import defaultdict
from collections.abc import Iterable
from string import ascii_lowercase

from .hive import Hive, letter_set
from .past import PastHive, Verdict


class Archive:
    def __init__(self, puzzles: Iterable[PastHive] = ()) -> None:
        # The same puzzle may come from several sources; the last one given is kept.
        unique = {(puzzle.date, puzzle.letters): puzzle for puzzle in puzzles}
        self.puzzles = sorted(unique.values(), key=lambda puzzle: puzzle.date)
        self._answers = [f" {puzzle.answers} " for puzzle in self.puzzles]
        # One bit a puzzle, the oldest highest, so that a set's binary digits read in date order.
        self._having = {c: self._set(c in p.letters for p in self.puzzles) for c in ascii_lowercase}
        self._centred = {
            c: self._set(c == p.letters[0] for p in self.puzzles) for c in ascii_lowercase
        }
        accepted: set[str] = set()
        for puzzle in self.puzzles:
            accepted.update(puzzle.answers.split())
        self._accepted: dict[str, list[str]] = defaultdict(list)
        for word in accepted:
            self._accepted[letter_set(word)].append(word)

    def accepted_in(self, hive: Hive) -> list[str]:
        return [word for letters in hive.letter_sets() for word in self._accepted.get(letters, ())]

    def verdicts(self, word: str) -> list[Verdict]:
        """Oldest first."""
        having, centred = -1, 0
        for letter in set(word):
            having &= self._having[letter]
            centred |= self._centred[letter]
        digits, padded, verdicts = f"{having & centred:0{len(self.puzzles)}b}", f" {word} ", []
        found = digits.find("1")
        while found >= 0:
            verdicts.append(Verdict(self.puzzles[found].date, word, padded in self._answers[found]))
            found = digits.find("1", found + 1)
        return verdicts

    @staticmethod
    def _set(flags: Iterable[bool]) -> int:
        return int("".join(["1" if flag else "0" for flag in flags]) or "0", 2)
