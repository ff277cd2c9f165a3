"""Reads what a person keeps, in any released format, and writes it in the current one."""

from typing import TypeGuard

from ..base.days import TURNS, today
from ..base.errors import InputError
from ..base.plain import Json
from . import format1, format2, shapes
from .kinds import KINDS
from .records import Saved, stored_form
from .shapes import COLLECTIONS, FORMAT, VERSION


def is_export(document: object) -> TypeGuard[Json]:
    return isinstance(document, dict) and document.get("format") == FORMAT


def read_export(document: object, what: str, days: dict[str, str] | None = None) -> Saved:
    """All of it is checked before any is used. `days` has each game's present date."""
    if not is_export(document):
        raise InputError(f"{what} isn't a Word Nudge export.")
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise InputError(f"{what} is damaged: it has no format version.")
    if version > VERSION:
        raise InputError(f"{what} is from a newer Word Nudge (format {version}). Update first.")
    saved = read_collections(document, version, what, days)
    for lists in saved.lists.values():
        if any(len(word) != lists.length for word in lists.answers + lists.guesses):
            raise InputError(f"{what} is damaged: its words don't all have {lists.length} letters.")
    return saved


def read_collections(
    document: Json, version: int, what: str, days: dict[str, str] | None = None
) -> Saved:
    if version == 1:
        document = format1.migrate(document, what, days or {game: today(game) for game in TURNS})
    known = format2 if version <= 2 else shapes
    collections = {name: document[name] for name in known.COLLECTIONS if name in document}
    for name, records in collections.items():
        if not isinstance(records, dict):
            raise InputError(f"{what} is damaged: {name} is not valid.")
        for key, record in records.items():
            if found := known.record_fault(name, key, record):
                raise InputError(f"{what} is damaged: {found}.")
    if version <= 2:
        collections = format2.migrate(collections)
    if version == 3:
        for name in collections.keys() & {name for name in KINDS if KINDS[name].boards > 1}:
            collections[name] = {k: _from_format_3(game) for k, game in collections[name].items()}
    return Saved().updated(collections)


def _from_format_3(game: Json) -> Json:
    """Format 4 only adds to it, with one exception: a row of bare commas was not colored yet."""
    rows = game.get("rows", ())
    return game | {
        "rows": [row if row["marks"].strip(",") else row | {"marks": ""} for row in rows]
    }


def write_export(saved: Saved) -> Json:
    held = {name: records for name in COLLECTIONS if (records := getattr(saved, name))}
    stored = {name: {k: stored_form(name, r) for k, r in held[name].items()} for name in held}
    return {"format": FORMAT, "version": VERSION, **stored}
