"""The table of the kinds of game. The build hands the page its part."""

from importlib import import_module
from typing import Any

from ...base.errors import InputError
from ...base.text import quote
from ...wordle.rules import Rules
from ..games import BeeGame, WordleGame
from ..validity import BEE_WORD, MOST_ITEMS, TEXT, TOKEN
from . import grid
from .kind import Kind


def _of_the_bee(name: str) -> Any:
    """Its rules bring the reader of Hints, which a Wordle must not wait for."""
    return lambda ours, theirs: getattr(import_module(".bee", __name__), name)(ours, theirs)


_WORDLE = Kind(
    title="Wordle",
    record=WordleGame,
    shape=grid.shape(1, Rules().rows),
    identity="rows",
    clock="wordle",
    help="wordleHelp",
    join=grid.join,
    mend=grid.mend,
    likeness=grid.likeness,
    family="wordle",
    needs=("wins", "sources", "lists", "mastered"),
    boards=1,
    rows=Rules().rows,
)
_BEE = Kind(
    title="Spelling Bee",
    record=BeeGame,
    shape={
        "letters": TEXT,
        "centre": TEXT,
        "found": ["list", BEE_WORD, MOST_ITEMS],
        "hints": TEXT,
        "opened": ["list", TOKEN, MOST_ITEMS],
        "genius": ["between", 0, 9999],
    },
    identity="letters",
    clock="bee",
    help="beeHelp",
    join=_of_the_bee("join"),
    mend=_of_the_bee("mend"),
    likeness=_of_the_bee("likeness"),
    family="bee",
    needs=("verdicts", "taught", "sources"),
)


def _several(title: str, boards: int, rows: int) -> Kind:
    return _WORDLE._replace(
        title=title,
        shape=grid.shape(boards),
        needs=(),
        boards=boards,
        rows=rows,
    )


KINDS = {
    "wordle": _WORDLE,
    "bee": _BEE,
    "dordle": _several("Dordle", 2, 7),
    "quordle": _several("Quordle", 4, 9),
    "octordle": _several("Octordle", 8, 13),
}


def kind_of(name: str) -> Kind:
    if name not in KINDS:
        raise InputError(f"{quote(name)} is no game that this version of Word Nudge knows.")
    return KINDS[name]
