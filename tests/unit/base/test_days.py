import random
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from puzzle_core.base.days import today


@pytest.mark.parametrize(
    ("moment", "date"),
    [
        ("2026-01-15T07:59Z", "2026-01-14"),
        ("2026-01-15T08:00Z", "2026-01-15"),
        ("2026-03-08T06:59Z", "2026-03-07"),  # the clocks go forward, from 2 to 3
        ("2026-03-08T07:00Z", "2026-03-08"),
        ("2026-07-01T16:00+09:00", "2026-07-01"),
        ("2026-11-01T07:59Z", "2026-10-31"),  # they have gone back
        ("2026-11-01T08:00Z", "2026-11-01"),
    ],
)
def test_the_bee_turns_at_three_in_new_york(moment, date):
    assert today("bee", datetime.fromisoformat(moment)) == date


def test_our_new_york_agrees_with_the_time_zone_database():
    rng, zone = random.Random(1), ZoneInfo("America/New_York")
    for _ in range(3000):
        now = datetime(2018, 1, 1, rng.randint(5, 9), tzinfo=UTC) + timedelta(rng.randrange(7000))
        assert today("bee", now) == (now.astimezone(zone) - timedelta(hours=3)).date().isoformat()


def test_wordle_turns_at_local_midnight():
    assert today("wordle", datetime(2026, 3, 1, 23, 59).astimezone()) == "2026-03-01"
    assert today("wordle", datetime(2026, 3, 2).astimezone()) == "2026-03-02"
