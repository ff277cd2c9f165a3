"""The one reader of past puzzles: the public archives, lists of words, and our own exports."""

import re
from collections.abc import Sized
from typing import Any

from ..base.dates import day_comes_first, has_day_without_year, take_date
from ..base.errors import InputError
from ..base.text import counted, listed, looks_like_json, parse_json, quote, without_comments
from ..bee.hive import parse_hive
from ..bee.past import PastHive
from ..wordle.past import PastAnswer
from . import stored
from .own_lines import write_history as write_history
from .past import History

MAX_ENTRIES = 100_000
_ANSWER_LENGTH = 5
_OWN_LINE = re.compile(r"(?:(\d{4}-\d\d-\d\d) )?(?:([a-z]{5})|([a-z]/[a-z]{6}): ([a-z ]+))")
_WORD_KEYS = ("word", "solution", "answer")
_DATE_KEYS = ("date", "printdate", "day")
_CENTRE_KEYS = ("center", "centre", "centerletter")
_OUTER_KEYS = ("others", "outerletters")
_ANSWERS_KEYS = ("solutions", "answers")
_DEEPEST = 4


def read_history(text: str, name: str = "") -> History:
    """May be empty. A file of one puzzle takes its date from `name`."""
    what = quote(name) if name else "The history"
    if not looks_like_json(text):
        return _read_lines(text, what)
    return read_history_document(parse_json(text, what), name)


def read_history_document(document: object, name: str = "") -> History:
    """As `read_history`, for JSON that is already parsed."""
    what = quote(name) if name else "The history"
    if stored.is_export(document):
        return _from_export(stored.read_export(document, what), what)
    history = History()
    _collect(document, _date_in_name(name), history, what, 0)
    return history


def check_history(history: History, what: str = "The import") -> None:
    """For the total of several files."""
    _check_count(len(history), what)


def describe_taken(history: History) -> str:
    parts: dict[str, Sized] = {
        "Wordle answer": history.wordle,
        "Spelling Bee puzzle": history.bee,
        "verdict": history.verdicts,
    }
    return listed(
        [counted(len(found), noun) for noun, found in parts.items() if found] or ["nothing"]
    )


def describe_skipped(history: History) -> list[str]:
    return history.notes + history.skipped.sentences()


def describe_contents(history: History) -> str:
    return " ".join([f"Found {describe_taken(history)}.", *describe_skipped(history)])


def _from_export(sections: dict[str, Any], what: str) -> History:
    sections = stored.DEFAULTS | sections
    history = stored.remembered(sections["memory"])
    for lines in sections["history"].values():
        history.extend(_read_lines(lines, what))
    return history


def _collect(node: object, date: str | None, history: History, what: str, depth: int) -> None:
    _check_count(len(history) + len(history.skipped), what)
    if isinstance(node, str):
        _add_answer(history, date, node)
    elif isinstance(node, list) and depth < _DEEPEST:
        if len(node) <= 3 and (days := [day for item in node if (day := _as_date(item))]):
            # A row such as ["2024-03-15", "crane"].
            date, node = days[0], [i for i in node if isinstance(i, str) and not _as_date(i)]
        for item in node:
            _collect(item, date, history, what, depth + 1)
    elif isinstance(node, dict) and depth < _DEEPEST:
        if _add_record(node, date, history):
            return
        for key, value in node.items():
            day = take_date(key)[0]
            # Under a key that is no date, only a collection can hold entries.
            if day != "" or (isinstance(value, list | dict) and not key.endswith("dates")):
                _collect(value, date if day == "" else day, history, what, depth + 1)
    else:
        history.skipped.add("with no puzzle")


