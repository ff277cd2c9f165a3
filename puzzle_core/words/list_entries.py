"""Finds the entries of a word list, whatever its layout. It knows nothing of their length."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from ..base.errors import InputError
from ..base.tables import DELIMITERS, cells_of, plain_name, rows_of
from ..base.text import lines_of, looks_like_json, parse_json, without_comments

MAX_LINES = 500_000  # a whole dictionary, of which one length is wanted
_WORD_NAME = re.compile(
    r"(?:valid|all|target)?(?:words?|answers?|guess(?:es)?|solutions?)(?:list)?"
)
_MORE_WORDS = re.compile("word|answer|guess|solution|allow|accept|valid|herring|other|extra|dict")
_ARRAY = r"""\[\s*["'][^\[\]]*\]"""
_TUPLE_OR_SET = r"""[({](?:\s*+["']\w++["']\s*+,?){2,}+\s*+[)}]"""
_FLAGS = {"true", "false", "yes", "no", "null", "none"}
_NUMBERS = {"count", "rank", "freq", "index", "score", "valid", "value", "level"}
_TOP = 30  # lines, which show the layout
_DEEPEST = 5


class Entries(NamedTuple):
    words: list[str]
    beside: list[str]  # text in a table's other columns


def find_entries(text: str, what: str) -> Entries:
    text = text.lower()
    if looks_like_json(text):
        try:
            return Entries(list(_from_json(parse_json(text, what), 0)), [])
        except InputError:
            pass  # source code is less strict than JSON
    lines = lines_of(text, what, MAX_LINES, "entries")
    # From a clone's source code, only what is quoted inside brackets.
    code = without_comments(text)
    if arrays := re.findall(_ARRAY, code) or re.findall(_TUPLE_OR_SET, code):
        return Entries(re.findall(r"""["']([^"',]*)["']""", " ".join(arrays)), [])
    if table := _from_text_table(lines, what):
        return table
    if lines[1:] and lines[-2].isalpha() and re.fullmatch(r"total\W+[\d,]+\s*", lines[-1]):
        lines.pop()
    rows = [row for line in lines if (row := _cells(without_comments(line)))]
    if len(rows) > 1 and _is_title(rows[0], rows[1:_TOP]):
        del rows[0]
    return Entries([cell for row in rows for cell in row], [])


def _from_json(node: object, depth: int) -> Iterator[str]:
    """Texts in lists, a record's word field, or the keys of an object of numbers or meanings."""
    if isinstance(node, str):
        yield node.strip()
    elif isinstance(node, list) and depth < _DEEPEST:
        if node and all(isinstance(row, list) for row in node):
            rows = [[str(cell).lower() for cell in row] for row in node if row]
            if table := _from_table(rows):
                yield from table.words
                return
        for item in node:
            yield from _from_json(_word_field(item), depth + 1)
    elif isinstance(node, dict) and depth < _DEEPEST:
        if _is_keyed_by_words(node):
            yield from node
            return
        lists = [value for value in node.values() if isinstance(value, list | dict)]
        named = [v for key, v in node.items() if _is_word_name(key) or _is_more_words(key, v)]
        named = [value for value in named if isinstance(value, list | dict) or len(node) < _TOP]
        if all(key.isdigit() for key in node):
            named = list(node.values())
        if not any(isinstance(value, str | list | dict) for value in named):
            named = lists
        if named:
            for value in named:
                yield from _from_json(value, depth + 1)
        else:
            yield from node


def _is_keyed_by_words(node: dict[str, object]) -> bool:
    """Keys of one length, each with its own record or meanings."""
    nested = all(key.isalpha() and isinstance(value, list | dict) for key, value in node.items())
    if not nested or len(node) < 2 or len(set(map(len, node))) > 1:
        return False
    size = len(next(iter(node)))
    groups = (value for value in node.values() if isinstance(value, list))
    holds_lists = any(len(g) > 1 and all(len(str(word)) == size for word in g) for g in groups)
    return size > 3 and (len(node) >= _TOP or not (holds_lists or any(map(_is_word_name, node))))


def _is_more_words(name: str, value: object) -> bool:
    """A clone keeps its other accepted guesses beside its answers."""
    return isinstance(value, list) and bool(_MORE_WORDS.search(name))


def _word_field(item: object) -> object:
    """Of a record whose fields have other names, the first that holds a word."""
    if not isinstance(item, dict) or any(map(_is_word_name, item)):
        return item
    return next((v for v in item.values() if isinstance(v, str) and v.isalpha()), item)


def _from_text_table(lines: list[str], what: str) -> Entries | None:
    lines = [
        line.replace(" - ", "\t")
        for line in lines
        if not re.match(r"[ \t]*(?:#(?![\d,;\t])|//)", line)
    ]
    for delimiter in DELIMITERS.replace(" ", ": "):
        widths = [len(cells_of(line, delimiter)) for line in lines[:_TOP] if delimiter in line]
        if 2 * sum(1 < width < _TOP for width in widths) > min(len(lines), _TOP):
            return _from_table(list(rows_of(lines, delimiter, what)))
    return None


def _from_table(rows: list[list[str]]) -> Entries | None:
    """The columns named as words; else those of words. None if it is all words: a plain list."""
    if len(rows) == 1 and all(c.isalpha() and len(c) == len(rows[0][0]) for c in rows[0]):
        return None
    headings = (n for n, row in enumerate(rows[:_TOP]) if _is_heading(row, rows[n + 1 :][:9]))
    top = next((n for n in headings if not _is_like_its_neighbours(rows, n)), None)
    body = rows if top is None else [row for row in rows[top + 1 :] if row != rows[top]]
    if not rows or max(map(len, body), default=0) >= _TOP:
        return None
    footer = [body.pop()[0]] if len(body) > 1 and _sums_up(body) else []
    columns = [[c for c in column if c] for column in zip_longest(*body, fillvalue="")]
    names = [] if top is None else rows[top][: len(columns)]
    wordy = [n for n, column in enumerate(columns) if _holds_words(column)]
    chosen = [n for n, name in enumerate(names) if _is_word_name(name)]
    chosen = [n for n in chosen if n in wordy] or chosen[:1]
    if not chosen:
        if top is None and len(wordy) in (0, sum(map(bool, columns))):
            return None
        chosen = [n for n in wordy if _usual(columns[n]) == _usual(columns[wordy[0]])]
        chosen = chosen if top is None else chosen[:1]
    cells = [(n in chosen, cell) for row in body for n, cell in enumerate(row)]
    words = [word for wanted, cell in cells if wanted for word in _cells(without_comments(cell))]
    beside = [cell for wanted, cell in cells if not wanted and any(map(str.isalpha, cell))]
    return Entries(words, beside + footer)


def _is_heading(row: list[str], below: list[list[str]]) -> bool:
    """Names, one of which says "word" or stands over numbers."""
    names = [cell for cell in row if cell]
    if len(names) < 2 or any(map(_is_number, names)):
        return False
    if all(c.isalpha() and len(c) == len(names[0]) for other in [row, *below] for c in other if c):
        return False
    columns = zip(row, *(other for other in below if len(other) == len(row)), strict=False)
    for name, *cells in columns:
        if name and cells and all(_is_number(cell) or cell in _FLAGS for cell in cells):
            sizes = {len(cell) for cell in names}
            return name not in _FLAGS and (len(sizes) > 1 or len(cells) > 1 or name in _NUMBERS)
    return any(map(_is_word_name, names)) and (bool(below) or "word" in names)


def _is_like_its_neighbours(rows: list[list[str]], number: int) -> bool:
    """GUESS is a word too: in "guess,verb", below other rows or above "light,verb"."""
    shapes = [(len(row[0]), len(list(filter(None, row)))) for row in rows[: number + 2]]
    row, below = rows[number], rows[number + 1 : number + 2]
    if number and shapes[number - 1] == shapes[number] and rows[number - 1][0].isalpha():
        return True
    return bool(below) and shapes[-1] == shapes[number] and below[0][1:] == row[1:]


def _sums_up(rows: list[list[str]]) -> bool:
    """TOTAL is a word too, unless its row holds the sum or the count of those above."""
    *above, last = rows
    if last[0].rstrip(":") != "total":
        return False
    columns = zip_longest(*above, fillvalue="")
    sums = {str(sum(int(c) for c in column if c.isdecimal() and len(c) < 19)) for column in columns}
    return not any(last[1:]) or bool({*sums, str(len(above))}.intersection(last))


def _is_title(first: list[str], below: list[list[str]]) -> bool:
    """A line such as "words" or "word,count", above lines of one word each."""
    plural = len(first) > 1 or first[0] in ("words", "answers", "guesses", "solutions")
    alone = all(len(row) == 1 for row in below)
    odd = all(len(row[0]) != len(first[0]) for row in below)
    return alone and (plural or odd) and any(map(_is_word_name, first))


def _is_word_name(name: str) -> bool:
    return bool(_WORD_NAME.fullmatch(plain_name(name)))


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[-+#$]?\d[-+\d.,e%/: ]*", cell))


def _holds_words(column: Sequence[str]) -> bool:
    """Not numbers or sentences, nor a few labels over and over."""
    words = [word for cell in column if (word := cell.strip("'‘’“”")).isalpha()]
    kinds = set(words)
    return 2 * len(words) > len(column) and 2 * len(kinds) > len(words) and not kinds <= _FLAGS


def _usual(column: Sequence[str]) -> int:
    return Counter(map(len, column)).most_common(1)[0][0]


def _cells(line: str) -> list[str]:
    if line.isalpha():
        return [line]
    cells: list[str] = []
    for field in re.split(r"[,;:\t|]", re.sub(r"^\s*\d+[.)]", "", line)):
        # Numbers beside a word are its rank or its frequency.
        tokens = [t for t in re.split(r"[\s\"“”\[\]]+", field) if any(map(str.isalpha, t))]
        tokens = [re.sub(r"^['‘](.*)['’]$", r"\1", token) for token in tokens]
        # Words of one length are a list. Others are a phrase or a title, and count as one entry.
        cells += tokens if len(set(map(len, tokens))) <= 1 else [" ".join(tokens)]
    return cells
