"""Reads rows as people type them, and results as the game shares them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..base.dates import days_after, days_between
from ..base.errors import InputError
from ..base.text import counted, pasted, quote
from .rules import GREEN, GREY, ROWS, YELLOW, Row

MARK_KEYS = {
    **dict.fromkeys("/bx-.0⬜⬛", GREY),
    **dict.fromkeys("#y1🟨🟦", YELLOW),
    **dict.fromkeys("+g2🟩🟧", GREEN),
}
SQUARES = {GREY: "⬜", YELLOW: "🟨", GREEN: "🟩"}

_FIRST_PUZZLE = "2021-06-19"  # number 0
_SQUARE = "[⬜⬛🟨🟦🟩🟧]"
_SQUARE_NAMES = dict(
    zip(["white", "black", "yellow", "blue", "green", "orange"], "⬜⬛🟨🟦🟩🟧", strict=True)
)
_SHORTCODE = rf":(?:large_)?({'|'.join(_SQUARE_NAMES)})\\?_(?:large\\?_|medium\\?_)?square:"
_HEADER = (
    r"(?P<bold>\*{0,3})wordle\W{0,3}(?P<number>\d{1,2}[,.' ’]?\d{3}|\d{1,3})\b[^\w\n]{1,6}"
    r"[1-6x]/6(?P<stars>[\\*]{0,6})"
)
# Phones turn three full stops into an ellipsis (which `tidy` undoes), and two hyphens into a dash.
_LOOKALIKES = str.maketrans({"—": "--", "–": "-", "−": "-", "◻": "⬜", "◼": "⬛"})


class Paste(NamedTuple):
    rows: list[Row]  # the word or the marks are empty where they were not given
    hard: bool | None = None  # the game's own header tells these two
    date: str | None = None
    shared: bool = False  # a shared result, even one with no date
    notes: tuple[str, ...] = ()  # sentences on what was skipped


def puzzle_number(date: str) -> int:
    """As the game's header gives it: negative before the first Wordle."""
    return days_between(_FIRST_PUZZLE, date)


def parse_word(text: str, length: int) -> str:
    word = pasted(text).strip().lower()
    if not word:
        raise InputError(f"Type a word of {length} letters.")
    if stray := [character for character in word if not character.isalpha()]:
        raise InputError(f"{quote(word)} holds {quote(stray[0])}, which is not a letter.")
    if len(word) != length:
        raise InputError(f"{quote(word)} has {counted(len(word), 'letter')}; it needs {length}.")
    return word


def parse_marks(text: str, length: int) -> str:
    keys = "".join(text.lower().split())
    if stray := [key for key in keys if key not in MARK_KEYS]:
        raise InputError(
            f"{quote(stray[0])} in {quote(text)} is not a mark. "
            "Use b, y and g for grey, yellow and green, or / # +, or 0 1 2."
        )
    if len(keys) != length:
        raise InputError(f"{quote(text)} has {counted(len(keys), 'mark')}; it needs {length}.")
    return "".join(MARK_KEYS[key] for key in keys)


def parse_rows(texts: Iterable[str], length: int) -> tuple[Row, ...]:
    """Whole rows, each with its word and its marks."""
    text = "\n".join(texts)
    rows = parse_paste(text, length).rows if text.strip() else []
    for row in rows:
        if not row.marks:
            example = f"{row.word}:{'bygbbbyg'[:length]}"
            raise InputError(f"{row.word.upper()} has no marks. Write it like {example}.")
        if not row.word:
            raise InputError(f"The marks {row.marks} have no word. Write WORD:MARKS.")
    return tuple(rows)


def parse_paste(text: str, length: int) -> Paste:
    text = pasted(text).lower().translate(_LOOKALIKES)
    text = re.sub(_SHORTCODE, lambda match: _SQUARE_NAMES[match[1]], text)
    header = re.search(_HEADER, text)
    lines = text[header.end() if header else 0 :].splitlines()
    rows: list[Row] = []
    for line in lines:
        if re.search(_SQUARE, line):
            for row in _square_rows(line, length, shared=bool(header)):
                _add(row, rows)
        elif not header:
            _read_typed_line(line, length, rows)
        if len(rows) > ROWS:
            raise InputError(f"That is more than {ROWS} rows, and a game has only {ROWS}.")
    if not rows:
        raise InputError("No rows were found. Give a word and its marks, like CRANE BYBBG.")
    if not header:
        return Paste(
            rows, shared=not any(row.word for row in rows) and bool(re.search(_SQUARE, text))
        )
    day = days_after(_FIRST_PUZZLE, int(re.sub(r"\D", "", header["number"])))
    hard = header["stars"].count("*") not in (0, len(header["bold"]))
    return Paste(rows, hard, day, shared=True)


def _square_rows(line: str, length: int, shared: bool) -> list[Row]:
    """A word before the squares is the guess. What follows them is a note, squares and all."""
    rows: list[Row] = []
    for run in re.finditer(rf"(?:\b([^\W\d_]+)[ \t:=,|-]{{0,9}})?((?:{_SQUARE} ?)+)", line):
        word, pieces = run[1] or "", run[2].split()
        while len(pieces) > 1 and len(pieces[0]) == length > len(pieces[-1]):
            pieces.pop()
        squares = "".join(pieces)
        if len(squares) < length and (rows or (shared and re.search(r"\w", line))):
            continue
        if word and run.start() == 0 and not shared:
            parse_word(word, length)
        if len(word) != length or (rows and not rows[0].word):
            word = ""
        # Line ends can be lost, leaving several rows in one run.
        step = length if len(squares) % length == 0 else len(squares)
        for start in range(0, min(len(squares), step * (ROWS + 1)), step):
            rows.append(
                Row("" if start else word, parse_marks(squares[start : start + step], length))
            )
        if len(rows) > ROWS:
            break
    return rows


def _read_typed_line(line: str, length: int, rows: list[Row]) -> None:
    line = re.sub(r"^\s*(?:\d[.):]|[-*>•])\s+(?=[^\W\d_]{4})", "", line)
    line = re.sub(rf"(?<=[^\W\d_]{{4}}) (?:-|->|=>|→) (?=\S{{{length}}})", " ", line)
    tokens = re.findall(r"[:=]|[^\s:=,;|\"']+", line)[::-1]
    while tokens and len(rows) <= ROWS:
        token = tokens.pop()
        if token in ":=":
            token = _gathered(tokens.pop(), tokens, length) if tokens else ""
        elif _looks_like_marks(token):
            token = _gathered(token, tokens, length)
        else:
            glued = len(token) == 2 * length and _looks_like_marks(token[length:])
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
    while tokens and len(marks + tokens[-1]) <= length and _looks_like_marks(tokens[-1]):
        marks += tokens.pop()
    return marks


def _looks_like_marks(token: str) -> bool:
    # One stray consonant is a slip of the finger, but a vowel makes a word: BUGGY.
    strays = [character for character in token if character not in MARK_KEYS]
    return not strays or (len(strays) == 1 and len(token) > 3 and strays[0] not in "aeiou")
