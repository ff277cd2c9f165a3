"""One guess for all the boards, with one reason."""

from typing import NamedTuple, cast

from ....base.jobs import Job, Progress, Run
from ....base.text import counted, percent
from ...coach.advice import OBSCURE, REAL_RISK, loss_warning
from ...search.ranking import Value
from ..engine import BoardsEngine
from ..position import BoardsPosition
from ..search import Standings
from .effect import effect_of

_SLIGHT_RISK = 0.005  # an estimate under this is not worth a mention


class BoardsSuggestion(NamedTuple):
    word: str
    expected_guesses: float  # to finish every board, counting this one
    chance: float  # that it solves a board
    risk: float
    solves: list[int]
    settles: list[int]
    labels: list[str]
    reason: str
    figures: list[str]


class BoardsAdvice(NamedTuple):
    suggestions: list[BoardsSuggestion]
    warning: str | None = None  # that the game may be lost, even with the best guess


def advise(engine: BoardsEngine, position: BoardsPosition) -> Job[BoardsAdvice]:
    """Yields a first ranking, where a search of the endgame follows it."""
    if not position.playable:
        return BoardsAdvice([])
    for progress in (run := Run(engine.rank(position))):
        first = cast("Standings | None", progress.so_far)
        yield Progress(progress.fraction, first and _advice(position, first))
    warning = _warning(position, run.result.values[0].risk)
    return _advice(position, run.result)._replace(warning=warning)


def _warning(position: BoardsPosition, risk: float) -> str | None:
    """A game that is out of reach says so itself."""
    if risk < REAL_RISK or position.spare < 0:
        return None
    rows, boards = counted(position.rows_left, "row"), counted(len(position.unsolved), "board")
    return loss_warning(risk, f"you have {rows} for {boards}")


def _advice(position: BoardsPosition, standings: Standings) -> BoardsAdvice:
    suggestions = [_suggest(position, value, standings.played_out) for value in standings.values]
    suggestions[0].labels.insert(0, "Best guess")
    return BoardsAdvice(suggestions)


def _suggest(position: BoardsPosition, value: Value, played_out: bool) -> BoardsSuggestion:
    effect = effect_of(position, value.guess)
    return BoardsSuggestion(
        word=value.guess,
        expected_guesses=value.expected_guesses,
        chance=effect.chance,
        risk=value.risk,
        solves=effect.solves,
        settles=effect.settles,
        labels=[] if position.lexicon.is_everyday(value.guess) else [OBSCURE],
        reason=effect.caption,
        figures=_figures(position, value, played_out),
    )


def _figures(position: BoardsPosition, value: Value, played_out: bool) -> list[str]:
    """With a board unseen, or the game out of reach, there is no finish to count to."""
    if position.spare < 0 or len(position.in_view) < len(position.unsolved):
        return []
    finish = f"about {len(position.turns) + value.expected_guesses:.1f} rows in all"
    if not value.risk:
        return [finish, "can't lose with our advice"]
    if played_out or value.risk >= _SLIGHT_RISK:
        return [finish, f"{'' if played_out else 'roughly '}{percent(value.risk)} risk of losing"]
    return [finish]
