"""Lookahead: the cost of a guess when play goes on as well as a narrowed search can find.

Memoised branch and bound over sets of weighted answers. A cost is the sum, over the answers, of
weight times guesses used, with a heavy penalty for each answer that six rows do not reach.
"""

from collections.abc import Iterable, Mapping
from itertools import islice
from math import log
from typing import NamedTuple
from zlib import crc32

from ...base.jobs import Job, Progress
from ..bits import Index, WordSet, highest_scoring, members
from ..lexicon import Lexicon
from ..rules import Requirement, Row, requirement_after, score

LOSS_PENALTY = 100  # guesses; so a 1% risk of losing is as bad as a whole extra guess
NO_LIMIT = 1 << 62
WORK_PER_SLICE = 12_000

_SAMPLE = 110  # screening compares every pair of answers, so it looks at the heaviest only
_GRADES = 16  # screening rounds weights to this many steps
_KEPT_PAIRS = 15_000  # 2 KB each
_PERSISTENCE = 4  # times as many guesses are tried where the best so far can lose
_FREE = Requirement()


class Outcome(NamedTuple):
    cost: int
    lost: int  # the weight of the answers that are not reached
    traps: WordSet  # the groups that hold them


class Option(NamedTuple):
    estimate: int
    familiarity: int
    guess: str
    groups: list[WordSet]  # the answers left by each colouring but all green


Steps = Job[Outcome]


