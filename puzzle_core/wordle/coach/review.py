"""Scores a played game for skill and luck, and plays the same puzzle beside it."""

from collections.abc import Sequence
from dataclasses import replace

from ...base.errors import InputError
from ...base.jobs import Job, reporting
from ...base.plain import Json
from ...base.text import average, percent
from ..facts import broken_clues
from ..lexicon import Lexicon
from ..notation import SQUARES
from ..position import Position
from ..rules import ROWS, Row, Rules, score
from ..search.colourings import Colouring, average_left, colourings_of
from ..search.engine import Engine
from .advice import verdict_on


def review(
    engine: Engine, lexicon: Lexicon, answer: str, guesses: Sequence[str], rules: Rules
) -> Job[Json]:
    _check(lexicon, answer, guesses)
    if answer in lexicon.withheld:
        lexicon = replace(lexicon, withheld=lexicon.withheld - {answer})
    start = position = Position(lexicon, rules)
    rows, share = [], 0.9 / len(guesses)
    for number, guess in enumerate(guesses):
        row = Row(guess, score(guess, answer))
        rows.append((yield from _review_row(engine, position, row, number * share, share)))
        position = position.after(row)
    result = {
        "answer": answer,
        "hard": rules.hard,
        "solved": position.solved,
        "skill": round(sum(row["skill"] for row in rows) / len(rows)),
        "luck": round(sum(row["luck"] for row in rows) / len(rows)),
        "rows": rows,
        "engine": (yield from _own_play(engine, start, answer)),
    }
    return result | {"summary": _summary(result)}


def _check(lexicon: Lexicon, answer: str, guesses: Sequence[str]) -> None:
    if answer not in lexicon.weights:
        raise InputError(f"{answer.upper()} is not in the list of possible answers.")
    if not 1 <= len(guesses) <= ROWS:
        raise InputError(f"A review needs 1 to {ROWS} guesses, not {len(guesses)}.")
    if answer in guesses[:-1]:
        raise InputError(f"There are guesses after {answer.upper()}, which won the game.")


def _review_row(
    engine: Engine, position: Position, row: Row, start: float, share: float
) -> Job[Json]:
    middle = start + share / 2
    best = (yield from reporting(engine.rank(position), start, middle))[0]
    value = yield from reporting(engine.evaluate(position, row.word), middle, start + share)
    skill = max(0, min(100, round(100 * (1 - (value.cost - best.cost)))))
    colourings = colourings_of(position, row.word)
    why = verdict_on(value, best)
    return {
        **row._asdict(),
        "before": position.remaining,
        "after": position.after(row).remaining,
        "skill": skill,
        "guesses_given_up": max(0.0, value.expected_guesses - best.expected_guesses),
        "luck": _luck(colourings, row.marks),
        "better": best.guess if skill < 100 else None,
        "why": f"{why} {_reason(position, row.word, best.guess)}".strip() if skill < 100 else why,
        "ignored": broken_clues(row.word, position.rows),
        "warnings": position.objections(row.word),
    }


def _luck(colourings: list[Colouring], marks: str) -> int:
    """The chance of a worse colouring, plus half that of an equal one. Wider leaves more to do."""

    def width(colouring: Colouring) -> float:
        return colouring.chance if colouring.words_left else 0

    ours = next(width(colouring) for colouring in colourings if colouring.marks == marks)
    worse = sum(colouring.chance for colouring in colourings if width(colouring) > ours)
    equal = sum(colouring.chance for colouring in colourings if width(colouring) == ours)
    return round(100 * (worse + equal / 2))


def _reason(position: Position, guess: str, better: str) -> str:
    ours, theirs = (average_left(colourings_of(position, word)) for word in (guess, better))
    reasons = []
    if theirs < ours and average(theirs) != average(ours):
        reasons.append(f"leaves {average(theirs)} words on average, against {average(ours)}")
    wins, we_win = position.chance(better), position.chance(guess)
    if wins >= we_win + 0.01:
        reasons.append(f"wins at once {percent(wins)} of the time, against {percent(we_win)}")
    return f"{better.upper()} {', and '.join(reasons or ['leaves words easier to tell apart'])}."


def _own_play(engine: Engine, position: Position, answer: str) -> Job[list[Json]]:
    rows = []
    while position.playable:
        guess = (yield from reporting(engine.rank(position), 0.9, 1))[0].guess
        position = position.after(Row(guess, score(guess, answer)))
        rows.append({**position.rows[-1]._asdict(), "after": position.remaining})
    return rows


def _summary(result: Json) -> str:
    """Colours and scores only: safe to send to someone who has not played yet."""
    rows = result["rows"]
    turns = len(rows) if result["solved"] else "X" if len(rows) == ROWS else "-"
    lines = [f"Word Nudge review {turns}/{ROWS}{'*' if result['hard'] else ''}"]
    for row in rows:
        squares = "".join(SQUARES[mark] for mark in row["marks"])
        lines.append(f"{squares} skill {row['skill']}, luck {row['luck']}")
    return "\n".join([*lines, f"Skill {result['skill']}, luck {result['luck']}"])
