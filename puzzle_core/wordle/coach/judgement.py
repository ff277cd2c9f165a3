"""One guess set beside the best: its score, the reason for that, and the groups that show it."""

from dataclasses import dataclass, field

from ...base.jobs import Job, reporting
from ...base.plain import INLINE
from ..position import Position
from ..search.engine import Engine
from ..search.ranking import Value
from .grade import POOR, Grade, grade
from .groups import ColourGroup
from .reasons.clues import ignored_clue, repeated
from .reasons.merits import merit
from .reasons.outlook import Outlook
from .reasons.reason import Reason
from .reasons.slips import slip
from .reasons.wording import cost, sentence

_RIVALS = 20  # likely words that a test of letters has to beat


@dataclass(frozen=True)
class Judgement:
    word: str
    grade: Grade = field(metadata=INLINE)
    poor: bool
    reason: Reason  # its merit if it scores 100, and otherwise its slip
    line: str  # that, in words
    cost: str  # what lowered the score, in words
    groups: list[ColourGroup]
    better: str | None = None
    better_reason: Reason | None = None
    better_line: str = ""
    better_groups: list[ColourGroup] = field(default_factory=list)

    @property
    def why(self) -> str:
        price = self.cost and f"The cost of {self.word.upper()}: {self.cost}."
        return " ".join(filter(None, (self.line, self.better_line, price)))


def judge(engine: Engine, position: Position, guess: str) -> Job[Judgement]:
    """Of a guess that was played there."""
    best = (yield from reporting(fair_guesses(engine, position), 0, 0.5))[0]
    value = yield from reporting(engine.evaluate(position, guess), 0.5, 1)
    return weigh(position, value, best, played=True)


def fair_guesses(engine: Engine, position: Position) -> Job[list[Value]]:
    """The best guesses, without the obscure ones that advice would show with a label."""
    values = yield from engine.rank(position)
    return [value for value in values if position.is_fair(value.guess)] or values


def weigh(position: Position, value: Value, best: Value, played: bool = False) -> Judgement:
    guess, better = Outlook(position, value.guess), Outlook(position, best.guess)
    if guess.is_illegal:
        scored = Grade(0)
    elif value.cost <= best.cost:
        scored = Grade(100)
    else:
        scored = grade(value.expected_guesses - best.expected_guesses, value.risk - best.risk)
    if scored.skill == 100:
        reason = merit(guess)
        line = sentence(reason, played)
        return Judgement(guess.word, scored, False, reason, line, "", guess.groups)
    reason = slip(guess, better, scored)
    rival = None if reason.kind in ("illegal", "close") else guess
    better_reason = merit(better, rival, value.risk, best.risk, trapped=reason.kind == "trap")
    return Judgement(
        word=guess.word,
        grade=scored,
        poor=scored.skill < POOR,
        reason=reason,
        line=sentence(reason, played),
        cost=cost(scored),
        groups=guess.groups,
        better=better.word,
        better_reason=better_reason,
        better_line=f"Better: {sentence(better_reason)}",
        better_groups=better.groups,
    )


def second_thought(engine: Engine, position: Position, word: str) -> Job[Reason | None]:
    """The clue that a guess ignores, or the trap that it walks into, if that can be helped.

    Only a trap is searched, and then few words are left.
    """
    guess = Outlook(position, word)
    if (ignored := repeated(guess) or ignored_clue(guess)) and not _is_good_test(guess):
        return ignored
    if guess.trap_looms:
        reason = (yield from judge(engine, position, word)).reason
        return reason if reason.kind == "trap" else None
    return None


def _is_good_test(guess: Outlook) -> bool:
    position = guess.position
    rivals = (Outlook(position, word) for word in guess.words[:_RIVALS])
    return position.rows_left > 1 and all(
        guess.leaves.average < rival.leaves.average for rival in rivals
    )
