"""Plays out every combination of answers, once there are few enough.

Memoized branch and bound on expected misses. A word that is sure on some board has to be played
some time, and is best played at once, so only positions with no sure word need a choice.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from math import factorial, prod

from ...bits import Lazy
from ..codes import WON
from ..pool import Repertoire
from ..value import LOSS_PENALTY
from .estimate import Misses
from .words import BoardWords, Chances, screened

NO_LIMIT = float("inf")

Cost = tuple[float, float]  # misses plus the penalty for losing, and the risk of that

_LOST: Cost = (LOSS_PENALTY, 1.0)
# At each position, by whether the best guess so far can lose.
_ANSWERS_TRIED, _TESTS_TRIED = {False: 6, True: 12}, {False: 2, True: 8}
_PAIRS = 200
_TRIFLE = 1e-9

# A group of answers is a number: that of its word if it has only one, and higher if it has more.
Groups = tuple[int, ...]  # one for each unsolved board, in rising order
Parts = list[tuple[float, int]]  # the groups that one board may be left with, and their chances

SOLVED = -1


class OutOfWork(Exception):
    pass


class AnswerGroups:
    """A unit of `work` is about a microsecond. Past `budget`, it raises OutOfWork."""

    def __init__(self, words: BoardWords, budget: int) -> None:
        self.work, self.budget, self.singles = 0, budget, len(words.words)
        self.splits = Lazy(self._split)  # by a guess and a group
        self.sure_splits = Lazy(self._split_by_sure)  # by the words that are sure, and a group
        self._words, self._marks, self._weights = words.words, words.marks, list(words.weights)
        self._members: list[tuple[int, ...]] = [(n,) for n in range(self.singles)]
        self._numbers = {members: number for number, members in enumerate(self._members)}
        self._draws = Lazy(self._draw_apart)
        first = {word: number for number, word in reversed(list(enumerate(words.words)))}
        self._overlap = words.count > len(words.boards) or len(first) < self.singles
        self.start: Groups = tuple(
            self._group([first[word] for word in words.words[board.span]])
            for board, copies in words.boards
            for _ in range(copies)
        )

    def chances(self, group: int) -> Chances:
        weights = self._weights
        return [(self._words[n], weights[n] / weights[group]) for n in self._members[group]]

    def outcomes(self, parts: list[Parts]) -> list[tuple[float, Groups]]:
        """Every combination of the boards' parts that needs no word twice."""
        found: list[tuple[float, Groups]] = [(1.0, ())]
        for part in parts:
            found = [(c * chance, (*left, group)) for c, left in found for chance, group in part]
        self.work += 2 + len(found) * (1 + len(parts)) // 2
        if self.work > self.budget:
            raise OutOfWork
        found = [(chance, tuple(sorted(left))) for chance, left in found]
        if self._overlap:
            found = [(c * fit, left) for c, left in found if (fit := self._all_differ(left))]
            total = sum(chance for chance, _ in found)
            found = [(chance / total, left) for chance, left in found]
        return found

    def _all_differ(self, groups: Groups) -> float:
        """The chance that boards with the same words would draw different ones."""
        if len(set(groups)) == len(groups):
            return 1.0
        return prod(self._draws[alike] for alike in Counter(groups).items() if alike[1] > 1)

    def _draw_apart(self, key: tuple[int, int]) -> float:
        group, copies = key
        sums = [1.0] + [0.0] * copies  # of the products of so many different words' chances
        for number in self._members[group] if group != SOLVED else ():
            for size in range(copies, 0, -1):
                sums[size] += sums[size - 1] * self._weights[number] / self._weights[group]
        return factorial(copies) * sums[copies]

    def _split(self, key: tuple[str, int]) -> Parts:
        guess, group = key
        codes, by_code = self._marks[guess], defaultdict(list)
        for number in self._members[group]:
            by_code[codes[number]].append(number)
        self.work += 4 + len(self._members[group])
        weights, total, parts = self._weights, self._weights[group], []
        for code, members in by_code.items():
            part = members[0] if len(members) == 1 else self._group(members)
            parts.append((weights[part] / total, SOLVED if code == WON else part))
        return parts

    def _split_by_sure(self, key: tuple[Groups, int]) -> Parts:
        """With the largest last."""
        (*earlier, last), group = key
        before = self.sure_splits[tuple(earlier), group] if earlier else [(1.0, group)]
        parts: Parts = []
        for chance, part in before:
            if part < self.singles:
                parts.append((chance, part))
            else:
                split = self.splits[self._words[last], part]
                parts += [(chance * c, left) for c, left in split if left != SOLVED]
        self.work += 2 + len(parts) // 2
        return sorted(parts, key=lambda part: part[1])

    def _group(self, members: list[int]) -> int:
        number = self._numbers.setdefault(key := tuple(members), len(self._members))
        if number == len(self._members):
            self._members.append(key)
            self._weights.append(sum(map(self._weights.__getitem__, key)))
        return number


