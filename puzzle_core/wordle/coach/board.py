"""What the rows come to, before any search. Nothing here gives a word away."""

from ...base.plain import Json
from ...base.text import counted
from ..position import Position
from .repair import diagnose


def describe_board(position: Position) -> Json:
    problem, repairs = diagnose(position)
    return {
        "status": _status(position),
        "summary": _summary(position),
        "remaining": position.remaining,
        "likely": len(position.likely),
        "withheld": position.remaining - len(position.candidates),
        "rows": [_describe_row(position, index) for index in range(len(position.rows))],
        "problem": problem,
        "repairs": repairs,
    }


def _describe_row(position: Position, index: int) -> Json:
    before, row = position.before(index), position.rows[index]
    warnings = before.objections(row.word)
    if before.solved:
        warnings.append(f"{row.word.upper()} comes after the game was won.")
    return {**row._asdict(), "remaining": before.after(row).remaining, "warnings": warnings}


def _status(position: Position) -> str:
    if position.solved:
        return "solved"
    if not position.remaining:
        return "stuck"
    return "playing" if position.rows_left else "lost"


def _summary(position: Position) -> str:
    status, remaining = _status(position), position.remaining
    if status == "solved":
        return f"Solved in {[row.solved for row in position.rows].index(True) + 1}."
    if status == "stuck":
        return "No word fits."
    words = f"{counted(remaining, 'word')} {'fits' if remaining == 1 else 'fit'}"
    if status == "lost":
        return f"Out of rows. {words}."
    if not position.candidates:
        return f"{words}, but slurs are not shown."
    likely = len(position.likely)
    return f"{words}." if likely == remaining else f"{words}, {likely:,} likely."
