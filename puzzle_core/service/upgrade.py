"""Brings over what a page of format 1 left in the browser's storage."""

import json
from typing import NamedTuple

from ..base.errors import InputError
from ..saved.ids import STANDARD
from ..saved.migration import migrate, read_section
from ..saved.plan import Change, plan_merge
from .workspace import Workspace


class Upgrade(NamedTuple):
    changes: list[Change]
    view: dict[str, str]
    unreadable: list[str]  # the sections that could not be read, and are to be kept aside
    message: str


def upgrade(space: Workspace, stored: dict[str, str]) -> Upgrade:
    """Safe to repeat, for an open tab of format 1. One bad section spoils no other."""
    sections = {name: section for name, text in stored.items() if (section := _read(name, text))}
    words = space.saved.view.get("releaseWords", STANDARD)
    theirs = migrate(sections, "Your saved data", space.days, words)
    plan = plan_merge(space.saved, theirs)
    view = {name: plan.places.get((name, key), key) for name, key in theirs.view.items()}
    beside = "A game from another tab differs from this one. Both are in your journal."
    unreadable = [name for name in stored if name not in sections]
    return Upgrade(plan.unasked(), view, unreadable, beside if plan.clashes else "")


def _read(name: str, text: str) -> object:
    try:
        match json.loads(text):
            case {"version": 1, "data": section}:
                return read_section(name, section, name)
    except (InputError, ValueError, RecursionError):
        pass
    return None
