"""The Times' Hints as places for words: each word takes one place under every count."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from typing import Any, NamedTuple

from ..hive import is_pangram, is_perfect, points
from .hints import Cell, Hints


class HintsFigure(NamedTuple):
    key: Callable[[str], Any]  # what a word is counted under, or None
    left: Counter[Any]  # below zero where more was taken than stated
    name: Callable[[Any], str]  # of the words under a key


class HintVacancies:
    """With no Hints there is room for any word."""

    def __init__(self, hints: Hints, taken: Iterable[str] = ()) -> None:
        self.hints, self.figures = hints, _figures(hints)
        for word in taken:
            self.take(word)

    def admits(self, word: str) -> bool:
        return all((key := f.key(word)) is None or f.left[key] > 0 for f in self.figures)

    def take(self, word: str) -> None:
        for figure in self.figures:
            if (key := figure.key(word)) is not None:
                figure.left[key] -= 1

    def fill(self, words: Iterable[str]) -> list[str]:
        """Takes each word in turn that there is still room for."""
        taken = []
        for word in filter(self.admits, words):
            self.take(word)
            taken.append(word)
        return taken

    def excess(self) -> list[str]:
        return [
            f"The Times' Hints say you have {extra} too many {figure.name(key)}."
            for figure in self.figures
            for key, extra in (-figure.left).items()
        ]


def hints_of(answers: Collection[str]) -> Hints:
    return Hints(
        words=len(answers),
        points=sum(map(points, answers)),
        pangrams=sum(map(is_pangram, answers)),
        perfect=sum(map(is_perfect, answers)),
        grid=Counter(map(cell_of, sorted(answers))),
        pairs=Counter(word[:2] for word in sorted(answers)),
    )


def cell_of(word: str) -> Cell:
    return word[0], len(word)


def cell_name(cell: Cell) -> str:
    return f"{cell[1]}-letter words starting with {cell[0].upper()}"


def _pair_name(pair: str) -> str:
    return f"words starting with {pair.upper()}"


def _figures(hints: Hints) -> list[HintsFigure]:
    figures = []
    if hints.grid:
        figures.append(HintsFigure(cell_of, Counter(hints.grid), cell_name))
    if hints.pairs:
        figures.append(HintsFigure(lambda word: word[:2], Counter(hints.pairs), _pair_name))
    if not figures and hints.words:
        figures.append(HintsFigure(lambda _: "words", Counter(words=hints.words), str))
    if hints.pangrams is not None and hints.perfect:
        stated = {"perfect pangrams": hints.perfect, "pangrams": hints.pangrams - hints.perfect}
        figures.append(HintsFigure(_kind_of_pangram, Counter(stated), str))
    elif hints.pangrams is not None:
        # Not every paste mentions its perfect pangrams, so silence is not taken for none.
        pangrams = Counter(pangrams=hints.pangrams)
        figures.append(HintsFigure(lambda w: "pangrams" if is_pangram(w) else None, pangrams, str))
    return figures


def _kind_of_pangram(word: str) -> str | None:
    return "perfect pangrams" if is_perfect(word) else "pangrams" if is_pangram(word) else None
