"""The best next guesses with their figures, and how a person's own word compares."""

from typing import cast

from ...base.errors import InputError
from ...base.jobs import Job, Progress, Run, reporting
from ...base.plain import Json
from ...base.text import average, percent
from ..position import Position
from ..search.colourings import Colouring, average_left, colourings_of
from ..search.engine import Engine
from ..search.ranking import Value
from .browse import played_note

_PICTURED_GROUPS = 24
_NOTICEABLE = 0.005  # guesses


def advise(engine: Engine, position: Position, opener: str = "") -> Job[Json]:
    """Yields a one-step ranking at once, unless the searched one is at hand."""
    if not position.playable:
        return {"suggestions": []}
    for progress in (run := Run(engine.rank(position))):
        first = cast("list[Value] | None", progress.so_far)
        yield Progress(
            0.9 * progress.fraction, first and {"suggestions": _suggestions(position, first)}
        )
    ranking = run.result
    values, own = list(ranking), "" if position.rows else opener
    likeliest = _likeliest(position)
    if likeliest and all(position.chance(v.guess) < position.chance(likeliest) for v in values):
        values.append((yield from reporting(engine.evaluate(position, likeliest), 0.9, 1)))
        values.sort(key=lambda value: value.cost)
    suggestions = _suggestions(position, values)
    if own:
        yield Progress(0, {"suggestions": suggestions})
        value = yield from reporting(engine.evaluate(position, own), 0, 1)
        others = [suggestion for suggestion in suggestions if suggestion["word"] != own]
        suggestions = [_describe(position, value, ["Your opener"]), *others]
    return {"suggestions": suggestions}


def compare(engine: Engine, position: Position, guess: str) -> Job[Json]:
    if not position.playable:
        raise InputError("There is no next guess to compare with.")
    best = (yield from reporting(engine.rank(position), 0, 0.5))[0]
    value = yield from reporting(engine.evaluate(position, guess), 0.5, 1)
    message = " ".join([verdict_on(value, best), *position.objections(guess)])
    return _describe(position, value, ["Your word"]) | {"message": message}


def verdict_on(value: Value, best: Value) -> str:
    ours, theirs = value.guess.upper(), best.guess.upper()
    if ours == theirs:
        return f"{ours} is the best guess found."
    if value.cost - best.cost < _NOTICEABLE:
        return f"{ours} is as good as the best guess found, {theirs}."
    extra = value.expected_guesses - best.expected_guesses
    costs = [f"takes {extra:.2f} more guesses on average"] if extra >= _NOTICEABLE else []
    if value.risk > best.risk and (not costs or percent(value.risk) != percent(best.risk)):
        costs.append(
            f"has more risk of losing ({percent(value.risk)} against {percent(best.risk)})"
        )
    return f"Beside {theirs}, {ours} {' and '.join(costs)}."


def _likeliest(position: Position) -> str | None:
    """Before the first row, thousands of words tie for that."""
    return next(iter(position.candidates)) if position.rows else None


def _suggestions(position: Position, values: list[Value]) -> list[Json]:
    labels: dict[str, list[str]] = {value.guess: [] for value in values}
    labels[values[0].guess].append("Best guess")
    if likeliest := _likeliest(position):
        top = position.chance(likeliest)
        for word in [word for word in labels if position.chance(word) == top][:1]:
            labels[word].append("Likeliest answer")
        likely = set(position.likely)
        for word in [word for word in labels if word not in likely and position.rows_left > 1][:1]:
            labels[word].append("Best probe")
    return [_describe(position, value, labels[value.guess]) for value in values]


def _describe(position: Position, value: Value, labels: list[str]) -> Json:
    colourings = colourings_of(position, value.guess)
    return {
        "word": value.guess,
        "expected_guesses": value.expected_guesses,
        "chance": position.chance(value.guess),
        "average_left": average_left(colourings),
        "worst_left": max(colouring.words_left for colouring in colourings),
        "risk": value.risk,
        "groups": len(colourings),
        "split": [round(colouring.chance, 4) for colouring in colourings[:_PICTURED_GROUPS]],
        "labels": labels,
        "figures": _figures(position, value, colourings),
    }


def _figures(position: Position, value: Value, colourings: list[Colouring]) -> list[str]:
    chance, worst = (
        position.chance(value.guess),
        max(colouring.words_left for colouring in colourings),
    )
    figures = [
        f"{percent(chance)} to win now" if chance else "can't win now",
        f"leaves {average(average_left(colourings))} on average, {worst:,} at worst"
        if worst
        else "",
        f"{percent(value.risk)} risk of losing" if value.risk else "",
        played_note(position, value.guess),
    ]
    return [figure for figure in figures if figure]
