"""Reads a list of words for a clone of Wordle."""

import re
from collections import Counter
from typing import NamedTuple

from ..base.errors import InputError
from ..base.skipped import Skipped
from ..base.text import without_comments

MAX_WORDS = 60_000
_HEADINGS = {"word", "words", "answer", "answers", "guess", "guesses", "solution", "solutions"}


class WordList(NamedTuple):
    words: list[str]
    skipped: Skipped


def read_words(text: str, length: int, what: str = "The file") -> WordList:
    entries = _entries(text)
    usable = [entry for entry in entries if len(entry) == length and entry.isalpha()]
    words = list(dict.fromkeys(usable))
    if not words:
        raise InputError(f"{what} has no words of {length} letters.")
    if len(words) > MAX_WORDS:
        raise InputError(f"{what} is too large: the limit is {MAX_WORDS:,} words.")
    skipped = Skipped()
    for entry in entries:
        if len(entry) != length or not entry.isalpha():
            skipped.add(f"with no word of {length} letters", entry)
    return WordList(words, skipped)


def evident_length(text: str) -> int | None:
    """The length of nearly all the words, if they share one."""
    lengths = Counter(len(entry) for entry in _entries(text) if entry.isalpha())
    return next((n for n, count in lengths.items() if count >= 0.8 * lengths.total()), None)


def _entries(text: str) -> list[str]:
    text = without_comments(text.lower())
    # From JSON or a clone's source code, only what is quoted inside square brackets.
    if arrays := re.findall(r"""\[\s*["'][^\[\]]*\]""", text):
        return re.findall(r"""["']([^"',]*)["']""", " ".join(arrays))
    lines = [line for line in text.splitlines() if line.strip()]
    rows = [row for line in lines if (row := _cells(line))]
    if len(rows) > 1 and _is_heading(rows[0], rows[1:]):
        del rows[0]
    return [cell for row in rows for cell in row]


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


def _is_heading(first: list[str], rest: list[list[str]]) -> bool:
    """A line of column names, such as "word,count", above lines of one word each."""
    return len(first) > len(rest[0]) == 1 and bool(_HEADINGS.intersection(first))
