"""Shares a fixed amount of work among the guesses of one position."""

from ...base.jobs import Job, Run
from .answer_table import Group, Option
from .effort import FIRST_LOOK, Effort
from .lookahead import LOSS_PENALTY, NO_LIMIT, Outcome, Search
from .root import SearchRoot

_FINALISTS = 5
_ESCAPES = 20
_HEAVY_SHARE = 10  # a word with a tenth of the likeliest one's chance must not be lost lightly
_ESTIMATE_ERROR = 50  # thousandths of a guess
# The last move's search may have found a sure win, and said so. This one looks wider, and must not
# give that up for a small gain, so it charges this many thousandths of a guess for any loss at all.
_BROKEN_PROMISE = 30


class GuessTrials:
    def __init__(self, root: SearchRoot, effort: Effort) -> None:
        self.outcomes: dict[str, Outcome] = {}
        self._root, self._effort, self._meter = root, effort, root.shortlister.meter
        self._first, self._wide = (
            Search(root.shortlister, FIRST_LOOK),
            Search(root.shortlister, effort.breadth),
        )
        self._hopes: dict[str, int] = {}  # what each would cost if its losses could be avoided
        self._start, self._margin = self._meter.work, root.weight * effort.margin // 1000

    def run(self, options: list[Option]) -> Job[None]:
        """Fills `outcomes`, unless the work runs out on the very first guess."""
        root, work = self._root, self._effort.work
        for option in options[: self._effort.played]:
            if self._spent() > (work // 2 if len(self.outcomes) >= _FINALISTS else work):
                break
            yield from self._look_at(option)
        if not self.outcomes:
            return
        yield from self._look_for_safety(options)
        yield from self._widen()
        if self._best()[1] and not root.left_out:
            yield from self._keep_promise()

    def examine(self, option: Option) -> Job[Outcome | None]:
        """One guess alone: a first look at each group, then breadth for as long as work lasts."""
        root, work, found = self._root, self._effort.work, dict[Group, Outcome]()
        after = {g: self._wide.after(option.guess, g, root.requirement) for g in option.groups}
        for group in option.groups:
            job = self._first.best(group, root.rows - 1, after[group], NO_LIMIT)
            if not (outcome := (yield from self._within(job, 2 * work))):
                return None
            found[group] = self._at_full_penalty(outcome)
        for group in sorted(found, key=lambda g: (-root.table.weight_of(found[g][1]), len(g))):
            if self._spent() > work:
                break
            job = self._wide.best(group, root.rows - 1, after[group], found[group][0])
            outcome = yield from self._within(job, min(work, self._spent() + work // 2))
            if outcome and outcome[0] < found[group][0]:
                found[group] = outcome
        beyond = sum(cost - root.table.sizes[group].floor for group, (cost, _) in found.items())
        return option.floor + beyond, tuple(a for _, lost in found.values() for a in lost)

    def ending(self, option: Option) -> Outcome:
        return self._wide.ending(option.guess, self._root.answers, self._root.rows)

    def charged(self, outcome: Outcome) -> int:
        cost, lost = outcome
        promised = lost and not self._root.left_out
        return cost + self._root.weight * _BROKEN_PROMISE // 1000 if promised else cost

    def _look_for_safety(self, options: list[Option]) -> Job[None]:
        """While the best guess can lose, looks at more: some aimed at its trap, then the rest."""
        root = self._root
        if lost := self._best()[1]:
            escapes = root.shortlister.escapes(lost, root.answers, root.requirement, _ESCAPES)
            for option in escapes + options:
                if not self._best()[1] or self._spent() > 2 * self._effort.work // 3:
                    break
                yield from self._look_at(option)

    def _widen(self) -> Job[None]:
        root, work = self._root, self._effort.work
        for rank, guess in enumerate(sorted(self._hopes, key=self._hopes.__getitem__)):
            allowed = 2 * work if self._at_risk() else work
            if self._spent() > allowed:
                break
            # Past the finalists, a guess matters only if it can equal the best.
            own, best = self.outcomes[guess], self.charged(self._best())
            limit = 1 + (own[0] if rank < _FINALISTS and not own[1] else best)
            if rank < _FINALISTS or self._hopes[guess] <= best + self._margin:
                option = root.shortlister.option(guess, root.answers)
                outcome = yield from self._play(self._wide, option, limit, allowed + work // 4)
                if outcome and self.charged(outcome) <= self.charged(own):
                    self.outcomes[guess] = outcome

    def _keep_promise(self) -> Job[None]:
        """Searches this position as the last move's search did, in case that found a sure win."""
        root, stop = self._root, self._spent() + self._effort.work // 4
        place = (root.answers, root.rows, root.requirement)
        for search in (self._first, self._wide):
            limit = self.charged(self._best())
            outcome = yield from self._within(search.best(*place, limit), stop)
            if outcome and not outcome[1] and (option := search.choice(*place)):
                self.outcomes[option.guess] = outcome
                return

    def _look_at(self, option: Option) -> Job[None]:
        if option.guess in self.outcomes:
            return
        full = len(self.outcomes) >= _FINALISTS
        limit = self.charged(self._best()) + self._margin if full else NO_LIMIT
        if option.estimate - self._root.weight * _ESTIMATE_ERROR // 1000 > limit:
            return
        stop = self._effort.work * (5 if self.outcomes else 10) // 4
        if outcome := (yield from self._play(self._first, option, limit, stop)):
            self._hopes[option.guess] = outcome[0]
            self.outcomes[option.guess] = self._at_full_penalty(outcome)

    def _play(self, search: Search, option: Option, limit: int, stop: int) -> Job[Outcome | None]:
        job = search.play(option, self._root.answers, self._root.rows, limit)
        outcome = yield from self._within(job, stop)
        return outcome if outcome and outcome[0] < limit else None

    def _within(self, job: Job[Outcome], stop: int) -> Job[Outcome | None]:
        for progress in (run := Run(job)):
            if self._spent() > stop:
                return None
            yield progress
        return run.result

    def _at_full_penalty(self, first_look: Outcome) -> Outcome:
        cost, lost = first_look
        stake = self._root.table.stake_of(lost)
        return cost + (LOSS_PENALTY - FIRST_LOOK.penalty) * stake, lost

    def _best(self) -> Outcome:
        return min(self.outcomes.values(), key=self.charged)

    def _at_risk(self) -> bool:
        """Losing a likely word is worth twice the work."""
        weights, lost = self._root.table.weights, self._best()[1]
        return any(weights[answer] * _HEAVY_SHARE >= weights[0] for answer in lost)

    def _spent(self) -> int:
        return self._meter.work - self._start
