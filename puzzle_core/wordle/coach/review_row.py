"""Scores one guess of a played game."""

from typing import NamedTuple

from ...base.jobs import Job, reporting
from ...base.text import average, listed, percent
from ..facts import broken_facts
from ..position import Position
from ..rules import Row
from ..search.colourings import Colouring, colourings_of
from ..search.engine import Engine
from .advice import is_illegal, judged
from .browse import played_note
from .leaves import likely_left


class ReviewedRow(NamedTuple):
    word: str
    marks: str
    before: int  # these two count every word that fits
    after: int
    likely_before: int
    likely_after: int
    skill: int
    guesses_given_up: float
    luck: int
    better: str | None
    why: str
    ignored: list[str]
    warnings: list[str]
    past_answer: bool  # the guess had been the answer before
    comments: list[str]  # all of that, as sentences for a person


def review_row(engine: Engine, position: Position, row: Row) -> Job[ReviewedRow]:
    guess, after = row.word, position.after(row)
    best = (yield from reporting(engine.rank(position), 0, 0.5))[0]
    value = yield from reporting(engine.evaluate(position, guess), 0.5, 1)
    skill = max(0, round(100 * (1 - value.behind(best))))
    why = judged(position, value, best)
    if is_illegal(position, guess):
        skill = 0
    elif skill < 100:
        why = f"{why} {_advantage(position, guess, best.guess)}"
    played, warnings = played_note(position, guess), position.objections(guess)
    ignored = [str(fact) for fact in broken_facts(guess, position.rows)]
    comments = [
        *warnings,
        why,
        # A best guess may leave a clue aside on purpose, to test more letters.
        f"It ignored that {listed(ignored)}." if ignored and skill < 100 else "",
        played and f"{guess.upper()} was {played}.",
    ]
    return ReviewedRow(
        word=guess,
        marks=row.marks,
        before=position.remaining,
        after=after.remaining,
        likely_before=len(position.likely),
        likely_after=len(after.likely),
        skill=skill,
        guesses_given_up=max(0.0, value.expected_guesses - best.expected_guesses),
        luck=_luck(colourings_of(position, guess), row.marks),
        better=best.guess if skill < 100 else None,
        why=why,
        ignored=ignored,
        warnings=warnings,
        past_answer=bool(played),
        comments=[comment for comment in comments if comment],
    )


def _luck(colourings: list[Colouring], marks: str) -> int:
    """The chance of a worse colouring, plus half that of an equal one. Wider leaves more to do."""

    def width(colouring: Colouring) -> float:
        return colouring.chance if colouring.words_left else 0

    ours = next(width(colouring) for colouring in colourings if colouring.marks == marks)
    worse = sum(colouring.chance for colouring in colourings if width(colouring) > ours)
    equal = sum(colouring.chance for colouring in colourings if width(colouring) == ours)
    return round(100 * (worse + equal / 2))


def _advantage(position: Position, guess: str, better: str) -> str:
    ours, theirs = (
        likely_left(position, word, colourings_of(position, word)).average
        for word in (guess, better)
    )
    reasons = []
    if 0 < theirs < ours and average(theirs) != average(ours):
        reasons.append(f"leaves {average(theirs)} likely words on average, against {average(ours)}")
    wins, we_win = position.chance(better), position.chance(guess)
    if wins >= we_win + 0.01:
        reasons.append(f"wins at once {percent(wins)} of the time, against {percent(we_win)}")
    name = better.upper() + ("" if position.lexicon.is_everyday(better) else ", an obscure word,")
    return f"{name} {', and '.join(reasons or ['leaves words easier to tell apart'])}."