class Search:
    """Its generators pause after each slice of work, and return their result."""

    def __init__(
        self, lexicon: Lexicon, weights: Mapping[str, int], hard: bool, breadth: int, pool: WordSet
    ) -> None:
        # Heaviest first, so that a set's lowest bit is its likeliest word. Ties are scrambled,
        # to make the first words of a set a fair sample of it.
        words = sorted(weights, key=lambda word: (-weights[word], crc32(word.encode())))
        self.answers = Index(words)
        self.work = 0
        self._lexicon, self._offered, self._hard = lexicon, pool, hard
        self._breadth = breadth  # guesses shortlisted at each position
        self._weights = [weights[word] for word in words]
        self._bit = {word: 1 << number for number, word in enumerate(words)}
        self._pause_at = WORK_PER_SLICE
        self._pairs: dict[int, WordSet] = {}
        self._sizes: dict[WordSet, tuple[int, int, int]] = {}
        self._options: dict[tuple[WordSet, Requirement], list[Option]] = {}
        self._solved: dict[tuple[WordSet, int, Requirement, int], Outcome] = {}
        self._too_costly: dict[tuple[WordSet, int, Requirement, int], Outcome] = {}

    def screen(self, answers: WordSet, requirement: Requirement, count: int) -> list[str]:
        """One step ahead, over every legal guess: those that most often end the game in two."""
        guesses, words = self._lexicon.index, self.answers.words
        legal = self._offered & guesses.meeting(requirement) if self._hard else self._offered
        sample = list(islice(members(answers), _SAMPLE))
        heaviest, pairs, stride = self._weights[sample[0]], self._pairs, len(words)
        if len(pairs) > _KEPT_PAIRS:
            pairs.clear()
        awards, winners = [], dict[int, WordSet]()
        for position, answer in enumerate(sample):
            points = max(1, (2 * _GRADES * self._weights[answer] // heaviest + 1) // 2)
            winners[points] = winners.get(points, 0) | 1 << self._lexicon.numbers[words[answer]]
            # An answer is played next if the guess separates it from every likelier one.
            alone = legal
            for likelier in sample[:position]:
                apart = pairs.get(key := answer * stride + likelier)
                if apart is None:
                    apart = pairs[key] = guesses.separating(words[answer], words[likelier])
                    self.work += 2
                alone &= apart
            awards.append((alone, points))
        awards += [(winning, points) for points, winning in winners.items()]
        self.work += len(sample) * (len(sample) + 12) // 4 + 20
        return [guesses.words[number] for number in islice(highest_scoring(awards, legal), count)]

    def ranked(self, guesses: Iterable[str], answers: WordSet) -> list[Option]:
        """The guesses that make progress, most promising first."""
        options = (self.option(guess, answers) for guess in guesses)
        return sorted(option for option in options if option.groups != [answers])

    def escapes(
        self, traps: WordSet, answers: WordSet, requirement: Requirement, tried: Iterable[Option]
    ) -> list[Option]:
        """New guesses that break up the groups which lead to a loss, such as -IGHT."""
        known = {option.guess for option in tried}
        guesses = self.screen(traps, requirement, self._breadth)
        return self.ranked((guess for guess in guesses if guess not in known), answers)

    def option(self, guess: str, answers: WordSet) -> Option:
        others = answers & ~self._bit.get(guess, 0)
        groups = self.answers.split(guess, others) if others else []
        sizes, size = self._sizes, self._size
        estimate = size(answers)[0] + sum([(sizes.get(g) or size(g))[2] for g in groups])
        self.work += 6 + len(groups)
        return Option(estimate, self._lexicon.numbers.get(guess, NO_LIMIT), guess, groups)

    def play(self, option: Option, answers: WordSet, rows: int, width: int, limit: int) -> Steps:
        """The outcome of this guess; or, once it cannot cost less than `limit`, a lower bound."""
        cost, lost, traps, open_groups = self._size(answers)[0], 0, 0, []
        for group in option.groups:
            weight, heaviest, _ = self._sizes[group]
            if rows <= 2:
                missed = weight - heaviest if rows == 2 else weight
                cost += (weight if rows == 2 else 0) + (1 + LOSS_PENALTY) * missed
                lost += missed
                traps |= group if missed else 0
                continue
            # At best the likeliest word comes next, and any other straight after it.
            floor = 2 * weight - heaviest
            cost += floor
            if (count := group.bit_count()) > 2:
                open_groups.append((count, group, floor))
        for _, group, floor in sorted(open_groups, reverse=True):
            if cost >= limit:
                break
            requirement = self._requirement(option.guess, group)
            best = yield from self._best(group, rows - 1, requirement, width, limit - cost + floor)
            cost += best.cost - floor
            lost += best.lost
            traps |= group if best.lost else 0
        return Outcome(cost, lost, traps)

    def _best(
        self, answers: WordSet, rows: int, requirement: Requirement, width: int, limit: int
    ) -> Steps:
        key = (answers, rows, requirement, width)
        if key in self._solved:
            return self._solved[key]
        if key in self._too_costly and self._too_costly[key].cost >= limit:
            return self._too_costly[key]
        if self.work >= self._pause_at:
            self._pause_at = self.work + WORK_PER_SLICE
            yield Progress(0)
        best, options = Outcome(NO_LIMIT, 0, 0), list(self._shortlist(answers, requirement))
        shortlisted = len(options)
        for tried, option in enumerate(options, 1):
            self.work += 2 + len(option.groups) // 2
            outcome = yield from self.play(option, answers, rows, width, min(limit, best.cost))
            if outcome.cost < best.cost:
                best = outcome
            if tried >= (_PERSISTENCE * width if best.lost else width):
                break
            if tried == shortlisted and best.lost and rows > 2 and width > 1:
                options += self.escapes(best.traps, answers, requirement, options)
        (self._solved if best.cost < limit else self._too_costly)[key] = best
        return best

    def _shortlist(self, answers: WordSet, requirement: Requirement) -> list[Option]:
        key = (answers, requirement)
        if key not in self._options:
            likeliest = self.answers.words[(answers & -answers).bit_length() - 1]
            obvious, count = self.option(likeliest, answers), answers.bit_count()
            if len(obvious.groups) == count - 1:  # it tells all the others apart: nothing is better
                self._options[key] = [obvious]
            else:
                wanted = min(self._breadth, count * self._breadth // 12)
                guesses = self.screen(answers, requirement, wanted)
                self._options[key] = self.ranked(dict.fromkeys([likeliest, *guesses]), answers)
        return self._options[key]

    def _requirement(self, guess: str, group: WordSet) -> Requirement:
        if not self._hard:
            return _FREE
        self.work += 6
        answer = self.answers.words[group.bit_length() - 1]
        return requirement_after(Row(guess, score(guess, answer)))

    def _size(self, answers: WordSet) -> tuple[int, int, int]:
        """A set's weight, the weight of its likeliest word, and a guess at its cost."""
        if answers not in self._sizes:
            weights = [self._weights[member] for member in members(answers)]
            weight, heaviest = sum(weights), weights[0]
            # Beyond the floor, the guesses needed grow with the logarithm of the words left.
            beyond = 0.21 * max(0.0, log(weight / heaviest / 2.2))
            self._sizes[answers] = (weight, heaviest, 2 * weight - heaviest + int(weight * beyond))
            self.work += 2 + len(weights) // 3
        return self._sizes[answers]
