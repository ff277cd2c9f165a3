"""Joins two records of one thing, so that nothing of either is lost."""

from contextlib import suppress
from itertools import zip_longest

from ..base.errors import InputError
from ..bee.hive import Hive, parse_hive
from ..bee.past import PastHive, Verdict
from ..wordle.rules import Row
from .records import BeeGame, WordleGame

_UNCOLOURED = "-"


def merged_wordle(ours: WordleGame, theirs: WordleGame) -> WordleGame | None:
    """None if they are different games: where both have a letter or a colour, it must agree."""
    rows = []
    for one, other in zip_longest(ours.rows, theirs.rows, fillvalue=Row("", "")):
        word, marks = _joined(one.word, other.word), _joined(one.marks, other.marks)
        if word is None or marks is None:
            return None
        rows.append(Row(word, marks))
    answer = _joined(ours.answer, theirs.answer)
    if answer is None:
        return None
    hard = theirs.hard if not ours.rows else ours.hard or theirs.hard
    opened = _union(ours.opened, theirs.opened)
    return WordleGame(tuple(rows), hard, opened, answer, ours.certain or theirs.certain)


def merged_bee(ours: BeeGame, theirs: BeeGame) -> BeeGame | None:
    """None if their hives differ. Letters that make no hive yet give way to ones that do."""
    hive, other = _hive(ours), _hive(theirs)
    if hive and other and hive != other:
        return None
    base, rest = (ours, theirs) if hive or (ours.letters and not other) else (theirs, ours)
    if not {c for c in rest.letters.lower() if c.isalpha()} <= set(base.letters.lower()):
        return None
    found, opened = _union(ours.found, theirs.found), _union(ours.opened, theirs.opened)
    return base._replace(found=found, hints=ours.hints or theirs.hints, opened=opened)


def merged_verdict(ours: Verdict, theirs: Verdict) -> Verdict:
    """The later one; on one day, theirs."""
    return theirs if theirs.date >= ours.date else ours


def merged_puzzle(ours: PastHive, theirs: PastHive) -> PastHive:
    if ours == theirs:
        return ours
    answers = " ".join(sorted({*ours.answers.split(), *theirs.answers.split()}))
    through = ours.through and theirs.through and max(ours.through, theirs.through)
    return ours._replace(answers=answers, through=through)


def _joined(one: str, other: str) -> str | None:
    places = [set(pair) - {_UNCOLOURED} for pair in zip_longest(one, other, fillvalue=_UNCOLOURED)]
    if any(len(place) > 1 for place in places):
        return None
    return "".join(min(place, default=_UNCOLOURED) for place in places)


def _union(ours: tuple[str, ...], theirs: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(ours + theirs))


def _hive(game: BeeGame) -> Hive | None:
    with suppress(InputError):
        return parse_hive(game.letters, game.centre)
    return None
