"""Reads history as JSON: records, dates with their puzzles, rows, or one list of answers."""

import re
from collections.abc import Iterator
from typing import Any

from ..base.dates import is_date
from ..base.errors import check_size
from ..base.tables import plain_name
from .records import BLANK, MAX_ENTRIES, NO_FORM, NO_NAME, Entry, date_of, read_record
from .text import named_fields, read_line, read_table

_DEEPEST = 6
_LONGEST = 5000  # characters of a text that can hold a puzzle
_WIDEST = 200  # fields of a record
_ANSWERS_KEY = re.compile(
    "(?:past|previous|used|wordle)*(?:answers|solutions|words|history|results|data|items)?"
)
_PUZZLE_KEYS = ("puzzle", "game", "data")


def read_json(document: object) -> Iterator[Entry]:
    """Undated words count only as the whole document, or as its one list, such as "answers"."""
    if isinstance(document, dict) and len(document) < _WIDEST and not date_of(document.items()):
        inner = [name for name, value in document.items() if isinstance(value, list | dict)]
        holds_answers = len(inner) == 1 and _ANSWERS_KEY.fullmatch(plain_name(inner[0]) or "?")
        if holds_answers and not read_record([i for i in document.items() if i[0] not in inner]):
            document = document[inner[0]]
    return _read(document, 0)


def _read(node: object, depth: int) -> Iterator[Entry]:
    if isinstance(node, list) and depth < _DEEPEST:
        yield from _read_list(node, depth)
    elif isinstance(node, dict) and depth < _DEEPEST:
        yield from _read_object(node, depth)


def _read_list(items: list[Any], depth: int) -> Iterator[Entry]:
    rows = bool(items) and all(isinstance(item, list) for item in items)
    if rows and named_fields([str(name) for name in items[0][:_WIDEST]]):
        yield from read_table([str(name) for name in items[0][:_WIDEST]], items[1:])
        return
    for item in items:
        if isinstance(item, dict):
            found = list(_read_object(item, depth + 1)) or [Entry(_line(item), fault=NO_NAME)]
        else:
            found = read_line(_line(item))
        # Deeper down, words with no date may be guesses, names or tags.
        yield from (entry for entry in found if not depth or (entry.date and _is_puzzle(entry)))


def _read_object(record: dict[str, Any], depth: int, date: str = "") -> Iterator[Entry]:
    check_size(len(record), MAX_ENTRIES, "The history", "entries")
    fields = record.items() if len(record) < _WIDEST else ()
    entry = read_record(fields, date)
    if entry and (entry.date or entry.centre or entry.letters or (entry.word and depth < 2)):
        yield entry
        return
    date = date_of(fields) or date
    pairs = not depth and all(key.isdigit() or is_date(value) for key, value in record.items())
    for key, value in record.items():
        if is_date(key):
            yield from _read_day(key, value, depth)
        elif pairs and len(record) > 1 and isinstance(value, str):
            yield from read_line(f"{key[:100]} {value[:100]}")
        elif isinstance(value, dict) and key in _PUZZLE_KEYS and depth < _DEEPEST:
            yield from _read_object(value, depth + 1, date)
        else:
            yield from _read(value, depth + 1 + (not key.isdigit()))


def _read_day(date: str, value: object, depth: int) -> list[Entry]:
    if isinstance(value, dict):
        found = list(_read_object(value, depth + 1, date)) if depth < _DEEPEST else []
        return found or [Entry(f"{date} {_line(value)}", fault=NO_NAME)]
    if isinstance(value, str | list) and value:
        return read_line(f"{date} {_line(value)}")
    return [Entry(f"{date} {value}", fault=NO_FORM if value else BLANK)]


def _line(value: object) -> str:
    """A row, such as ["2024-03-15", 1000, "crane"], is read as its line would be."""
    text = str(value)
    return text if len(text) <= _LONGEST else f"{text[:40]}?"


def _is_puzzle(entry: Entry) -> bool:
    return bool(entry.word or entry.answers is not None or entry.fault)
