"""The best next guesses, and how a person's own word compares."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, cast

from ...base.errors import InputError
from ...base.jobs import Job, Progress, Run, reporting
from ...base.plain import INLINE
from ...base.text import percent
from ..position import Position
from ..search.engine import Engine
from ..search.ranking import Value
from .groups import Split
from .judgement import weigh
from .reasons.merits import merit
from .reasons.outlook import Outlook
from .suggestion import Suggestion, suggest

OBSCURE = "Obscure word"
REAL_RISK = 0.02  # of losing, from which advice always warns
_FEW_WORDS = 20
_BETTER_CHANCE = 0.01  # by which the likeliest word earns a search and a line of its own


class Advice(NamedTuple):
    suggestions: list[Suggestion]
    warning: str | None = None  # that the game may be lost, even with the best guess


@dataclass(frozen=True)
class Comparison:
    suggestion: Suggestion = field(metadata=INLINE)
    message: str
    warnings: list[str]  # why the game would refuse it
    splits: list[Split]  # its groups, and those of a better guess


def advise(engine: Engine, position: Position, opener: str = "") -> Job[Advice]:
    """Yields a one-step ranking at once, unless the searched one is at hand."""
    if not position.playable:
        return Advice([])
    for progress in (run := Run(engine.rank(position))):
        first = cast("list[Value] | None", progress.so_far)
        estimate = Advice(_suggestions(position, first, searched=False)) if first else None
        yield Progress(0.9 * progress.fraction, estimate)
    values, likeliest = list(run.result), _likeliest(position)
    offered = max(position.chance(value.guess) for value in values)
    if likeliest and position.chance(likeliest) >= offered + _BETTER_CHANCE:
        yield Progress(0.9, Advice(_suggestions(position, values, searched=True)))
        values.append((yield from reporting(engine.evaluate(position, likeliest), 0.9, 1)))
        values.sort(key=lambda value: value.cost)
    suggestions = _suggestions(position, values, searched=True)
    if opener and not position.rows:
        yield Progress(0, Advice(suggestions))
        value = yield from reporting(engine.evaluate(position, opener), 0, 1)
        others = [suggestion for suggestion in suggestions if suggestion.word != opener]
        own = Outlook(position, opener)
        yours = suggest(own, value, merit(own), ["Your opener"])
        suggestions = [replace(yours, beside=others[0].word if others else ""), *others]
    return Advice(suggestions, _warning(position, values[0].risk))


def compare(engine: Engine, position: Position, guess: str) -> Job[Comparison]:
    if not position.playable:
        raise InputError("There is no next guess to compare with.")
    best = (yield from reporting(engine.rank(position), 0, 0.5))[0]
    value = yield from reporting(engine.evaluate(position, guess), 0.5, 1)
    own, judged = Outlook(position, guess), weigh(position, value, best)
    warnings, splits = position.objections(guess), [Split(guess, judged.groups)]
    if judged.better:
        splits.append(Split(judged.better, judged.better_groups))
    if own.is_illegal:
        verdict = f"The best guess that it allows is {best.guess.upper()}."
    elif judged.better:
        verdict = judged.why
    elif guess == best.guess:
        verdict = f"{guess.upper()} is the best guess."
    else:
        verdict = f"{guess.upper()} is as good as {best.guess.upper()}, the best guess."
    suggestion = suggest(own, value, merit(own), ["Your word"])
    return Comparison(suggestion, " ".join([*warnings, verdict]), warnings, splits)


def loss_warning(risk: float, cause: str) -> str:
    return f"You may lose: {cause} ({percent(risk)} risk)."


def _warning(position: Position, risk: float) -> str | None:
    """Among a few words, a smaller risk counts too, if it is that of one that gets no row."""
    rows, likely = position.rows_left, position.likely
    crowded = rows < len(likely) <= _FEW_WORDS
    at_risk = round(risk * position.total_weight)
    if risk < REAL_RISK and not (crowded and at_risk >= position.candidates[likely[rows]]):
        return None
    if rows == 1:
        return loss_warning(risk, "one row is left")
    words = f"{len(likely):,} likely" if len(likely) > rows else f"{len(position.candidates):,}"
    return loss_warning(risk, f"{words} words fit, with {rows} rows left")


def _likeliest(position: Position) -> str | None:
    """Before the first row, thousands of words tie for that."""
    return position.favorite if position.rows else None


def _suggestions(position: Position, values: list[Value], searched: bool) -> list[Suggestion]:
    """A guess that ranks above the likeliest word is explained beside that."""
    likeliest = _likeliest(position)
    top = position.chance(likeliest) if likeliest else None
    obvious = next((value for value in values if position.chance(value.guess) == top), None)
    rival = Outlook(position, obvious.guess if obvious else likeliest) if likeliest else None
    suggestions = []
    for value in values:
        guess, labels = Outlook(position, value.guess), []
        if value is values[0]:
            labels.append("Best guess")
        elif value is obvious and top == position.chance(next(iter(position.candidates))):
            labels.append("Best chance to win now")
        if not position.lexicon.is_everyday(value.guess):
            labels.append(OBSCURE)
        if value is obvious:
            rival = None
        rival_risk = obvious.risk if obvious and searched else 0.0
        reason = merit(guess, None if guess.is_likely else rival, rival_risk, value.risk)
        others = (other.guess for other in values if other is not value)
        beside = reason.rival or next(others, "")
        suggestions.append(replace(suggest(guess, value, reason, labels, searched), beside=beside))
    return suggestions
