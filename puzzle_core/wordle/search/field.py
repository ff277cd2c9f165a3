"""One position as a search sees it: the words that are searched, and the guesses to start from."""

from itertools import islice
from zlib import crc32

from ..position import Position
from .scout import CONTENDER_SHARE, Meter, Scout
from .screen import Repertoire, Screen
from .table import Option, Stakes, Table

# A lost word counts as if its chance were this much higher, so that even the obscurest are saved
# where that is cheap. Less would lose over 1 in 200 of the words that are no original answer.
_STAKE_SHARE, _MOST_STAKE = 690_000, 35
_GUARDED_STAKES = 3  # times as much; with less, hard mode would lose over 1 in 20 of them
_IGNORED_SHARE = 200  # the search may leave out the least likely 1/200 of the chance
_ALWAYS_SEARCHED = {3: 600, 4: 150}  # words, by the rows that are left
_GUARDED_SEARCHED = {3: 600, 4: 600, 5: 250}
_FEWEST_SEARCHED = 60
_LIKELIEST = 5
_BALLOT = 90
_FIRST_SIFT = 500  # among twice as many words, a sample of this size picks the guesses to estimate


class Field:
    def __init__(self, position: Position, repertoire: Repertoire) -> None:
        self.position, self.rows = position, position.rows_left
        self.requirement = position.requirement
        self.guarded = is_guarded(position, repertoire.restricted)
        stake = min(_MOST_STAKE, position.lexicon.total_weight // _STAKE_SHARE)
        stakes = Stakes(stake, _GUARDED_STAKES if self.guarded else 1)
        self.table = Table(_searched_words(position, self.guarded), position.rules.hard, stakes)
        self.scout = Scout(self.table, repertoire, Meter())
        self.answers = self.table.everything
        self.weight = self.table.sizes[self.answers].weight
        self.left_out = position.total_weight - self.weight

    def options(self, count: int, screen: Screen) -> list[Option]:
        """The likeliest words and the `count` guesses that screen best, most promising first."""
        scout, answers, position = self.scout, self.answers, self.position
        guesses = [
            word
            for word, weight in islice(position.candidates.items(), _LIKELIEST)
            if word in screen.numbers or weight * CONTENDER_SHARE >= position.total_weight
        ]
        likeliest = next(iter(position.candidates))
        if self.rows == 1:
            guesses.insert(0, likeliest)
        elif len(answers) > 2:
            ballot = scout.ballot(answers, _BALLOT, last_test=self.rows == 2)
            guesses += scout.screened(
                screen, ballot, self.requirement, min(count, 8 * len(answers))
            )
            guesses += filter(None, [scout.obvious(answers).word])
        if (step := len(answers) // _FIRST_SIFT) > 1:
            sifted = scout.ranked(guesses, answers[::step])[: max(8, count // step)]
            guesses = guesses[: self.rows == 1] + [option.guess for option in sifted]
        return scout.ranked(guesses, answers) or scout.ranked([likeliest], answers)


def is_guarded(position: Position, everyday: bool) -> bool:
    """Whether hard mode goes out of its way for obscure answers, which slows every game."""
    return position.rules.hard and position.lexicon.any_answer and not everyday


def _searched_words(position: Position, guarded: bool) -> dict[str, int]:
    """The candidates, less a tail too unlikely to change the advice."""
    weights, total = position.candidates, position.total_weight
    always = _GUARDED_SEARCHED if guarded else _ALWAYS_SEARCHED
    fewest = always.get(position.rows_left, _FEWEST_SEARCHED)
    searched, left, heaviest = list[str](), total, next(iter(weights.values()))
    for word, weight in weights.items():
        negligible = left * _IGNORED_SHARE <= total and weight < heaviest
        if negligible and len(searched) >= fewest and position.rows_left > 2:
            break
        searched.append(word)
        left -= weight
    # Ties are scrambled, to make the first words of a group a fair sample of it.
    searched.sort(key=lambda word: crc32(word.encode()) - (weights[word] << 32))
    return {word: weights[word] for word in searched}
