"""One guess set beside the best: its score, the reason for that, and the groups that show it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ...base.jobs import Job, reporting
from ...base.plain import INLINE
from ..position import Position
from ..rules import hard_mode_breach
from ..search.engine import Engine
from ..search.value import Value
from .groups import ColourGroup, Split, groups_of, in_play
from .reasons import one, several
from .reasons.grade import POOR, Grade, grade
from .reasons.outlook import Outlook
from .reasons.reason import Reason
from .reasons.wording import better_sentence, cost, sentence

_RIVALS = 20  # likely words that a test of letters has to beat


@dataclass(frozen=True)
class Judgement:
    word: str
    grade: Grade = field(metadata=INLINE)
    poor: bool
    reason: Reason  # its merit if it scores 100, and otherwise its slip
    line: str  # that, in words. It names no other word
    cost: str  # what lowered the score, in words
    groups: list[ColourGroup]
    better: str | None = None
    better_reason: Reason | None = None
    better_line: str = ""
    better_groups: list[ColourGroup] = field(default_factory=list)

    @property
    def splits(self) -> list[Split]:
        both = Split(self.word, self.groups), Split(self.better or "", self.better_groups)
        return [split for split in both if split.groups]

    @property
    def why(self) -> str:
        price = self.cost and f"Playing {self.word.upper()} means {self.cost}."
        return " ".join(filter(None, (self.line, self.better_line, price)))


def judge(engine: Engine, position: Position, guess: str) -> Job[Judgement]:
    """A guess that was played, beside the best that a player could have thought of."""
    best = (yield from reporting(fair_guesses(engine, position), 0, 0.5))[0]
    value = yield from reporting(engine.evaluate(position, guess), 0.5, 1)
    return weigh(position, value, best, played=True)


def fair_guesses(engine: Engine, position: Position) -> Job[list[Value]]:
    """The best guesses, without the obscure ones that advice would show with a label."""
    values = yield from engine.rank(position)
    return [value for value in values if position.is_fair(value.guess)] or values


def weigh(position: Position, value: Value, best: Value, played: bool = False) -> Judgement:
    guess, scored = value.guess, _grade(position, value, best)
    groups = groups_in(position, guess)
    if scored.skill == 100:
        reason = praise(position, guess)
        return Judgement(guess, scored, False, reason, sentence(reason, played), "", groups)
    contrast = one.contrast if position.count == 1 else several.contrast
    reason, better_reason = contrast(position, value, best, scored)
    return Judgement(
        word=guess,
        grade=scored,
        poor=scored.skill < POOR,
        reason=reason,
        line=sentence(reason, played),
        cost=cost(scored),
        groups=groups,
        better=best.guess,
        better_reason=better_reason,
        better_line=better_sentence(better_reason, played),
        better_groups=groups_in(position, best.guess),
    )


def praise(position: Position, guess: str) -> Reason:
    """What is good about a guess, on its own."""
    return (one.praise if position.count == 1 else several.praise)(position, guess)


def groups_in(position: Position, guess: str, answers: Sequence[str] = ()) -> list[ColourGroup]:
    """A known answer is among them, even a long shot. Several boards have too many to show."""
    if position.count > 1:
        return []
    return groups_of(guess, dict.fromkeys([*in_play(position.board), *answers]), position.lexicon)


def second_thought(
    engine: Engine, position: Position, word: str, informed: bool = False
) -> Job[Reason | None]:
    """A reason to think again before playing a word, if there is one.

    On one board, that is a color that it ignores or a trap, and only a trap needs a search. On
    several, a good guess ignores most colors, so it is any poor score. Someone who is
    `informed` beyond the rows, as by a hint, is not held to what a search makes of them.
    """
    if position.count > 1:
        judged = None if informed else (yield from judge(engine, position, word))
        return judged.reason if judged and judged.poor else None
    guess = Outlook(position.board, word)
    if (ignored := one.repeated(guess) or one.ignored_color(guess)) and not _is_good_test(guess):
        return ignored
    if guess.trap_looms and not informed:
        reason = (yield from judge(engine, position, word)).reason
        return reason if reason.kind == "trap" else None
    return None


def _grade(position: Position, value: Value, best: Value) -> Grade:
    if position.rules.hard and hard_mode_breach(value.guess, *position.rows):
        return Grade(0)
    if value.cost <= best.cost:
        return Grade(100)
    return grade(value.expected_guesses - best.expected_guesses, value.risk - best.risk)


def _is_good_test(guess: Outlook) -> bool:
    rivals = (Outlook(guess.board, word) for word in guess.words[:_RIVALS])
    return guess.board.rows_left > 1 and all(
        guess.leaves.average < rival.leaves.average for rival in rivals
    )
