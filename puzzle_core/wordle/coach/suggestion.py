"""One guess as it is put to a person: one reason first, and the figures behind it."""

from dataclasses import dataclass

from ...base.text import average, counted, listed, percent
from ..position import Position
from ..search.colourings import average_left, colourings_of
from ..search.ranking import Value
from .browse import played_note
from .leaves import Leaves, likely_left

_PICTURED_GROUPS = 24
_LETTERS_NAMED = 3
_CLEAR_RISK, _SLIGHT_RISK = 0.01, 0.001


@dataclass(frozen=True)
class Suggestion:
    word: str
    expected_guesses: float
    chance: float
    average_left: float  # these two count every word that fits
    worst_left: int
    risk: float
    groups: int
    split: list[float]  # the chances of its likeliest colourings
    labels: list[str]
    reason: str
    figures: list[str]


def suggest(
    position: Position,
    value: Value,
    labels: list[str],
    searched: bool,
    obvious: Value | None = None,
) -> Suggestion:
    """`obvious` is the value of playing the likeliest word. Until `searched`, no risk is known."""
    guess = value.guess
    colourings = colourings_of(position, guess)
    leaves = likely_left(position, guess, colourings)
    return Suggestion(
        word=guess,
        expected_guesses=value.expected_guesses,
        chance=position.chance(guess),
        average_left=average_left(colourings),
        worst_left=max(colouring.words_left for colouring in colourings),
        risk=value.risk,
        groups=len(colourings),
        split=[round(colouring.chance, 4) for colouring in colourings[:_PICTURED_GROUPS]],
        labels=labels,
        reason=_reason(position, value, leaves, obvious if searched else None),
        figures=_figures(position, value, leaves, searched),
    )


def _reason(position: Position, value: Value, leaves: Leaves, obvious: Value | None) -> str:
    chance = position.chance(value.guess)
    if chance == 1:
        return "The only word that fits."
    if position.rows_left == 1:
        return f"The last row: its chance is {percent(chance)}." if chance else "Can't win now."
    could_win = f"Could win now ({percent(chance)})"
    if position.likely == [value.guess]:
        return f"The only likely word ({percent(chance)})."
    # An obscure word needs its excuse, however small the risk that it avoids.
    worth_telling = _CLEAR_RISK if position.lexicon.is_everyday(value.guess) else _SLIGHT_RISK
    if obvious and obvious.risk - value.risk >= worth_telling:
        return f"Safer than {obvious.guess.upper()}, which loses {percent(obvious.risk)} of games."
    if value.guess in position.likely and (position.rows or leaves.worst <= 1):
        if leaves.worst <= 1:
            return f"{could_win}, and tells the likely words apart."
        return f"{could_win}, or leaves about {_about(leaves)}."
    if len(position.likely) == 1:
        return f"A long shot ({percent(chance)})." if chance else "Only tests the long shots."
    if leaves.worst <= 1:
        return f"{'A long shot' if chance else 'Not the answer'}, but tells the likely words apart."
    tested = _letters_tested(position, value.guess)
    if len(tested) > _LETTERS_NAMED:
        return f"{len(tested)} new letters. Leaves about {_about(leaves)}."
    if tested:
        return f"Tests {listed(tested)}. Leaves about {_about(leaves)}."
    return f"Leaves about {_about(leaves)}."


def _about(leaves: Leaves) -> str:
    return counted(max(1, round(leaves.average)), "likely word")


def _letters_tested(position: Position, guess: str) -> list[str]:
    """Those not played yet that some likely word holds. In an opener, that goes without saying."""
    played = {letter for row in position.rows for letter in row.word}
    in_doubt = set("".join(position.likely)) - played if played else ()
    return [letter.upper() for letter in dict.fromkeys(guess) if letter in in_doubt]


def _figures(position: Position, value: Value, leaves: Leaves, searched: bool) -> list[str]:
    chance = position.chance(value.guess)
    risk = f"{percent(value.risk)} risk of losing" if value.risk else "can't lose"
    figures = [
        f"{percent(chance)} to win now" if chance else "can't win now",
        _after_a_miss(position, value.guess, leaves),
        f"{risk} with our advice" if searched and chance < 1 else "",
        played_note(position, value.guess),
    ]
    return [figure for figure in figures if figure]


def _after_a_miss(position: Position, guess: str, leaves: Leaves) -> str:
    if not leaves.worst or position.likely == [guess]:
        return ""
    if leaves.worst == 1:
        return "a miss leaves 1 likely word"
    return f"a miss leaves {average(leaves.average)} likely words, {leaves.worst:,} at worst"
