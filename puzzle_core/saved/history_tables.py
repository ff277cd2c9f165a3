"""Reads history as text: a table if a line names its columns, and otherwise line by line."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ..base.dates import split_dates
from ..base.tables import DELIMITERS, cells_of, rows_of
from .history_entries import NO_ANSWER, NO_DATE, Entry, is_answer
from .history_lines import is_label, read_line, read_lines
from .history_records import by_role, date_of, read_record, roles_of

_TOP = 30  # lines, among which a heading is looked for
_COMMENT = re.compile(r"[ \t]*(?:#(?![\d,;\t])|//|```)")


def read_text(lines: list[str], what: str) -> Iterator[Entry]:
    headings = [
        (strength, -number, delimiter)
        for number, line in enumerate(lines[:_TOP])
        for delimiter in DELIMITERS
        if (strength := heading_strength(cells_of(line, delimiter)))
        and (delimiter != " " or _lines_up(line, lines[number + 1 : number + _TOP]))
    ]
    if not headings:
        yield from read_lines(lines)
        return
    _, place, delimiter = max(headings, key=lambda heading: heading[:2])
    yield from read_lines(line for line in lines[:-place] if _is_data(line, delimiter))
    body = (line for line in lines[1 - place :] if not _COMMENT.match(line))
    yield from read_table(cells_of(lines[-place], delimiter), rows_of(body, delimiter, what))


def heading_strength(cells: Sequence[object]) -> int:
    """How many known fields a row names, if it is a heading."""
    names = [cell for cell in cells if isinstance(cell, str) and cell]
    if len(names) < 2 or all(map(is_answer, names)) or any(split_dates(n)[1:] for n in names):
        return 0
    known = [name for name in names if roles_of(name) and name.lower() not in ("words", "valid")]
    return len(known) if not any(name.isdigit() for name in names) else 0


def read_table(names: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[Entry]:
    dated = any("date" in roles_of(name) for name in names)
    ends_in_answers = "answers" in roles_of(next(filter(None, reversed(names))))
    last = max(number for number, name in enumerate(names) if name)
    for row in rows:
        if list(row) == list(names):
            continue  # files were joined
        line = ",".join(str(cell) for cell in row if cell is not None).strip(",")
        fields = by_role(zip(names, row, strict=False))
        entry = read_record(fields, "", line)
        if entry and entry.answers and ends_in_answers and any(row[last + 1 :]):
            more = " ".join(map(str, row[last:]))  # their commas were not quoted
            entry = read_record(fields | {"answers": [more]}, "", line)
        word = entry.word if entry else ""
        shifted = not is_answer(word) and (len(row) != len(names) or split_dates(word)[1:])
        if entry and entry.answers is not None:
            yield entry
        elif entry is None or (shifted and split_dates(line)[1:]):
            yield from _unnamed(line, date_of(fields), dated)
        elif dated and not entry.date and is_label(entry.word):
            yield Entry(line, fault=NO_DATE)
        else:
            yield entry


def _unnamed(line: str, date: str, dated: bool) -> Iterator[Entry]:
    """A row whose answer is in no named column."""
    if dated and not split_dates(f"{line} {date}")[1:]:
        yield Entry(line, fault=NO_DATE if date else NO_ANSWER)
    else:
        yield from read_line(line, date)


def _lines_up(heading: str, lines: list[str]) -> bool:
    """Spaces part columns only under known names, and if no cell holds one."""
    names = heading.split()
    widths = {len(line.split()) for line in lines if any(map(str.isalnum, line))}
    return widths == {len(names)} and heading_strength(names) > 1


def _is_data(line: str, delimiter: str) -> bool:
    """A sorted table can have rows above its heading. Anything else there is a title."""
    return any(map(is_answer, cells_of(line, delimiter))) and bool(split_dates(line)[1:])
