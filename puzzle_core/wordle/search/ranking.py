"""Spends a bounded amount of work on one position, and values the guesses found."""

from typing import NamedTuple

from ...base.jobs import Job, Progress, Result, Run
from ..position import Position
from .contest import Contest
from .effort import DRAWS, MOST_PLAYED, effort_for
from .field import Field
from .lookahead import LOSS_PENALTY, REAL_RISK, Outcome
from .sampling import sampled
from .screen import Repertoire
from .table import Option

SHOWN = 5

_LEFT_OUT_LOSSES = {False: 0.002, True: 0.02}  # of the chance left out, in normal and hard mode
_LEFT_OUT_DETOUR = 130  # the cost that guarding one such word will add to the likelier ones


class Value(NamedTuple):
    guess: str
    expected_guesses: float  # counting this one; a lost game counts one more than the rows
    risk: float  # zero only if a way is known to win with every word that fits
    caution: float = 0.0  # guesses that are worth giving up to save words too obscure for `risk`

    @property
    def cost(self) -> float:
        """Advice is in the order of this."""
        return self.expected_guesses + LOSS_PENALTY * self.risk + self.caution

    def behind(self, best: "Value") -> float:
        """For judging a person's guess, in guesses. Lacking our caution is not held against it."""
        gap = self.cost - best.cost
        return max(0.0, min(gap, gap - self.caution + best.caution))


class Ranker:
    """Serves one request. Its generators yield their progress after each slice of work."""

    def __init__(self, position: Position, repertoire: Repertoire) -> None:
        self._field = field = Field(position, repertoire)
        self._effort = effort_for(field)
        self._contest = Contest(field, self._effort)
        self._repertoire, self._options = repertoire, list[Option]()

    def estimates(self, count: int = SHOWN) -> list[Value]:
        """Best first, from one step of lookahead."""
        field, screened = self._field, max(self._effort.screened, 20 * count)
        self._options = self._options or field.options(screened, self._repertoire.usual)
        if field.rows <= 2:
            endings = {option.guess: self._contest.ending(option) for option in self._options}
            return self._in_order(endings)[:count]
        return [self._unproved(o.guess, o.estimate, 0) for o in self._options[:count]]

    @property
    def sees_every_word(self) -> bool:
        return not self._field.left_out

    def ranking(self, called_safe: Job[bool] | None = None) -> Job[list[Value]]:
        """Best first. `called_safe` says whether the last guess was promised a sure win."""
        field, contest, first = self._field, self._contest, self.estimates()
        if field.rows <= 2:
            values = first
        else:
            if len(field.answers) <= MOST_PLAYED:
                yield from self._reporting(contest.hold(self._options, self._repertoire.usual))
            played = self._in_order(contest.outcomes)
            values = self._filled(played or [(yield from self._sampled(self._options[0]))])
        return (yield from self._with_rescue(values, called_safe))[:SHOWN]

    def evaluate(self, guess: str) -> Job[Value]:
        """Any word's value, even that of an illegal one."""
        field = self._field
        option = field.scout.option(guess, field.answers)
        if field.rows <= 2:
            return self._value(guess, self._contest.ending(option))
        if len(field.answers) <= MOST_PLAYED:
            outcome = yield from self._reporting(self._contest.examine(option))
            if outcome:
                return self._value(guess, outcome)
        return (yield from self._sampled(option))

    def _with_rescue(self, values: list[Value], called_safe: Job[bool] | None) -> Job[list[Value]]:
        """Puts an obscure word first, if it avoids a real risk or keeps a promise."""
        field, best, whole = self._field, values[0], self._repertoire.whole
        searched = field.rows == 2 or best.guess in self._contest.outcomes
        if not (self._repertoire.restricted and searched and best.risk):
            return values
        if best.risk * REAL_RISK < 1 and not (
            self.sees_every_word and called_safe and (yield from self._reporting(called_safe))
        ):
            return values
        contest = Contest(field, self._effort._replace(work=self._effort.work // 2))
        options = field.options(self._effort.screened, whole)
        yield from self._reporting(contest.hold(options, whole))
        for rescue in self._in_order(contest.outcomes)[:1]:
            safer = not rescue.risk or (best.risk - rescue.risk) * REAL_RISK >= 1
            if safer and rescue.cost < best.cost:
                return [rescue, *(value for value in values if value.guess != rescue.guess)]
        return values

    def _filled(self, played: list[Value]) -> list[Value]:
        """Where the work ran out, the next estimates follow on from the last guess played."""
        last, field = played[-1], self._field
        start, known = field.scout.option(last.guess, field.answers), {v.guess for v in played}
        waiting = [option for option in self._options if option.guess not in known]
        return played + [
            last._replace(
                guess=option.guess,
                expected_guesses=last.expected_guesses
                + max(0, option.estimate - start.estimate) / field.weight,
                risk=max(last.risk, 1 / field.position.total_weight),
            )
            for option in waiting[: max(0, SHOWN - len(played))]
        ]

    def _sampled(self, option: Option) -> Job[Value]:
        field = self._field
        job = sampled(field.scout, option, field.answers, field.rows, field.requirement, DRAWS)
        cost, lost = yield from self._reporting(job)
        return self._unproved(option.guess, cost, lost)

    def _in_order(self, outcomes: dict[str, Outcome]) -> list[Value]:
        """Ties go to a possible answer, then to a familiar word."""
        position, charged = self._field.position, self._contest.charged
        weights, numbers = position.candidates, position.lexicon.numbers
        order = sorted(
            outcomes, key=lambda g: (charged(outcomes[g]), -weights.get(g, 0), numbers[g])
        )
        return [self._value(guess, outcomes[guess]) for guess in order]

    def _value(self, guess: str, outcome: Outcome) -> Value:
        cost, lost = outcome
        weight = self._field.table.weight_of(lost)
        guesses = cost - LOSS_PENALTY * self._field.table.stake_of(lost)
        caution = self._contest.charged(outcome) - guesses - LOSS_PENALTY * weight
        return self._scaled(guess, guesses, weight, caution)

    def _unproved(self, guess: str, cost: int, lost: int) -> Value:
        return self._scaled(guess, cost, max(1, lost), 0)

    def _scaled(self, guess: str, cost: int, lost: int, caution: int) -> Value:
        """A word that was left out is taken to need one guess more than the others."""
        field, total = self._field, self._field.position.total_weight
        unseen = field.left_out * _LEFT_OUT_LOSSES[field.table.hard]
        to_guard = len(field.position.candidates) - len(field.answers) if field.guarded else 0
        guesses = cost / field.weight + (field.left_out + _LEFT_OUT_DETOUR * to_guard) / total
        return Value(guess, guesses, min(1.0, (lost + unseen) / total), caution / total)

    def _reporting(self, job: Job[Result]) -> Job[Result]:
        for _ in (run := Run(job)):
            yield self._progress()
        return run.result

    def _progress(self) -> Progress:
        work = self._field.scout.meter.work
        return Progress(work / (work + self._effort.work / 3))
