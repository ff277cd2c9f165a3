"""Brings over what pages of older formats left in the browser's storage.

The page moves most records of format 3 itself (state/disk.js). Those that reach here need merging.
"""

import json
from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

from ..base.errors import InputError
from ..base.plain import Json
from ..saved import format1, format2, shapes
from ..saved.exports import read_collections
from ..saved.merging import plan_merge
from ..saved.records import Change, applied
from .workspace import Workspace


class Upgrade(NamedTuple):
    changes: list[Change]
    view: dict[str, str]
    unreadable: list[str]  # the keys that could not be read, and are to be kept aside
    message: str


def upgrade(space: Workspace, stored: dict[str, str]) -> Upgrade:
    """`stored` has keys without the site's prefix. Safe to repeat; a bad key spoils no other."""
    documents: dict[int, Json] = {1: {}, 2: defaultdict(dict), 3: defaultdict(dict)}
    unreadable = [key for key, text in stored.items() if not _take(documents, key, text)]
    saved, changes, view, clashed = space.saved, list[Change](), dict[str, str](), False
    for version, document in documents.items():
        theirs = read_collections(document, version, "Your saved data", space.days)
        plan = plan_merge(saved, theirs)
        # The older tab wrote last, but that never turns Hints into Answers.
        later = [c for c in plan.settings + plan.verdicts if c.before != "hints"]
        if theirs.settings.get("warned") and not saved.settings.get("warned"):
            later.append(Change("settings", "warned", saved.settings.get("warned"), True))
        changes += plan.unasked() + later
        saved = applied(saved, plan.unasked() + later)
        view |= {name: plan.places.get((name, key), key) for name, key in theirs.view.items()}
        clashed |= bool(plan.clashes)
    beside = "Another tab had a different game for the same day. Both are in your journal."
    return Upgrade(changes, view, unreadable, beside if clashed else "")


def _take(documents: dict[int, Json], key: str, text: str) -> bool:
    with suppress(InputError, ValueError, RecursionError):
        match key.split(":", 2), json.loads(text):
            case [name], {"version": 1, "data": section} if name in format1.SECTIONS:
                documents[1][name] = format1.read_section(name, section, name)
                return True
            case ["2" | "3" as version, name, key], record:
                known = format2 if version == "2" else shapes
                if name in known.COLLECTIONS and not known.record_fault(name, key, record):
                    documents[int(version)][name][key] = record
                    return True
    return False


VERBS = (upgrade,)