class Endgame:
    def __init__(self, answers: AnswerGroups, repertoire: Repertoire) -> None:
        self.answers, self._repertoire, self._singles = answers, repertoire, answers.singles
        self._known: dict[tuple[Groups, int], Cost] = {}

    def misses(self, guess: str, spare: int, limit: float = NO_LIMIT) -> Misses | None:
        """None if it costs `limit` or more."""
        cost, risk = self._play(guess, self.answers.start, spare, limit)
        return Misses(cost - LOSS_PENALTY * risk, risk) if cost < limit else None

    def _play(self, guess: str, groups: Groups, spare: int, limit: float) -> Cost:
        outcomes = self.answers.outcomes([self.answers.splits[guess, group] for group in groups])
        cost, risk = 1 - sum(chance for chance, left in outcomes if left[0] == SOLVED), 0.0
        for chance, left in outcomes:
            if cost >= limit:
                break
            after = (left[1:], spare) if left[0] == SOLVED else (left, spare - 1)
            later, lost = self._best(*after)
            cost, risk = cost + chance * later, risk + chance * lost
        return cost, risk

    def _best(self, groups: Groups, spare: int) -> Cost:
        if spare < 0:
            return _LOST
        if not groups or groups[-1] < self._singles:
            return 0.0, 0.0
        found = self._known.get((groups, spare))
        if found is None:
            sure = bisect_left(groups, self._singles)
            found = self._known[groups, spare] = (
                self._play_sure(groups[:sure], groups[sure:], spare)
                if sure
                else self._choose(groups, spare)
            )
        return found

    def _play_sure(self, sure: Groups, others: Groups, spare: int) -> Cost:
        parts = [self.answers.sure_splits[sure, group] for group in others]
        cost = risk = 0.0
        self.answers.work += 3
        if any(part and part[-1][1] >= self._singles for part in parts):
            for chance, left in self.answers.outcomes(parts):
                if left[-1] >= self._singles:
                    later, lost = self._best(left, spare)
                    cost, risk = cost + chance * later, risk + chance * lost
        return cost, risk

    def _choose(self, groups: Groups, spare: int) -> Cost:
        boards = list(map(self.answers.chances, groups))
        hits = defaultdict[str, float](float)
        for chances in map(dict, boards):
            favorite = self._repertoire.lexicon.favorite(chances)
            for word in self._repertoire.choices(chances, favorite):
                hits[word] += chances[word]
        self.answers.work += 6 + len(hits)
        # No guess costs less than its chance of missing; but twins' words are likelier than this.
        miss = 0 if len(set(groups)) < len(groups) else 1 if spare else 1 + LOSS_PENALTY
        best = (NO_LIMIT, 1.0)
        for tried, word in enumerate(sorted(hits, key=hits.__getitem__, reverse=True)):
            if tried >= _ANSWERS_TRIED[best[1] > 0] or (1 - hits[word]) * miss > best[0] - _TRIFLE:
                break
            best = self._better(best, word, groups, spare)
        if spare and best[0] > 1 + _TRIFLE:
            self.answers.work += 30 + min(_PAIRS, sum(len(board) ** 2 for board in boards) // 2)
            tests = screened(
                self._repertoire.pool, boards, _PAIRS, _TESTS_TRIED[True], win_points=0
            )
            for tried, word in enumerate(tests):
                if tried < _TESTS_TRIED[best[1] > 0] and best[0] > 1 + _TRIFLE:
                    best = self._better(best, word, groups, spare)
        return best

    def _better(self, best: Cost, guess: str, groups: Groups, spare: int) -> Cost:
        found = self._play(guess, groups, spare, best[0])
        return found if found[0] < best[0] else best
