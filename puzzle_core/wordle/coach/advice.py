"""The best next guesses, and how a person's own word compares."""

from dataclasses import dataclass, field
from typing import NamedTuple, cast

from ...base.errors import InputError
from ...base.jobs import Job, Progress, Run, reporting
from ...base.plain import INLINE
from ...base.text import percent
from ..position import Position
from ..rules import hard_mode_breach
from ..search.engine import Engine
from ..search.ranking import Value
from .suggestion import Suggestion, suggest

OBSCURE = "Obscure word"
_NOTICEABLE = 0.005  # guesses
_BETTER_CHANCE = 0.01  # by which the likeliest word earns a search and a line of its own


class Advice(NamedTuple):
    suggestions: list[Suggestion]


@dataclass(frozen=True)
class Comparison:
    suggestion: Suggestion = field(metadata=INLINE)
    message: str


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
        suggestions = [suggest(position, value, ["Your opener"], searched=True), *others]
    return Advice(suggestions)


def compare(engine: Engine, position: Position, guess: str) -> Job[Comparison]:
    if not position.playable:
        raise InputError("There is no next guess to compare with.")
    best = (yield from reporting(engine.rank(position), 0, 0.5))[0]
    value = yield from reporting(engine.evaluate(position, guess), 0.5, 1)
    message = " ".join([*position.objections(guess), judged(position, value, best)])
    return Comparison(suggest(position, value, ["Your word"], searched=True), message)


def is_illegal(position: Position, guess: str) -> bool:
    return position.rules.hard and bool(hard_mode_breach(guess, *position.rows))


def judged(position: Position, value: Value, best: Value) -> str:
    """How a guess stands beside the best one."""
    ours, theirs = value.guess.upper(), best.guess.upper()
    if is_illegal(position, value.guess):
        return f"The best guess that hard mode allows is {theirs}."
    if ours == theirs:
        return f"{ours} is the best guess found."
    if value.behind(best) < _NOTICEABLE:
        return f"{ours} is as good as the best guess found, {theirs}."
    extra = value.expected_guesses - best.expected_guesses
    costs = [f"takes {extra:.2f} more guesses on average"] if extra >= _NOTICEABLE else []
    if value.risk > best.risk and percent(value.risk) != percent(best.risk):
        costs.append(
            f"has more risk of losing ({percent(value.risk)} against {percent(best.risk)})"
        )
    return f"Beside {theirs}, {ours} {' and '.join(costs) or 'is slightly riskier'}."


def _likeliest(position: Position) -> str | None:
    """Before the first row, thousands of words tie for that."""
    return next(iter(position.candidates)) if position.rows else None


def _suggestions(position: Position, values: list[Value], searched: bool) -> list[Suggestion]:
    labels: dict[str, list[str]] = {value.guess: [] for value in values}
    labels[values[0].guess].append("Best guess")
    obvious = None
    if likeliest := _likeliest(position):
        top = position.chance(likeliest)
        obvious = next((value for value in values if position.chance(value.guess) == top), None)
    if obvious and obvious is not values[0]:
        labels[obvious.guess].append("Best chance to win now")
    for guess in labels:
        if not position.lexicon.is_everyday(guess):
            labels[guess].append(OBSCURE)
    return [suggest(position, value, labels[value.guess], searched, obvious) for value in values]