def _add_record(record: dict[str, Any], date: str | None, history: History) -> bool:
    fields = {key.lower().replace("_", "").strip(): value for key, value in record.items()}

    def field(keys: tuple[str, ...]) -> Any:
        return next((fields[key] for key in keys if key in fields), None)

    if written := field(_DATE_KEYS):
        date = take_date(str(written)[:100])[0] or None
    if any(key in fields for key in _CENTRE_KEYS):
        outer = field(_OUTER_KEYS)
        outer = "".join(map(str, outer)) if isinstance(outer, list) else outer
        _add_hive(history, date, f"{field(_CENTRE_KEYS)}/{outer}", field(_ANSWERS_KEYS))
    elif any(key in fields for key in _WORD_KEYS):
        _add_answer(history, date, field(_WORD_KEYS))
    else:
        return False
    return True


def _read_lines(text: str, what: str) -> History:
    lines = [line for line in without_comments(text.lower()).splitlines() if line.strip(" \t,;")]
    _check_count(len(lines), what)
    day_first = day_comes_first(line for line in lines if not _OWN_LINE.fullmatch(line))
    history, column = History(), None
    waiting: str | None = ""  # a date on a line of its own belongs to the next word
    for line in lines:
        if own := _OWN_LINE.fullmatch(line):
            date = take_date(own[1])[0] if own[1] else waiting
            if own[2]:
                _add_answer(history, date, own[2])
            else:
                _add_hive(history, date, own[3], own[4].split())
            waiting = ""
            continue
        cells = [cell.strip(' "') for cell in re.split("[,;\t]", line)]
        if len(cells) > 1 and not history and set(cells) & set(_WORD_KEYS):
            column = next(n for n, cell in enumerate(cells) if cell in _WORD_KEYS)
            continue
        date, rest = take_date(line, day_first)
        words = [w for w in re.findall(r"[^\W\d_]+", rest) if w != "wordle"]
        if date != "" and not words:
            waiting = date
            continue
        named = cells[column] if column is not None and column < len(cells) else ""
        _add_line(
            history, waiting if date == "" else date, [named] if named in words else words, rest
        )
        waiting = ""
    _check_count(len(history), what)
    return history


def _add_line(history: History, date: str | None, words: list[str], rest: str) -> None:
    fitting = [word for word in words if len(word) == _ANSWER_LENGTH]
    if date != "":
        fitting = [word for word in fitting if word != "today"] or fitting
        _add_answer(history, date, fitting[0] if len(fitting) == 1 else None)
    elif 2 * len(fitting) > len(words) and not has_day_without_year(rest):
        for word in words:
            _add_answer(history, date, word)
    else:
        history.skipped.add("with no puzzle")


def _add_answer(history: History, date: str | None, word: object) -> None:
    word = word.strip().lower() if isinstance(word, str) else ""
    if date is not None and len(word) == _ANSWER_LENGTH and word.isascii() and word.isalpha():
        history.wordle.append(PastAnswer(date, word))
    else:
        history.skipped.add("with no puzzle")


def _add_hive(history: History, date: str | None, letters: str, answers: object) -> None:
    """A puzzle that breaks any rule is left out whole: its silences would count as rejections."""
    words = [str(word).strip().lower() for word in answers] if isinstance(answers, list) else []
    centre, _, outer = letters.strip().lower().partition("/")
    try:
        # The outer letters are sometimes given with the centre among them.
        hive = parse_hive(centre + outer.replace(centre, "")) if len(centre.strip()) == 1 else None
    except InputError:
        hive = None
    if date is not None and hive and words and all(map(hive.fits, words)):
        history.bee.append(PastHive(date, hive.letters, " ".join(sorted(set(words)))))
    else:
        history.skipped.add("with no puzzle")


def _as_date(item: object) -> str | None:
    date, rest = take_date(item[:100]) if isinstance(item, str) else (None, "")
    return None if rest.strip() else date


def _date_in_name(name: str) -> str:
    try:
        return take_date(name)[0] or ""
    except InputError:
        return ""


def _check_count(count: int, what: str) -> None:
    if count > MAX_ENTRIES:
        raise InputError(f"{what} is too large: the limit is {MAX_ENTRIES:,} entries.")
