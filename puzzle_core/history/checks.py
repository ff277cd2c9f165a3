"""What holds of any true history: one answer a day, and the same answer in every source."""

from collections import Counter, defaultdict
from dataclasses import replace

from ..base.dates import days_between, spoken
from ..base.days import today
from ..base.errors import InputError, check_size
from ..base.skipped import Skipped
from ..base.text import counted
from ..saved.past import History
from ..wordle.past import FIRST_PUZZLE, PastAnswer
from .records import MAX_ENTRIES

_MOST_A_DAY = 2  # the game has changed a day's answer, and time zones differ
_CHANGED = 0.05  # the share of days on which two true sources may differ, for the same reasons


def check_history(history: History, what: str = "The import") -> None:
    """For one file, or the total of several: the limit of entries, and one answer a day."""
    check_size(len(history), MAX_ENTRIES, what, "entries")
    answers = set(history.wordle)
    if (count := len({answer.word for answer in answers})) > _days_for(answers):
        raise InputError(
            f"{what} has {count:,} different Wordle answers, but there is one answer a day, "
            f"and the first was on {spoken(FIRST_PUZZLE)}. It looks like a word list."
        )
    dated = [answer for answer in answers if answer.date]
    crowded = _crowded_days(answers)
    if 2 * crowded.total() > len(dated):
        day, count = crowded.most_common(1)[0]
        raise InputError(
            f"{what} has {count:,} Wordle answers for {spoken(day)}, but there is one answer a day."
        )
    if (repeats := len(dated) - len({answer.word for answer in dated})) > max(1, len(dated) / 4):
        raise InputError(
            f"{what} repeats a word on {repeats:,} of its {len(dated):,} days, which Wordle "
            "seldom does. It looks like a list of players or of first guesses."
        )


def one_a_day(history: History, what: str) -> History:
    """One file's history, without the days that have too many answers."""
    check_history(history, what)
    crowded = _crowded_days(set(history.wordle))
    for answer in history.wordle:
        if answer.date in crowded:
            history.skipped.add("on a day with several answers", " ".join(answer))
    history.wordle = [answer for answer in history.wordle if answer.date not in crowded]
    days = Counter(answer.date for answer in set(history.wordle) if answer.date)
    twice = sorted(day for day, count in days.items() if count > 1)
    if len(twice) > max(1, len(days) / 2):
        raise InputError(f"{what} has two answers for most days, but there is one answer a day.")
    if twice:
        history.notes.append(
            f"{what} has two answers for {counted(len(twice), 'day')}, "
            f"such as {spoken(twice[0])}. Both were taken."
        )
    return history


def agreeing(found: History, known: History, what: str = "The import") -> History:
    """`found`, without the odd day on which it differs from `known`. More than that is refused.

    No message names a known answer, which could be today's.
    """
    skipped = Skipped()
    skipped.extend(found.skipped)
    differing: dict[str, set[str]] = {}
    for game, name in (("wordle", "Wordle"), ("bee", "Spelling Bee")):
        ours, theirs = _by_day(getattr(known, game)), _by_day(getattr(found, game))
        shared = ours.keys() & theirs.keys()
        differing[game] = days = {day for day in shared if ours[day].isdisjoint(theirs[day])}
        if len(days) > _CHANGED * len(shared):
            raise InputError(
                f"{what} contradicts the known {name} history on {len(days):,} of the "
                f"{counted(len(shared), 'day')} that they share, such as {spoken(min(days))}. "
                "Check its dates, and that it holds the Times' own answers."
            )
        for day in sorted(days):
            skipped.add("on a day for which the known history has another puzzle", day)
    _check_room(found.wordle, known.wordle, what)
    wordle = [answer for answer in found.wordle if answer.date not in differing["wordle"]]
    bee = [puzzle for puzzle in found.bee if puzzle.date not in differing["bee"]]
    return replace(found, wordle=wordle, bee=bee, skipped=skipped)


def _check_room(found: list[PastAnswer], known: list[PastAnswer], what: str) -> None:
    """An undated answer is a known one, or was on a day that the known history lacks."""
    undated = {answer.word for answer in found if not answer.date}
    new = undated - {answer.word for answer in known}
    free = _days_for(set(known)) - len({answer.date for answer in known if answer.date})
    if len(new) > free + _CHANGED * len(undated):
        raise InputError(
            f"{what} contradicts the known Wordle history: {len(new):,} of its words are not in "
            "it, which is more than the days that it lacks. It looks like a word list."
        )


def _days_for(answers: set[PastAnswer]) -> int:
    last = max(today("wordle"), FIRST_PUZZLE, *(answer.date for answer in answers))
    return days_between(FIRST_PUZZLE, last) + _MOST_A_DAY


def _by_day(puzzles: list[tuple[str, ...]]) -> dict[str, set[tuple[str, ...]]]:
    days = defaultdict(set)
    for puzzle in puzzles:
        if puzzle[0]:
            days[puzzle[0]].add(puzzle)
    return days


def _crowded_days(answers: set[PastAnswer]) -> Counter[str]:
    days = Counter(answer.date for answer in answers if answer.date)
    return Counter({day: count for day, count in days.items() if count > _MOST_A_DAY})
