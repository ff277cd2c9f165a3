"""Reads history that has no column names: a line holds a day's puzzle, or a list of answers."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, islice

from ..base.dates import has_day_without_year, split_dates, without_months
from ..base.text import without_comments
from ..bee.hive import SHORTEST, SIZE
from .history_entries import MAX_ENTRIES, NO_ANSWER, SEVERAL_WORDS, Entry, is_answer

_WORD = r"[^\W\d_]+(?:['’][^\W\d_]+)?"
_FILLER = re.compile(
    r"(?:mon|tues?|wed|wednes|thu|thurs?|fri|sat|satur|sun)(?:day)?|wordle|nyt|answers?|solutions?"
    r"|(?:today|yesterday)['’]s|yesterday|word|date|day|puzzle|number|no|the|of|for|on|in"
    r"|is|was|and|solved|guesses|x"
)
# Possible answers, which also head a list or its columns, or sum it up.
_LABELS = re.compile(
    "today|march|april|month|daily|words|dates|notes|title|sheet|table|index|total|count|score"
    "|guess|tries|three|false|games|saved|added|since|until|start"
)
_HIVE = r"(?i)(?<![a-z])([a-z])(?: ?/ ?|\W{1,3})([a-z]{6,7})(?![a-z])"
_TITLE = "with a title or a remark"
_LONE_DATE = "with a date that belongs to no one answer"


def read_lines(lines: Iterable[str]) -> list[Entry]:
    found = (entry for line in lines for entry in read_line(without_comments(line)))
    return _with_lone_dates(_without_labels(list(islice(found, MAX_ENTRIES + 1))))


def is_label(word: str) -> bool:
    return bool(_LABELS.fullmatch(word.lower()))


def read_line(line: str, date: str = "") -> Iterator[Entry]:
    """A date with no word gives an entry that only `read_lines` can place."""
    if is_answer(line):
        yield Entry(line, date, line)
        return
    pieces = split_dates(line)
    texts, dates = pieces[::2], pieces[1::2]
    if len(dates) > 1 and sum(bool(_words(text)) for text in texts) >= len(dates):
        # Line ends were lost.
        for number, piece in enumerate(pieces):
            yield from (
                [Entry(piece, piece, fault=_LONE_DATE)] if number % 2 else _read(piece, piece)
            )
    else:
        yield from _read(line, ",".join(texts), dates[0] if dates else date)


def _read(line: str, text: str, date: str = "") -> Iterator[Entry]:
    hive = re.search(_HIVE, text)
    if hive and ("/" in hive[0] or len(set(hive[1] + hive[2])) == SIZE) and _leads(hive, text):
        answers = re.findall(_WORD, re.sub(r"\([^()]*\)", " ", text[hive.end() :].lower()))
        if answers[:1] and answers[0] in ("answers", "solutions", "words"):
            del answers[0]
        yield Entry(line, date, "", hive[1].lower(), hive[2].lower(), answers)
    elif _of_one_hive(words := _words(text)):
        yield Entry(line, date, fault="with a Bee's words but no hive, such as t/fimory")
    elif date:
        yield _days_answer(line, text, date) if words else Entry(line, date, fault=_LONE_DATE)
    elif has_day_without_year(text):
        yield Entry(line, fault="with a date that has no year")
    elif words:
        yield from _listed_answers(line, without_months(text))


def _leads(hive: re.Match[str], text: str) -> bool:
    return not any(map(is_answer, _words(text[: hive.start()])))


def _words(text: str) -> list[str]:
    return [word for word in re.findall(_WORD, text) if not _FILLER.fullmatch(word.lower())]


def _cells(text: str) -> list[list[str]]:
    """The words between one number or mark of punctuation and the next."""
    return list(filter(None, map(_words, re.split(r"[,;:|\t()\[\]=→•·–—/]|\d+| - |\. ", text))))


def _of_one_hive(words: list[str]) -> bool:
    if len(words) < 3 or all(map(is_answer, words)) or min(map(len, words)) < SHORTEST:
        return False
    return len(set("".join(words).lower())) <= SIZE


def _days_answer(line: str, text: str, date: str) -> Entry:
    """The one word that stands by itself, or else the one in capitals."""
    cells = _cells(text)
    cells = [[word for word in cell if not is_label(word)] or cell for cell in cells]
    alone = [cell[0] for cell in cells if len(cell) == 1 and is_answer(cell[0])]
    alone = [word for word in alone if not is_label(word)] or alone
    fitting = [word for cell in cells for word in cell if is_answer(word)]
    capitals = [word for word in fitting if word.isupper() and not text.isupper()]
    for words in (capitals, alone):
        if len(set(words)) == 1:
            return Entry(line, date, words[0])
    if len(cells) == 1 == len(cells[0]):
        return Entry(line, date, cells[0][0])
    return Entry(line, date, fault=SEVERAL_WORDS if fitting else NO_ANSWER)


def _listed_answers(line: str, text: str) -> Iterator[Entry]:
    """Words that stand by themselves, or among words that are mostly answers."""
    label, _, rest = text.partition(":")
    text = rest if is_label(label.strip()) and _words(rest) else text
    cells = _cells(re.sub(r"\([^()]*\)", " ", text)) or _cells(text)
    words = [word for cell in cells for word in cell]
    fitting = [word for word in words if is_answer(word) and not is_label(word)]
    if len(words) == 1 and (fitting or len(re.findall(_WORD, text)) == 1):
        yield Entry(line, word=words[0])
    elif 2 * len(fitting) > len(words) or (
        fitting and len(cells) > 1 and all(map(is_answer, words))
    ):
        yield from (Entry(word, word=word) for word in words)
    elif [len(cell) for cell in cells if set(cell) & set(fitting)] == [1] and cells[0][
        0
    ] in fitting:
        yield Entry(line, word=cells[0][0])  # with a remark after it
    elif all(len(cell) == 1 for cell in cells) and len(fitting) > 1:
        yield from (Entry(word, word=word) for word in words)
    else:
        yield Entry(line, fault=_TITLE)


def _without_labels(entries: list[Entry]) -> list[Entry]:
    """TOTAL or MARCH is an answer only after its date, or if written as the other answers are."""
    labels = [n for n, entry in enumerate(entries) if is_label(entry.word)]
    others = (e for e in entries if labels and is_answer(e.word) and not is_label(e.word))
    shapes = {_shape(entry.source) for entry in others}
    for number in labels if shapes else ():
        source, date, word, *_ = entries[number]
        heads = (number, word.lower()) == (0, "words")
        if heads or not (_shape(source) in shapes or (date and not source.startswith(word))):
            entries[number] = Entry(source, fault=_TITLE)
    return entries


def _shape(line: str) -> str:
    kinds = (
        "0" if c.isdigit() else "A" if c.isupper() else "a" if c.islower() else c for c in line
    )
    return "".join(kind for kind, _ in groupby(islice(kinds, 80))).strip(" \t,;")


def _with_lone_dates(entries: list[Entry]) -> list[Entry]:
    """Dates on lines of their own all come before their answers, or all after them."""
    places = [n for n, e in enumerate(entries) if e.fault == _LONE_DATE or not (e.fault or e.date)]
    lone = {n for n in places if entries[n].fault}
    if not lone or (places[0] not in lone and places[-1] not in lone):
        return entries
    if places[0] not in lone:
        places.reverse()
    groups = [list(group) for _, group in groupby(places, lone.__contains__)]
    for dates, answers in zip(groups[::2], groups[1::2], strict=False):
        if len(answers) == 1:
            entries[answers[0]] = entries[answers[0]]._replace(date=entries[dates[-1]].date)
            entries[dates[-1]] = Entry("")
    return [entry for entry in entries if entry != Entry("")]
