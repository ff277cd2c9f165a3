"""How the editor picks an answer: first a kind of word, then one of that kind, by its appeal."""

from collections.abc import Collection, Iterable, Mapping
from math import exp, fsum, log
from typing import NamedTuple

_HALF_LIFE = 30  # days, after which an answer says half as much about the next
_CONFIDENCE = 5  # today's mix counts for as much as this many of the latest answers
# Of the original answers. More are gone by now, but with no history the puzzle may be an old one.
MOST_SPENT = 2 / 3


class Mix(NamedTuple):
    """Shares of the answers. The rest are original answers that have not been played."""

    outsiders: float  # new words that are not on the original list
    repeats: float


TODAYS_MIX = Mix(outsiders=1 / 6, repeats=1 / 9)


class Pick(NamedTuple):
    days_ago: int
    outsider: bool
    repeat: bool


def recent_mix(picks: Iterable[Pick], known_share: float) -> Mix:
    """A history that knows only a share of the answers notices only that share of the repeats."""
    counted = [(0.5 ** (pick.days_ago / _HALF_LIFE), pick) for pick in picks]
    answers = fsum(count for count, _ in counted)
    outsiders = fsum(count for count, pick in counted if pick.outsider)
    repeats = fsum(count for count, pick in counted if pick.repeat)
    new = (outsiders + _CONFIDENCE * TODAYS_MIX.outsiders) / (answers + _CONFIDENCE)
    again = (repeats + _CONFIDENCE * TODAYS_MIX.repeats) / (answers * known_share + _CONFIDENCE)
    return Mix(new, min(again, 1 - new))


def pool_chances(
    appeal: Mapping[str, int], played: Collection[str], spent: float, mix: Mix
) -> dict[str, float]:
    """The chance of each word that has been an answer, or is on the original list.

    Of those that are not known to be `played`, the share `spent` has been, favorites first.
    """
    waiting = [value for word, value in appeal.items() if word not in played]
    pace = log(1 - spent) * len(waiting) / max(1, sum(waiting))
    fresh = [0 if word in played else n * exp(pace * n) for word, n in appeal.items()]
    all_fresh, share = fsum(fresh), 1 - mix.outsiders
    all_used = sum(appeal.values()) - all_fresh
    # Having been an answer never makes a word likelier.
    repeat = min(mix.repeats / max(1, all_used), share / (all_fresh + all_used))
    first_time = (share - repeat * all_used) / max(1, all_fresh)
    return {
        word: first_time * part + repeat * (whole - part)
        for (word, whole), part in zip(appeal.items(), fresh, strict=True)
    }
