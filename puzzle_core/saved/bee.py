"""When two records of the Spelling Bee are one game."""

from contextlib import suppress
from dataclasses import fields

from ..base.errors import InputError
from ..base.plain import Json
from ..bee.hive import Hive, parse_hive
from ..bee.official.hints import Hints, parse_hints, write_hints
from .games import BeeGame, Likeness, union

_SLIP = 2  # this many wrong letters are a mistake in typing; more make another puzzle


def join(ours: BeeGame, theirs: BeeGame) -> BeeGame | None:
    """Unfinished letters are replaced by a whole hive that has them."""
    hive, other = hive_in(ours), hive_in(theirs)
    if hive and other and hive != other:
        return None
    keeps = bool(hive and ours.letters) or (not other and len(ours.letters) >= len(theirs.letters))
    base, rest = (ours, theirs) if keeps else (theirs, ours)
    whole = hive or other
    letters = set(whole.letters if whole else base.letters.lower())
    used = {c for c in rest.letters.lower() if c.isalpha()}
    if whole and hive != other:
        used |= _letters_hinted(theirs if hive else ours)
    hints = _joined_hints(ours.hints, theirs.hints)
    if hints is None or not used <= letters:
        return None
    found = union(ours.found, theirs.found)
    still_true = (said for said in theirs.ranks if _holds_for(found, said, theirs.found))
    return base._replace(
        found=found,
        hints=hints,
        opened=union(ours.opened, theirs.opened),
        genius=max(ours.genius, theirs.genius),
        peeked=ours.peeked or theirs.peeked,
        ranks=union(ours.ranks, tuple(still_true)),
    )


def fix(ours: BeeGame, theirs: BeeGame) -> BeeGame | None:
    """Takes their letters, center and Hints, and keeps our words."""
    hive, other = hive_in(ours), hive_in(theirs)
    if not other:
        fits = hive and _letters_hinted(theirs) <= set(hive.letters)
        return ours._replace(hints=theirs.hints) if fits else None
    near = not hive or len(set(hive.letters) - set(other.letters)) <= _SLIP
    if not (near or _gain(ours, other) > 0 or not (ours.found or ours.hints or ours.opened)):
        return None
    return ours._replace(
        letters=theirs.letters or other.letters,
        centre=theirs.centre,
        found=union(ours.found, theirs.found),
        hints=theirs.hints or ours.hints,
    )


def likeness(ours: BeeGame, theirs: BeeGame) -> Likeness:
    hive, other = hive_in(ours), hive_in(theirs)
    if not other:  # Hints without their letters
        if hive and ours.hints and join(ours, theirs) == ours:
            return Likeness.SURE
        return Likeness.POSSIBLE if hive and join(ours, theirs) else Likeness.UNLIKE
    if hive == other:
        return Likeness.SURE
    if not hive:
        return Likeness.UNKNOWN
    if (_read(ours.hints) or Hints()).hive == hive:  # the official hints confirm our letters
        return Likeness.UNLIKE
    gain = _gain(ours, other)
    if set(hive.letters) == set(other.letters) or (gain > 0 and all(map(other.fits, ours.found))):
        return Likeness.POSSIBLE
    return Likeness.UNLIKE if gain < 0 else Likeness.UNKNOWN


def hive_in(game: BeeGame) -> Hive | None:
    if not game.letters.strip():
        return (_read(game.hints) or Hints()).hive
    with suppress(InputError):
        return parse_hive(game.letters, game.centre)
    return None


def _holds_for(found: tuple[str, ...], said: str, found_then: tuple[str, ...]) -> bool:
    """A rank was for the words up to the one that it names. More words may undo a "no"."""
    _, answer, last = said.split(":")
    if answer == "yes" or not last:
        return True
    return last in found_then and all(
        word in found_then[: found_then.index(last)] for word in found[: found.index(last)]
    )


def _gain(game: BeeGame, other: Hive) -> int:
    """How many more of the game's words fit the other hive than its own."""
    hive = hive_in(game)
    return sum(other.fits(word) - bool(hive and hive.fits(word)) for word in game.found)


def _letters_hinted(game: BeeGame) -> set[str]:
    hints = _read(game.hints) or Hints()
    return {letter for letter, _ in hints.grid}.union(*hints.pairs)


def _read(text: str) -> Hints | None:
    with suppress(InputError):
        return parse_hints(text) if text else None
    return None


def _joined_hints(ours: str, theirs: str) -> str | None:
    """Every part that either has. None if they disagree."""
    if ours == theirs or not (ours and theirs):
        return ours or theirs
    one, other = _read(ours), _read(theirs)
    if not (one and other):
        return ours if one else theirs if other else max(ours, theirs)
    parts: Json = {}
    for name in (field.name for field in fields(Hints)):
        given = [part for part in (getattr(one, name), getattr(other, name)) if part or part == 0]
        if given and given[0] != given[-1]:
            return None
        parts |= {name: given[0]} if given else {}
    both = Hints(**parts)
    text = ours if both == one else theirs if both == other else write_hints(both)
    return text if _read(text) else None  # a grid and a two-letter list must add up
