"""The best next guesses with their figures, and how a person's own word compares."""

from ..errors import InputError
from ..jobs import Job, Json, Progress, reporting
from ..text import average, percent
from . import engine
from .browse import played_note
from .outcomes import Outcome, average_left, outcomes_of
from .position import Position
from .ranking import SHOWN, Ranker, Value

_PICTURED_GROUPS = 24
_NOTICEABLE = 0.005  # guesses


def advise(position: Position, opener: str = "") -> Job[Json]:
    """Yields a one-step ranking at once, unless the searched one is at hand."""
    if not position.playable:
        return {"suggestions": []}
    ranking = engine.known_ranking(position)
    if not ranking:
        ranker = Ranker(position)
        yield Progress(0, {"suggestions": _suggestions(position, ranker.ranking()[:SHOWN])})
        ranking = yield from reporting(engine.rank(position, ranker), 0, 0.9)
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


def compare(position: Position, guess: str) -> Job[Json]:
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
    outcomes = outcomes_of(position, value.guess)
    return {
        "word": value.guess,
        "expected_guesses": value.expected_guesses,
        "chance": position.chance(value.guess),
        "average_left": average_left(outcomes),
        "worst_left": max(outcome.words_left for outcome in outcomes),
        "risk": value.risk,
        "groups": len(outcomes),
        "split": [round(outcome.chance, 4) for outcome in outcomes[:_PICTURED_GROUPS]],
        "labels": labels,
        "figures": _figures(position, value, outcomes),
    }


def _figures(position: Position, value: Value, outcomes: list[Outcome]) -> list[str]:
    chance, worst = position.chance(value.guess), max(outcome.words_left for outcome in outcomes)
    figures = [
        f"{percent(chance)} to win now" if chance else "can't win now",
        f"leaves {average(average_left(outcomes))} on average, {worst:,} at worst" if worst else "",
        f"{percent(value.risk)} risk of losing" if value.risk else "",
        played_note(position, value.guess),
    ]
    return [figure for figure in figures if figure]
