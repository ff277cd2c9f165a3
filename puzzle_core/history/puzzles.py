"""Makes past puzzles of a file's entries, and refuses a file that is mostly something else."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice

from ..base.dates import days_after, days_between, read_dates
from ..base.days import today
from ..base.errors import InputError, check_size
from ..base.text import quote
from ..bee.hive import SIZE, Hive, parse_hive
from ..bee.official.answers import why_partial
from ..bee.past import PastHive
from ..saved.past import History
from ..wordle.lexicon import standard_lexicon
from ..wordle.past import FIRST_PUZZLE, PastAnswer
from .records import BLANK, MAX_ENTRIES, TITLE, Entry, is_answer
from .text import with_lone_dates, without_labels

WORDLE_FORM = "Write each day like 2024-03-15 crane, or name a table's columns date and answer."
_BEE_FORM = "Write each Bee like 2024-03-15 t/fimory: fifty foot ..., with all its answers."
_DAYS_AHEAD = 366  # the game publishes some answers early


def gather(found: Iterable[Entry], name: str, what: str) -> History:
    entries = list(islice(found, 2 * MAX_ENTRIES + 1))  # a date and its answer can be two
    check_size((len(entries) + 1) // 2, MAX_ENTRIES, what, "entries")
    entries = without_labels(entries)
    _check_mostly_read(entries, what)
    entries = with_lone_dates(entries, what)
    check_size(len(entries), MAX_ENTRIES, what, "entries")
    dates = read_dates(entry.date for entry in entries if entry.date and not entry.fault)
    own_date = _date_in(name) if sum(not entry.fault for entry in entries) == 1 else ""
    history, latest = History(), days_after(today("wordle"), _DAYS_AHEAD)
    for number, entry in enumerate(entries):
        try:
            if entry.fault or not (entry.word or entry.answers is not None):
                raise InputError(entry.fault or BLANK)
            date = dates[entry.date] if entry.date else own_date
            if date is None or date > latest:
                raise InputError("with an incomplete or impossible date")
            if entry.answers is None:
                history.wordle.append(_answer(entry, date))
            else:
                history.bee.append(_bee(entry, entry.answers, date))
        except InputError as fault:
            history.skipped.add(str(fault), entry.source)
            entries[number] = entry._replace(fault=str(fault))
    _check_mostly_read(entries, what)
    history.bee = list(dict.fromkeys(history.bee))
    return history


def _check_mostly_read(entries: list[Entry], what: str) -> None:
    faults = [entry for entry in entries if entry.fault not in ("", TITLE, BLANK)]
    read = [entry for entry in entries if not entry.fault and (entry.word or entry.answers)]
    if len(faults) > len(read) or len(faults) == len(read) > 1:
        first = faults[0]
        raise InputError(
            f"{what} is mostly not past puzzles. For example, {quote(first.source.strip())} is "
            f"an entry {first.fault}. {WORDLE_FORM if first.answers is None else _BEE_FORM}"
        )
    words = [entry.word.lower() or entry.source.lower() for entry in read + faults]
    if len(set(words)) > (2 if faults else 4) and len(set("".join(words))) <= SIZE:
        raise InputError(f"{what} looks like a Bee's words with no hive. {_BEE_FORM}")


def _answer(entry: Entry, date: str) -> PastAnswer:
    if not is_answer(entry.word) or entry.word.lower() not in standard_lexicon().numbers:
        raise InputError("with no word that Wordle accepts")
    if "" < date < FIRST_PUZZLE:
        raise InputError("with a date before the first Wordle")
    # Some lists count from 1. Any other number is a score, and then the word may be a name.
    due = days_between(FIRST_PUZZLE, date) if entry.date else None
    if entry.number is not None and due is not None and abs(entry.number - due) > 1:
        raise InputError("with the wrong Wordle number for the date")
    return PastAnswer(date, entry.word.lower())


def _bee(entry: Entry, answers: Sequence[str], date: str) -> PastHive:
    """A faulty puzzle is left out whole, or its missing words would count as rejected."""
    if not answers:
        raise InputError("with a hive but no answers")
    words, hive = sorted(set(answers)), _hive(entry, answers)
    if not all(map(hive.fits, words)):
        raise InputError("with an answer that doesn't fit the hive")
    if why_partial(hive, words):
        raise InputError("with only some of its hive's answers")
    return PastHive(date, hive.letters, " ".join(words))


def _hive(entry: Entry, answers: Sequence[str]) -> Hive:
    """If the file names no center, it is the one letter in every answer."""
    letters = entry.letters or "".join(set().union(*answers))
    shared = (c for c in entry.letters[:SIZE] if all(c in word for word in answers))
    centre = entry.centre or "".join(shared)
    if not entry.centre and centre[:1] == letters[0] and list(letters) != sorted(letters):
        centre = letters[0]  # of several, the one that was put first
    with suppress(InputError):
        if len(centre) == 1:
            return parse_hive(centre + letters.replace(centre, ""))
    raise InputError("with words but no hive of seven letters and a center")


def _date_in(name: str) -> str:
    with suppress(InputError):
        return read_dates([name])[name] or ""
    return ""
