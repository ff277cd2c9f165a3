"""Reads a file of everything that a person keeps, in any released format."""

from typing import TypeGuard

from ..base.days import today
from ..base.errors import InputError
from ..base.plain import Json
from .migration import migrate
from .records import Saved
from .shapes import COLLECTIONS, FORMAT, VERSION, record_fault


def is_export(document: object) -> TypeGuard[Json]:
    return isinstance(document, dict) and document.get("format") == FORMAT


def read_export(document: object, what: str, days: dict[str, str] | None = None) -> Saved:
    """All of it is checked before any is used. `days` has each game's present date."""
    if not is_export(document):
        raise InputError(f"{what} is not a Word Nudge export.")
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise InputError(f"{what} is damaged: it has no format version.")
    if version > VERSION:
        raise InputError(f"{what} is from a newer Word Nudge (format {version}). Update first.")
    if version == 1:
        saved = migrate(document, what, days or {game: today(game) for game in ("wordle", "bee")})
    else:
        saved = read_collections({c: document[c] for c in COLLECTIONS if c in document}, what)
    for lists in saved.lists.values():
        if any(len(word) != lists.length for word in lists.answers + lists.guesses):
            raise InputError(
                f"{what} is damaged: its words do not all have {lists.length} letters."
            )
    return saved


def read_collections(collections: Json, what: str) -> Saved:
    for name, records in collections.items():
        if not isinstance(records, dict):
            raise InputError(f"{what} is damaged: {name} is not valid.")
        for key, record in records.items():
            if found := record_fault(name, key, record):
                raise InputError(f"{what} is damaged: {found}.")
    return Saved().updated(collections)
