"""Reads rows as people type them, and results as the game shares them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ...base.dates import days_after, days_between
from ...base.errors import InputError
from ...base.letters import fold
from ..past import FIRST_PUZZLE
from ..rules import GREEN, GREY, YELLOW, Row, Rules
from .marks import LIST_MARK, MARK_KEYS, looks_like_marks, parse_marks, parse_word
from .several import read_boards, refuse_several
from .squares import HEADER, has_squares, read_squares, tidied, title_in

SQUARES = {GREY: "⬜", YELLOW: "🟨", GREEN: "🟩"}


class Paste(NamedTuple):
    rows: list[Row]  # the word or the marks are empty where they were not given
    hard: bool | None = None  # the game's own header tells these two
    date: str | None = None
    shared: bool = False  # a shared result, even one with no date
    notes: tuple[str, ...] = ()  # sentences on what was skipped


def puzzle_number(date: str) -> int:
    """As the game's header gives it: negative before the first Wordle."""
    return days_between(FIRST_PUZZLE, date)


def parse_rows(texts: Iterable[str], rules: Rules, boards: int = 1) -> tuple[Row, ...]:
    """Whole rows, each with its word and its marks."""
    text = tidied("\n".join(texts))
    if not text.strip():
        return ()
    if boards > 1 or re.search(HEADER, text) or title_in(text.split("\n")[0]):
        rows = parse_paste(text, rules, boards).rows
    else:
        refuse_several(text, rules.length)
        rows = _typed_rows(text, rules)
    for row in rows:
        if not row.marks:
            example = f"{row.word}:{'bygbbbyg'[: rules.length]}"
            raise InputError(f"{row.word.upper()} has no colors. Write it like {example}.")
        if not row.word:
            raise InputError(f"The colors {row.marks} have no word. Put it first.")
    return tuple(rows)


def parse_paste(text: str, rules: Rules, boards: int = 1) -> Paste:
    """Typed rows must all be right. Around a shared result's squares, anything may stand."""
    text = tidied(text)
    if boards != 1:
        rows, shared = read_boards(text, rules, boards)
        return Paste(rows, shared=shared)
    refuse_several(text, rules.length)
    header = re.search(HEADER, text)
    if not (has_squares(text) or _has_typed_row(text, rules.length)) and _is_a_score(text, header):
        raise InputError("That result has a score but no colors. Paste its squares too.")
    if not has_squares(text) or (not header and _has_typed_row(text, rules.length)):
        return _titled(_typed_rows(text[header.end() if header else 0 :], rules), header)
    rows, title, notes = read_squares(text, rules)
    paste = _titled(rows, title)
    bare = len(rows) > 1 and not all(row.word for row in rows)
    return paste._replace(shared=paste.shared or bare, notes=notes)


def _is_a_score(text: str, header: re.Match[str] | None) -> bool:
    """Below the game's own header, words may stand alone. Marks such as 01/2. are no score."""
    if header:
        return not text[header.end() :].strip()
    return bool(title_in(text) and re.search(r"(?i)(?<!\S)[\dx]/\d+\*?(?!\S)", text))


def _titled(rows: list[Row], title: re.Match[str] | None) -> Paste:
    if not title:
        return Paste(rows)
    hard = title["stars"].count("*") not in (0, len(title["bold"]))
    if number := title.groupdict().get("number"):
        return Paste(rows, hard, days_after(FIRST_PUZZLE, int(re.sub(r"\D", "", number))), True)
    return Paste(rows, hard or None, shared=True)


def _has_typed_row(text: str, length: int) -> bool:
    marks = re.escape("".join(key for key in MARK_KEYS if key.isascii()))
    row = rf"(?<!\w)[^\W\d_]{{{length}}}[\s:=,]{{0,3}}(?!\.\.\.)[{marks}]{{{length}}}(?!\S)"
    return any(re.search(row, line) for line in fold(text).split("\n") if not has_squares(line))


def _typed_rows(text: str, rules: Rules) -> list[Row]:
    rows: list[Row] = []
    for line in text.split("\n"):
        if has_squares(line):
            if word := re.match(r"\s*([^\W\d_]{2,})[ \t:=,|-]*[^\w\s]", line):
                parse_word(word[1], rules.length)
            for row in read_squares(line, rules).rows:
                _add(row, rows)
        else:
            _read_typed_line(fold(line, rules.dotless), rules, rows)
        rules.check_rows(len(rows))
    if not rows:
        raise InputError("No rows found. Enter a word and its colors, like CRANE BYBBG.")
    return rows


def _read_typed_line(line: str, rules: Rules, rows: list[Row]) -> None:
    length = rules.length
    line = re.sub(LIST_MARK, "", line)
    line = re.sub(rf"(?<=[^\W\d_]{{4}}) (?:-|->|=>|→) (?=\S{{{length}}})", " ", line)
    tokens = re.findall(r"[:=]|[^\s:=,;|\"']+", line)[::-1]
    while tokens and len(rows) <= rules.rows:
        token = tokens.pop()
        if token in ":=":
            token = _gathered(tokens.pop(), tokens, length) if tokens else ""
        elif looks_like_marks(token):
            token = _gathered(token, tokens, length)
        else:
            glued = len(token) == 2 * length and looks_like_marks(token[length:])
            rows.append(Row(parse_word(token[:length] if glued else token, length), ""))
            if not glued:
                continue
            token = token[length:]
        _add(Row("", parse_marks(token, length)), rows)


def _add(row: Row, rows: list[Row]) -> None:
    """Marks go to the word before them, even one on an earlier line."""
    if not row.word and rows and not rows[-1].marks:
        row = Row(rows.pop().word, row.marks)
    rows.append(row)


def _gathered(marks: str, tokens: list[str], length: int) -> str:
    """Marks may be spaced out: b y b b g."""
    while tokens and len(marks + tokens[-1]) <= length and looks_like_marks(tokens[-1]):
        marks += tokens.pop()
    return marks
