"""When two records of Wordle, on one board or several, are one game."""

from itertools import zip_longest

from ..wordle.rules import WAITING, Row
from .games import Likeness, WordleGame, union

_UNSEEN, _NO_ROW = "", Row("", "")
_SLIP = 2  # wrong letters in one word


def join(ours: WordleGame, theirs: WordleGame) -> WordleGame | None:
    """Where both have a letter or a color, it must agree."""
    rows = []
    for one, other in zip_longest(ours.rows, theirs.rows, fillvalue=_NO_ROW):
        word, marks = _joined(one.word, other.word), _joined_boards(one.marks, other.marks)
        if word is None or marks is None:
            return None
        rows.append(Row(word, marks))
    answer = _joined_boards(ours.answer, theirs.answer)
    if answer is None or ours.hidden != theirs.hidden or _outlasts_a_win(ours, theirs):
        return None
    return ours._replace(
        rows=tuple(rows),
        hard=ours.hard or theirs.hard,
        opened=union(ours.opened, theirs.opened),
        answer=answer,
        limit=max(ours.limit, theirs.limit),
        peeked=ours.peeked or theirs.peeked,
        rivals=union(ours.rivals, theirs.rivals),
    )


def fix(ours: WordleGame, theirs: WordleGame) -> WordleGame | None:
    """The same words with other colors, or with one word mistyped."""
    pairs = list(zip(ours.rows, theirs.rows, strict=False))
    mistyped = [n for a, b in pairs if (n := sum(map(str.__ne__, a.word, b.word)))]
    squares_only = not any(row.word for row in theirs.rows)
    if mistyped[1:] or sum(mistyped) > _SLIP or ours.hidden:
        return None
    if squares_only and (ours.winner or len(ours.rows) > len(theirs.rows)):
        return None
    rows = []
    for one, other in zip_longest(ours.rows, theirs.rows, fillvalue=_NO_ROW):
        marks = (
            new if _has_colors(new) else _joined_board(old, new) or _UNSEEN
            for old, new in _by_board(one.marks, other.marks)
        )
        rows.append(Row(other.word or one.word, ",".join(marks)))
        if rows[-1].solved:
            break
    return ours._replace(rows=tuple(rows))


def likeness(ours: WordleGame, theirs: WordleGame) -> Likeness:
    """People open alike day after day, so one row in common shows little."""
    if ours.winner and ours.winner == theirs.winner:
        return Likeness.SURE
    if not join(ours, theirs):
        return Likeness.UNLIKE
    pairs = zip(ours.rows, theirs.rows, strict=False)
    shared = sum(_has_colors(one.marks) and _has_colors(other.marks) for one, other in pairs)
    # A picture of fewer rows than an earlier game has is more often today's, half played.
    evidence = shared - (len(theirs.rows) < len(ours.rows))
    return Likeness(max(0, min(evidence, Likeness.SURE)))


def _outlasts_a_win(ours: WordleGame, theirs: WordleGame) -> bool:
    shorter, longer = sorted((ours.rows, theirs.rows), key=len)
    won = bool(shorter) and shorter[-1].solved
    return won and len(longer) > len(shorter) and not longer[len(shorter) - 1].solved


def _has_colors(marks: str) -> bool:
    return bool(marks.strip(f",{WAITING}"))


def _by_board(one: str, other: str) -> list[tuple[str, str]]:
    """A row with no marks at all is waiting on every board."""
    ours, theirs = (marks.split(",") if marks else [] for marks in (one, other))
    return list(zip_longest(ours, theirs, fillvalue=WAITING))


def _joined_boards(one: str, other: str) -> str | None:
    boards = [_joined_board(*pair) for pair in _by_board(one, other)]
    return None if None in boards else ",".join(board or _UNSEEN for board in boards)


def _joined_board(one: str, other: str) -> str | None:
    """Colors beat unseen, which beats waiting: leaving a board unseen is a decision."""
    is_unseen = _UNSEEN in (one, other) and not _has_colors(one + other)
    return _UNSEEN if is_unseen else _joined(one, other)


def _joined(one: str, other: str) -> str | None:
    places = [set(pair) - {WAITING} for pair in zip_longest(one, other, fillvalue=WAITING)]
    if any(len(place) > 1 for place in places):
        return None
    return "".join(min(place, default=WAITING) for place in places)
