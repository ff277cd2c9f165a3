"""An entry of a history file, and how to read one from a table's row or a JSON object."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..base.dates import is_date, split_date, written_date
from ..base.tables import plain_name
from ..base.text import without_comments
from ..bee.hive import is_pangram
from ..wordle.rules import DEFAULT_LENGTH

MAX_ENTRIES = 100_000
# Why an entry was skipped. Each follows "3 entries".
NO_FORM = "in an unknown format"
NO_NAME = "with no field named answer, solution or word"
# These two are normal in a real history, so they don't count against a file.
TITLE = "with a title or a total"
BLANK = "with no answer"

_LETTER = "(?:letter|char|character)"
# The names of each field. Where a record has several, the earlier pattern wins.
_NAMES = {
    "date": (
        "(?:print|puzzle|game|wordle|answer|iso)?date(?:iso|str|string)?",
        "(?:display|publish|release)date|date(?:time|used|played|published)",
        "day|when|(?:played|used|published)(?:on|at)?|timestamp",
    ),
    "word": (
        "(?:wordle|correct|daily|todays|the|final)?(?:solution|answer)(?:word)?",
        "(?:wordle|correct|daily|todays|the|target|secret|winning|hidden)?word(?:oftheday)?",
        "target|secret|wordle",
    ),
    "centre": (
        rf"(?:cent(?:er|re|ral)|middle|mid|required|mandatory|inner|core){_LETTER}?s?",
        rf"(?:key|main|special|queen|golden){_LETTER}?",
    ),
    "letters": (
        rf"(?:outer|others?|outside|optional|surrounding){_LETTER}?s?",
        rf"(?:all|valid|available|puzzle)?{_LETTER}s|letter(?:set|list)|hive",
    ),
    "answers": (
        r"(?:all|valid|accepted|correct|official|possible|puzzle)?(?:answer|solution)s(?:list)?",
        r"(?:all|valid|accepted|correct|official|possible|answer|solution)?(?:words|wordlist)",
        "accepted|answerlist",
    ),
    "year": ("year",),
    "month": ("month",),
    "pangrams": ("(?:perfect)?pana?grams?",),
}
_LONGEST = 20_000  # far more than any puzzle has
_ABOUT_FILE = re.compile("(?i)update|creat|modif|export|saved|import|fetch|scrape|generat")
Record = Collection[tuple[str, object]]


class Entry(NamedTuple):
    """A Wordle answer, a Bee puzzle, a date by itself, or a fault."""

    source: str  # to show if it is skipped
    date: str = ""
    word: str = ""
    number: int | None = None  # of the Wordle
    centre: str = ""
    letters: str = ""  # with or without the center
    answers: Sequence[str] | None = None
    fault: str = ""


def is_answer(word: str) -> bool:
    return len(word) == DEFAULT_LENGTH and word.isascii() and word.isalpha()


@lru_cache(maxsize=1024)
def roles_of(name: str) -> dict[str, int]:
    """What a field of this name may hold, each with a rank: 0 is the best match."""
    plain = re.sub("^(?:nyt|spelling|bee)+(?=.)", "", plain_name(name))
    return {
        role: rank
        for role, patterns in _NAMES.items()
        for rank, pattern in enumerate(patterns)
        if re.fullmatch(pattern, plain)
    }


def read_record(record: Record, date: str = "", source: str = "") -> Entry | None:
    """None if no field names a puzzle. `date` is used if the record has none."""
    date = date_of(record) or date
    centre, letters, answers = (_first_words(record, r) for r in ("centre", "letters", "answers"))
    hive = "".join(centre), "".join(letters)
    words = [value or "" for value in _values(record, "word") if isinstance(value, str | None)]
    if len(hive[0]) == 1 or len(hive[1]) in (6, 7) or (answers and not words):
        if answers:  # some archives keep the pangrams apart
            pangrams = (word for value in _values(record, "pangrams") for word in _words(value))
            answers += filter(is_pangram, pangrams)
        source = source or f"{date} {'/'.join(hive).strip('/')} {' '.join(answers[:5])}"
        return Entry(source, date, centre=hive[0], letters=hive[1], answers=answers)
    if not words:
        return None
    word = without_comments(words[0]).strip(" \t\n'\"*`.")
    return Entry(source or f"{date} {word}", date, word, fault="" if word else BLANK)


def date_of(record: Record) -> str:
    """As it is written. A "day" can also be a weekday or a puzzle's number."""
    named = [written_date(str(value)[:100]) for value in _values(record, "date") if value]
    if written := next((text for text in named if split_date(text)[1]), ""):
        return written
    years, months = _values(record, "year"), _values(record, "month")
    if named and years and months:
        return f"{years[0]}-{months[0]}-{named[0]}"
    others = [
        str(value) for name, value in record if is_date(value) and not _ABOUT_FILE.search(name)
    ]
    if len(others) == 1:
        return others[0]
    return next((str(v) for name, v in record if v and roles_of(name).get("date", 2) < 2), "")


def _values(record: Record, role: str) -> list[object]:
    """The likeliest first."""
    ranked = [(roles_of(name)[role], value) for name, value in record if role in roles_of(name)]
    return [value for _, value in sorted(ranked, key=lambda field: field[0])]


def _first_words(record: Record, role: str) -> list[str]:
    """A field of the same name may hold a count."""
    return next(filter(None, map(_words, _values(record, role))), [])


def _words(value: object) -> list[str]:
    """From a text, a list of texts or of records, or the keys of an object."""
    if not isinstance(value, str | list | dict):
        return []
    if len(value) > _LONGEST:
        return ["?"]
    if isinstance(value, str):
        words = re.findall(r"[^\s,;|/'\"\[\](){}*:.]+", value.lower())
        return [word for word in words if not word.isdigit()]
    if any(isinstance(item, dict) and date_of(item.items()) for item in value):
        return []  # these are other days' records
    items = (item.get("word") if isinstance(item, dict) else item for item in value)
    return [item.strip().lower() if isinstance(item, str) else "?" for item in items]
