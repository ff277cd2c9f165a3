"""Spends a fixed amount of work on one position, and ranks the guesses found."""

from functools import cached_property
from itertools import islice
from typing import NamedTuple

from ...base.jobs import Job, Progress, Run
from ..position import Position
from .lookahead import LOSS_PENALTY, NO_LIMIT, Option, Outcome, Search

SHOWN = 5

_IGNORED_SHARE = 200  # the search may leave out the least likely 1/200 of the chance
_ALWAYS_SEARCHED = 25  # words
_MOST_SEARCHED = 5_000
_LARGE = 500  # searched words
_FEWEST_PLAYED = 3  # guesses, whatever the work


class Effort(NamedTuple):
    """Counted in work, never in seconds, so that every machine gives the same advice."""

    screened: int  # guesses that get an estimate
    played: int  # the best of those, played out with one guess a position
    width: int  # guesses tried a position when they are played out again
    work: int  # after this much, the ranking stands


NORMAL = Effort(screened=150, played=30, width=8, work=600_000)
HARD = Effort(screened=200, played=40, width=16, work=600_000)
WIDE_OPEN = Effort(screened=100, played=10, width=2, work=500_000)
OPENING = Effort(screened=100, played=SHOWN, width=4, work=600_000)


class Value(NamedTuple):
    guess: str
    expected_guesses: float  # counting this one; a lost game counts one more than the rows
    risk: float

    @property
    def cost(self) -> float:
        return self.expected_guesses + LOSS_PENALTY * self.risk


def _effort_for(position: Position, searched: int) -> Effort:
    if not position.rows and searched > _LARGE:
        return OPENING
    return WIDE_OPEN if searched > _LARGE else HARD if position.rules.hard else NORMAL


class Ranker:
    """Its generators yield their progress, from 0 to 1, after each slice of work."""

    def __init__(
        self, position: Position, effort: Effort | None = None, everyday: bool = False
    ) -> None:
        lexicon = position.lexicon
        likely = position.likely if position.rows else []
        self._pool = (
            lexicon.polite_everyday | lexicon.set_of(likely) if everyday else lexicon.offered
        )
        weights = _searched_words(position)
        self._position, self._effort = position, effort or _effort_for(position, len(weights))
        self._weight = sum(weights.values())
        self._search = Search(
            position.lexicon, weights, position.rules.hard, 3 * self._effort.width, self._pool
        )
        self._answers = self._search.answers.everything
        self._outcomes: dict[str, Outcome] = {}

    def ranking(self) -> list[Value]:
        """Best first. Before `refine`, these are estimates from one step of lookahead."""
        outcomes = self._outcomes or {o.guess: Outcome(o.estimate, 0, 0) for o in self._options}
        weights, numbers = self._position.candidates, self._position.lexicon.numbers
        order = sorted(outcomes, key=lambda g: (outcomes[g].cost, -weights.get(g, 0), numbers[g]))
        return [self._value(guess, outcomes[guess]) for guess in order]

    def refine(self) -> Job[None]:
        effort, search = self._effort, self._search
        options = {option.guess: option for option in self._options}
        for value in self.ranking()[: effort.played]:
            allowed = effort.work // 3 if len(self._outcomes) >= SHOWN else effort.work
            if len(self._outcomes) >= _FEWEST_PLAYED and search.work > allowed:
                break
            self._outcomes[value.guess] = yield from self._play(options[value.guess], 1, NO_LIMIT)
        yield from self._avoid_loss(options)
        for done, value in enumerate(self.ranking()):
            if search.work > effort.work:
                break
            # Past those shown, a guess matters only if it can equal the best.
            rival = self._best() if done >= SHOWN else self._outcomes[value.guess]
            # The favourite may overrun, since it is the one that will be played.
            stop = effort.work if done else 3 * effort.work // 2
            outcome = yield from self._play(
                options[value.guess], effort.width, rival.cost + 1, stop
            )
            if outcome.cost <= rival.cost:
                self._outcomes[value.guess] = outcome

    def evaluate(self, guess: str) -> Job[Value]:
        """Any word's value, by the same search."""
        option = self._search.option(guess, self._answers)
        return self._value(guess, (yield from self._play(option, self._effort.width, NO_LIMIT)))

    def _avoid_loss(self, options: dict[str, Option]) -> Job[None]:
        """While the best guess can lose, plays out more: some aimed at its traps, then the rest."""
        position, search, traps = self._position, self._search, self._best().traps
        if not traps or position.rows_left <= 2:
            return
        escapes = search.escapes(traps, self._answers, position.requirement, options.values())
        options |= {option.guess: option for option in escapes}
        waiting = [option for guess, option in options.items() if guess not in self._outcomes]
        for option in sorted(waiting, key=lambda option: _worst_trap(option, traps)):
            if not self._best().lost or search.work > 2 * self._effort.work // 3:
                return
            self._outcomes[option.guess] = yield from self._play(option, 1, NO_LIMIT)

    def _best(self) -> Outcome:
        return min(self._outcomes.values())

    @cached_property
    def _options(self) -> list[Option]:
        position, count = self._position, self._answers.bit_count()
        guesses = [
            w
            for w in islice(position.candidates, SHOWN)
            if self._pool >> position.lexicon.numbers[w] & 1
        ]
        if position.rows_left > 1 and count > 2:
            wanted = min(self._effort.screened, 8 * count)
            guesses += self._search.screen(self._answers, position.requirement, wanted)
        return self._search.ranked(dict.fromkeys(guesses), self._answers)

    def _play(self, option: Option, width: int, limit: int, stop: int = NO_LIMIT) -> Job[Outcome]:
        search = self._search
        run = Run(search.play(option, self._answers, self._position.rows_left, width, limit))
        for _ in run:
            if search.work > stop:
                return Outcome(NO_LIMIT, 0, 0)
            yield Progress(search.work / (search.work + self._effort.work / 3))
        return run.result

    def _value(self, guess: str, outcome: Outcome) -> Value:
        guesses = outcome.cost - LOSS_PENALTY * outcome.lost
        return Value(guess, guesses / self._weight, outcome.lost / self._weight)


def _worst_trap(option: Option, traps: int) -> tuple[int, int]:
    return max(((group & traps).bit_count() for group in option.groups), default=0), option.estimate


def _searched_words(position: Position) -> dict[str, int]:
    """The candidates, less a tail too unlikely to change the advice."""
    searched, left = dict[str, int](), position.total_weight
    heaviest = next(iter(position.candidates.values()))
    for word, weight in islice(position.candidates.items(), _MOST_SEARCHED):
        negligible = left * _IGNORED_SHARE <= position.total_weight and weight < heaviest
        if negligible and len(searched) >= _ALWAYS_SEARCHED and position.rows_left > 2:
            break
        searched[word] = weight
        left -= weight
    return searched
