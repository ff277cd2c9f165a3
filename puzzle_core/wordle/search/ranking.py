"""Spends a bounded amount of work on one position, and values the guesses found."""

from typing import NamedTuple

from ...base.jobs import Job, Progress, Result, Run
from ..position import Position
from .answer_table import Option
from .effort import DRAWS, MOST_PLAYED, effort_for
from .lookahead import LOSS_PENALTY, Outcome
from .repertoire import Repertoire
from .root import SearchRoot
from .sampling import sampled
from .trials import GuessTrials

SHOWN = 5

_LEFT_OUT_LOSSES = {False: 0.002, True: 0.02}  # of the chance left out, in normal and hard mode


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
        self._root = root = SearchRoot(position, repertoire)
        self._effort = effort_for(root)
        self._trials = GuessTrials(root, self._effort)
        self._options = list[Option]()

    def estimates(self, count: int = SHOWN) -> list[Value]:
        """Best first, from one step of lookahead."""
        root, screened = self._root, max(self._effort.screened, 20 * count)
        self._options = self._options or root.options(screened)
        if root.rows <= 2:
            endings = {option.guess: self._trials.ending(option) for option in self._options}
            return self._in_order(endings)[:count]
        return [self._unproved(o.guess, o.estimate, 0) for o in self._options[:count]]

    def ranking(self) -> Job[list[Value]]:
        """Best first."""
        root, trials, first = self._root, self._trials, self.estimates()
        if root.rows <= 2:
            return first
        if len(root.answers) <= MOST_PLAYED:
            yield from self._reporting(trials.run(self._options))
        played = self._in_order(trials.outcomes)
        return self._filled(played or [(yield from self._sampled(self._options[0]))])[:SHOWN]

    def evaluate(self, guess: str) -> Job[Value]:
        """Any word's value, even that of an illegal one."""
        root = self._root
        option = root.shortlister.option(guess, root.answers)
        if root.rows <= 2:
            return self._value(guess, self._trials.ending(option))
        if len(root.answers) <= MOST_PLAYED:
            outcome = yield from self._reporting(self._trials.examine(option))
            if outcome:
                return self._value(guess, outcome)
        return (yield from self._sampled(option))

    def _filled(self, played: list[Value]) -> list[Value]:
        """Where the work ran out, the next estimates follow on from the last guess played."""
        last, root = played[-1], self._root
        start, known = root.shortlister.option(last.guess, root.answers), {v.guess for v in played}
        waiting = [option for option in self._options if option.guess not in known]
        return played + [
            last._replace(
                guess=option.guess,
                expected_guesses=last.expected_guesses
                + max(0, option.estimate - start.estimate) / root.weight,
                risk=max(last.risk, 1 / root.position.total_weight),
            )
            for option in waiting[: max(0, SHOWN - len(played))]
        ]

    def _sampled(self, option: Option) -> Job[Value]:
        root = self._root
        job = sampled(root.shortlister, option, root.answers, root.rows, root.requirement, DRAWS)
        cost, lost = yield from self._reporting(job)
        return self._unproved(option.guess, cost, lost)

    def _in_order(self, outcomes: dict[str, Outcome]) -> list[Value]:
        """Ties go to a possible answer, then to a familiar word."""
        position, charged = self._root.position, self._trials.charged
        weights, numbers = position.candidates, position.lexicon.numbers
        order = sorted(
            outcomes, key=lambda g: (charged(outcomes[g]), -weights.get(g, 0), numbers[g])
        )
        return [self._value(guess, outcomes[guess]) for guess in order]

    def _value(self, guess: str, outcome: Outcome) -> Value:
        cost, lost = outcome
        weight = self._root.table.weight_of(lost)
        guesses = cost - LOSS_PENALTY * self._root.table.stake_of(lost)
        caution = self._trials.charged(outcome) - guesses - LOSS_PENALTY * weight
        return self._scaled(guess, guesses, weight, caution)

    def _unproved(self, guess: str, cost: int, lost: int) -> Value:
        return self._scaled(guess, cost, max(1, lost), 0)

    def _scaled(self, guess: str, cost: int, lost: int, caution: int) -> Value:
        """A word that was left out is taken to need one guess more than the others."""
        root, total = self._root, self._root.position.total_weight
        unseen = root.left_out * _LEFT_OUT_LOSSES[root.table.hard]
        guesses = cost / root.weight + root.left_out / total
        return Value(guess, guesses, min(1.0, (lost + unseen) / total), caution / total)

    def _reporting(self, job: Job[Result]) -> Job[Result]:
        for _ in (run := Run(job)):
            yield self._progress()
        return run.result

    def _progress(self) -> Progress:
        work = self._root.shortlister.meter.work
        return Progress(work / (work + self._effort.work / 3))
