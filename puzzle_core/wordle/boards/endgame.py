"""Plays out every combination of answers, once there are few enough.

Memoised branch and bound on expected misses. A word that is sure on some board has to be played
some time, and is best played at once, so only positions with no sure word need a choice.
"""

from bisect import bisect_left
from collections import defaultdict

from ..search.lookahead import LOSS_PENALTY
from ..search.repertoire import Repertoire
from .estimate import Misses
from .groups import SOLVED, AnswerGroups, Groups
from .words import screened

NO_LIMIT = float("inf")

Cost = tuple[float, float]  # misses plus the penalty for losing, and the risk of that

_LOST: Cost = (LOSS_PENALTY, 1.0)
# At each position, by whether the best guess so far can lose.
_ANSWERS_TRIED, _TESTS_TRIED = {False: 6, True: 12}, {False: 2, True: 8}
_PAIRS = 200
_TRIFLE = 1e-9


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
