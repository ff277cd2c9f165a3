"""When each new daily puzzle comes out. The build gives the page TURNS, for its own clock."""

from datetime import UTC, datetime, timedelta

# The time zone, or None for the person's own, and the hour.
TURNS = {"wordle": (None, 0), "bee": ("America/New_York", 3)}


def today(game: str, now: datetime | None = None) -> str:
    now = now or datetime.now(UTC)
    zone, hour = TURNS[game]
    clock = _in_new_york(now.astimezone(UTC)) if zone else now.astimezone()
    return (clock - timedelta(hours=hour)).date().isoformat()


def _in_new_york(now: datetime) -> datetime:
    """Worked out here, because Windows and Pyodide give Python no time zones."""

    def first_sunday_from(month: int, day: int, hour: int) -> datetime:
        moment = datetime(now.year, month, day, hour, tzinfo=UTC)
        return moment + timedelta(days=6 - moment.weekday())

    summer = first_sunday_from(3, 8, 7) <= now < first_sunday_from(11, 1, 6)
    return now - timedelta(hours=4 if summer else 5)
