"""Dates as people and spreadsheets write them."""

import re
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from functools import cache

from .errors import InputError
from .text import counted, quote, tidy

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_SLASHED = r"(?P<first>\d\d?)(?P<mark>[-/.])(?P<second>\d\d?)(?P=mark)(?P<year>\d{4}|\d\d)"
_FORMS = (
    r"(?P<year>\d{4})[-/._](?P<month>\d\d?)[-/._](?P<day>\d\d?)",
    r"(?P<year>20\d\d)(?P<month>\d\d)(?P<day>\d\d)",
    _SLASHED,
    rf"\b(?P<month>{_MONTH})\.?[ /-](?P<day>\d\d?)(?:st|nd|rd|th)?(?:,? +|[,/-])(?P<year>\d{{4}})",
    rf"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?(?: of |[ /-])?(?P<month>{_MONTH})[.,]?[ /-]?"
    r"(?P<year>\d{4}|\d\d)",
    rf"(?P<year>\d{{4}})[ /-](?P<month>{_MONTH})[ /-](?P<day>\d\d?)",
)
_SPREADSHEET_START = "1899-12-30"
_TIME = r"(?:[t ]\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?(?:z|[+-]\d\d:?\d\d)?)?"


def days_after(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days=days)).isoformat()


def days_between(first: str, last: str) -> int:
    return (date.fromisoformat(last) - date.fromisoformat(first)).days


def parse_date(text: str) -> str:
    found, rest = take_date(written_date(tidy(text[:100])))
    if not found or rest.strip():
        raise InputError(f"{quote(text)} is not a date. Write it like 2026-08-21.")
    return found


def take_date(text: str, day_first: bool | None = None) -> tuple[str | None, str]:
    """The date in `text`, and the text around it: "" if there is none, None if it is unreal."""
    if match := next(_dates_in(text), None):
        return _iso(match, day_first), f"{text[: match.start()]} {text[match.end() :]}"
    return "", text


def split_dates(text: str) -> list[str]:
    """Text, a date as it is written, text, and so on."""
    pieces, end = [], 0
    for match in _dates_in(text):
        pieces += [text[end : match.start()], match[0]]
        end = match.end()
    return [*pieces, text[end:]]


def written_date(text: str) -> str:
    """Where a date is expected, it may be a spreadsheet's count of days, or a Unix time."""
    if days := re.fullmatch(r"\s*(4[3-9]\d{3})(?:[.,]\d+)?\s*", text):
        return days_after(_SPREADSHEET_START, int(days[1]))
    if seconds := re.fullmatch(r"\s*(1[5-9]\d{8})(?:\d{3}|\.\d+)?\s*", text):
        return days_after("1970-01-01", int(seconds[1]) // 86_400)
    return text.strip()


def has_day_without_year(text: str) -> bool:
    """A score, such as 4/6, is none."""
    month_first = rf"\b{_MONTH}\.? \d\d?(?:st|nd|rd|th)?\b(?!/6)"
    number_first = rf"\b(?![1-6]/6)\d\d?(?:/\d\d?\b|[ -]{_MONTH}\W+\w)"
    return bool(re.search(f"{month_first}|{number_first}", text, re.IGNORECASE))


def is_month(word: str) -> bool:
    return bool(re.fullmatch(_MONTH, word.lower()))


def without_months(text: str) -> str:
    """Without headings such as March 2024."""
    return re.sub(
        rf"(?i)\b{_MONTH}(?:\W{{1,3}}20[1-9]\d| ['’]\d\d)\b|\b20[1-9]\d\W{{1,3}}{_MONTH}\b",
        ",",
        text,
    )


def day_comes_first(texts: Iterable[str]) -> bool | None:
    """Which way round a file writes 03/04/2024, if any of its dates shows it."""
    for text in texts:
        match = _pattern(_SLASHED).search(text)
        if match and (order := _evident_order(match)) is not None:
            return order
    return None


def spoken(day: str) -> str:
    year, month, number = map(int, day.split("-"))
    return f"{number} {_MONTHS[month - 1].title()} {year}"


def describe_recency(dates: Iterable[str], today: str, noun: str) -> str:
    known = [day for day in dates if day < today]
    if not known:
        return "No history of past puzzles."
    latest = f"the latest from {spoken(max(known))}" if max(known) else "undated"
    return f"History: {counted(len(known), noun)}, {latest}."


def _dates_in(text: str) -> Iterator[re.Match[str]]:
    """Those of the first form that it holds."""
    for form in _FORMS if re.search(r"\d\d", text) else ():
        if _pattern(form).search(text):
            return _pattern(form).finditer(text)
    return iter(())


@cache
def _pattern(form: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\d){form}{_TIME}(?!\d)", re.IGNORECASE)


def _evident_order(match: re.Match[str]) -> bool | None:
    if match["mark"] == "." or int(match["first"]) > 12:
        return True
    return False if int(match["second"]) > 12 else None


def _iso(match: re.Match[str], day_first: bool | None) -> str | None:
    parts = match.groupdict()
    if "first" in parts:
        day_first = _evident_order(match) if day_first is None else day_first
        if day_first is None and int(parts["first"]) != int(parts["second"]):
            raise InputError(
                f"The date {quote(match[0])} could be day first or month first. "
                "Write dates like 2026-08-21."
            )
        parts["day"], parts["month"] = (parts["first"], parts["second"])[:: 1 if day_first else -1]
    month = parts["month"].casefold()
    year = int(parts["year"]) + (2000 if len(parts["year"]) == 2 else 0)
    try:
        number = int(month) if month.isdigit() else _MONTHS.index(month[:3]) + 1
        return date(year, number, int(parts["day"])).isoformat() if year >= 1900 else None
    except ValueError:
        return None
