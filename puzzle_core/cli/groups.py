"""The groups of one guess, or of two side by side, as text for a terminal."""

from collections.abc import Sequence
from itertools import zip_longest
from textwrap import wrap

from ..base.text import counted
from ..wordle.coach.groups import ColourGroup, Split

_WIDTH = 38
_GROUPS_SHOWN = 8
_WORDS_SHOWN = 4


def print_splits(splits: Sequence[Split], everything: bool = False) -> None:
    for cells in zip_longest(*(_column(split, everything) for split in splits), fillvalue=""):
        print("  " + "  ".join(cell.ljust(_WIDTH) for cell in cells).rstrip())


def _column(split: Split, everything: bool) -> list[str]:
    shown = split.groups if everything else split.groups[:_GROUPS_SHOWN]
    lines = [f"{split.word.upper()}: {counted(len(split.groups), 'group')}"]
    for group in shown:
        indent = " " * (len(group.marks) + 2)
        lines += wrap(_line(group, everything), _WIDTH, subsequent_indent=indent)
    rest = len(split.groups) - len(shown)
    return [*lines, f"and {rest} more"] if rest else lines


def _line(group: ColourGroup, everything: bool) -> str:
    words = group.words if everything else group.words[: min(_WORDS_SHOWN, group.preview)]
    rest = len(group.words) - len(words)
    return f"{group.marks}  {' '.join(words + [f'+{rest}'] * bool(rest))}"
