"""The format of what people keep: the page's storage, its exports and the verdicts file.

The build hands SHAPES and DEFAULTS to the page, so that both sides accept the same data. A shape is
a regular expression for a string, None for a boolean, a list of the allowed numbers, [shape] for a
list of items, or a dictionary of shapes.
"""

import re
from copy import deepcopy
from typing import Any

from ..base.dates import parse_date
from ..base.errors import InputError
from ..base.plain import Json
from ..bee.past import PastHive, Verdict
from ..wordle.past import PastAnswer
from .past import History

FORMAT = "word-nudge"
VERSION = 1

_DATE = r"((19|[2-9][0-9])[0-9]{2}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01]))?"
_TEXT = r"[\s\S]*"
_WORD = r"[^\s0-9]{4,8}"

SHAPES: Json = {
    "settings": {
        "game": "wordle|bee",
        "hintsOnly": None,
        "theme": "auto|light|dark",
        "contrast": None,
        "opener": f"({_WORD})?",
        "order": "chance|letter|length|points",
    },
    "wordle": {
        "rows": [{"word": r"[^\s0-9]{0,8}", "marks": "[byg]{0,8}"}],
        "hard": None,
        "date": _DATE,
        "example": None,
    },
    "bee": {
        "letters": _TEXT,
        "centre": _TEXT,
        "found": ["[a-z]{4,}"],
        "hints": _TEXT,
        "date": _DATE,
    },
    "memory": {
        "verdicts": [{"word": "[a-z]{4,}", "accepted": None, "date": _DATE}],
        "solved": [{"word": _WORD, "date": _DATE}],
        "taught": [{"date": _DATE, "letters": "[a-z]{7}", "answers": "[a-z ]+"}],
    },
    "history": {"wordle": _TEXT, "bee": _TEXT},
    "lists": {"length": [4, 5, 6, 7, 8], "answers": [_WORD], "guesses": [_WORD]},
}
DEFAULTS: Json = {
    "settings": {
        "game": "wordle",
        "hintsOnly": False,
        "theme": "auto",
        "contrast": False,
        "opener": "",
        "order": "letter",
    },
    "wordle": {"rows": [], "hard": False, "date": "", "example": False},
    "bee": {"letters": "", "centre": "", "found": [], "hints": "", "date": ""},
    "memory": {"verdicts": [], "solved": [], "taught": []},
    "history": {"wordle": "", "bee": ""},
    "lists": {"length": 5, "answers": [], "guesses": []},
}


def is_export(document: object) -> bool:
    return isinstance(document, dict) and document.get("format") == FORMAT


def read_export(document: Any, what: str) -> Json:
    """The sections that an export holds, all checked before any is used."""
    if not is_export(document):
        raise InputError(f"{what} is not a Word Nudge export.")
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise InputError(f"{what} is damaged: it has no format version.")
    if version > VERSION:
        raise InputError(f"{what} is from a newer Word Nudge (format {version}). Update first.")
    return {name: read_section(name, document[name], what) for name in SHAPES if name in document}


def as_export(sections: Json) -> Json:
    return {"format": FORMAT, "version": VERSION, **sections}


def read_section(name: str, section: object, what: str) -> Json:
    filled = deepcopy(DEFAULTS[name]) | section if isinstance(section, dict) else section
    if fault := _fault(filled, SHAPES[name], name):
        raise InputError(f"{what} is damaged: {fault} is not valid.")
    assert isinstance(filled, dict)
    return filled


def remembered(memory: Json) -> History:
    return History(
        [PastAnswer(game["date"], game["word"]) for game in memory["solved"]],
        [PastHive(p["date"], p["letters"], p["answers"]) for p in memory["taught"]],
        [Verdict(v["date"], v["word"], v["accepted"]) for v in memory["verdicts"]],
    )


def merged_memory(ours: Json, theirs: Json) -> Json:
    """Everything from both. Of two verdicts on a word the later wins, and on one day, theirs."""
    verdicts: Json = {}
    for verdict in ours["verdicts"] + theirs["verdicts"]:
        if verdict["date"] >= verdicts.get(verdict["word"], verdict)["date"]:
            verdicts[verdict["word"]] = verdict
    solved, taught = ours["solved"] + theirs["solved"], ours["taught"] + theirs["taught"]
    return {
        "verdicts": list(verdicts.values()),
        "solved": list({(game["date"], game["word"]): game for game in solved}.values()),
        "taught": list({(puzzle["date"], puzzle["letters"]): puzzle for puzzle in taught}.values()),
    }


def _fault(value: Any, shape: Any, path: str) -> str | None:
    """The path of the first part of `value` that does not have its shape."""
    if isinstance(shape, dict) and isinstance(value, dict):
        parts = [(value.get(key), inner, f"{path}.{key}") for key, inner in shape.items()]
    elif isinstance(shape, list) and len(shape) == 1 and isinstance(value, list):
        parts = [(item, shape[0], f"{path}[{number}]") for number, item in enumerate(value)]
    else:
        return None if _matches(value, shape) else path
    return next(filter(None, (_fault(*part) for part in parts)), None)


def _matches(value: object, shape: object) -> bool:
    if shape is None:
        return isinstance(value, bool)
    if isinstance(shape, list):
        return type(value) is int and value in shape
    if not (isinstance(shape, str) and isinstance(value, str) and re.fullmatch(shape, value)):
        return False
    try:
        return shape != _DATE or not value or bool(parse_date(value))
    except InputError:
        return False
