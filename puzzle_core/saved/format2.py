"""From format 2 to format 3, in plain data. Its shapes stay as they were released."""

import re
from typing import Any

from ..base.letters import fold
from ..base.plain import Json
from .shapes import DATE, fault

_DAY, _TEXT = f"{DATE}?", r"[\s\S]*"
_WORD, _BEE_WORD = r"[^ \t\n\r0-9]{4,8}", "[a-z]{4,}"
_WORDS = "(?:standard|length[4-8]|list[0-9a-f]{8})"
_GAME = rf"{DATE}(?:/{_WORDS}\.(?:[1-9][0-9]{{0,5}}|example|shared))?"
_OPENED = ["list", r"[^ \t\n\r]{1,40}", 100_000]
_LIST = ["list", _WORD, 60_000]
_ROWS = ["list", {"word": r"[^ \t\n\r0-9]{0,8}", "marks": r"[byg\-]{0,8}"}, 6]

NAMED: dict[str, Json] = {
    "settings": {
        **dict.fromkeys(("wordleHelp", "beeHelp"), "|answers|hints"),
        **dict.fromkeys(("contrast", "anyWord", "hard", "figures", "warned")),
        "theme": "auto|light|dark",
        "opener": f"(?:{_WORD})?",
        "order": "chance|letter|length|points",
    },
    "view": {
        "game": "wordle|bee",
        **dict.fromkeys(("wordle", "bee"), f"(?:{_GAME})?"),
        **dict.fromkeys(("wordleDay", "beeDay"), _DAY),
        "releaseWords": _WORDS,
    },
}
# Each collection's ids, the fields that it must have, and those that it may.
SHAPES: dict[str, tuple[str, Json, Json]] = {
    "wordle": (
        _GAME,
        {},
        {"rows": _ROWS, "hard": None, "opened": _OPENED, "answer": f"(?:{_WORD})?"},
    ),
    "bee": (
        _GAME,
        {},
        dict.fromkeys(("letters", "centre", "hints"), _TEXT)
        | {"found": ["list", _BEE_WORD, 100_000], "opened": _OPENED},
    ),
    "wins": (f"{_DAY}/{_WORD}", {"date": _DAY, "word": _WORD}, {}),
    "verdicts": (_BEE_WORD, {"date": _DAY, "word": _BEE_WORD, "accepted": None}, {}),
    "taught": (
        f"{_DAY}/[a-z]{{7}}",
        {"date": _DAY, "letters": "[a-z]{7}", "answers": "[a-z ]+"},
        {"through": "[a-z]*"},
    ),
    "sources": (
        "source[0-9a-f]{8}",
        {"name": _TEXT, "date": _DAY},
        {"wordle": _TEXT, "bee": _TEXT},
    ),
    "lists": (
        "list[0-9a-f]{8}",
        {"name": _TEXT, "length": ["between", 4, 8]},
        {"answers": _LIST, "guesses": _LIST},
    ),
}
COLLECTIONS = (*NAMED, *SHAPES)


def record_fault(collection: str, key: str, record: object) -> str | None:
    path = f"{collection}.{key[:40]}"
    if collection in NAMED:
        shapes = NAMED[collection]
        return fault(record, shapes[key], path) if key in shapes else f"{path} is not known"
    ids, needed, optional = SHAPES[collection]
    if not (re.fullmatch(ids, key) and isinstance(record, dict)):
        return f"{path} is not valid"
    return fault(
        record, needed | {name: optional[name] for name in optional if name in record}, path
    )


def migrate(collections: Json) -> Json:
    """They must have been checked. `releaseWords` and fields that format 3 lacks are dropped."""
    return {
        name: {key: _record(name, each) for key, each in records.items() if key != "releaseWords"}
        for name, records in collections.items()
    }


def _record(collection: str, record: Any) -> Any:
    if collection in SHAPES:
        _, needed, optional = SHAPES[collection]
        record = {field: record[field] for field in needed | optional if field in record}
    if collection == "taught" and record.pop("through", ""):
        record["partial"] = True  # `through` was the last word of a list that stopped early
    return _folded(record) if collection == "wordle" else record


def _folded(game: Json) -> Json:
    """It stored a last Σ as ς."""
    rows = [row | {"word": fold(row["word"])} for row in game.get("rows", ())]
    return game | {"rows": rows, "answer": fold(game.get("answer", ""))}
