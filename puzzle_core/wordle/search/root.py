"""One position as a search sees it: the words that are searched, and the guesses to start from."""

from itertools import islice
from zlib import crc32

from ..position import Position
from .answer_table import AnswerTable, Caution, Option
from .repertoire import Repertoire
from .shortlists import Meter, Shortlister

# A lost word counts as if its chance were this much higher, so that even the obscurest are saved
# where that is cheap. Less would lose over 1 in 200 of the words that are no original answer.
_STAKE_SHARE, _MOST_STAKE = 690_000, 35
_LIKELY_SHARE = 4  # a lost likely word counts for at least a quarter of an average one
_IGNORED_SHARE = 100  # the search may leave out the least likely 1/100 of the chance
_ALWAYS_SEARCHED = {3: 600, 4: 150}  # words, by the rows that are left
_FEWEST_SEARCHED = 60
_LIKELIEST = 5
_BALLOT = 90
_FIRST_SIFT = 500  # among twice as many words, a sample of this size picks the guesses to estimate


class SearchRoot:
    def __init__(self, position: Position, repertoire: Repertoire) -> None:
        self.position, self.rows = position, position.rows_left
        self.requirement = position.requirement
        caution = _caution(position)
        self.table = AnswerTable(_searched_words(position), position.rules.hard, caution)
        self.shortlister = Shortlister(self.table, repertoire, Meter())
        self.answers = self.table.everything
        self.weight = self.table.sizes[self.answers].weight
        self.left_out = position.total_weight - self.weight

    def options(self, count: int) -> list[Option]:
        """The likeliest words and the `count` guesses that screen best, most promising first."""
        shortlister, answers, favorite = self.shortlister, self.answers, self.position.favorite
        choices = shortlister.repertoire.choices(self.position.candidates, favorite)
        guesses = list(islice(choices, _LIKELIEST))
        if self.rows == 1:
            guesses.insert(0, favorite)
        elif len(answers) > 2:
            ballot = shortlister.ballot(answers, _BALLOT, last_test=self.rows == 2)
            guesses += shortlister.screened(ballot, self.requirement, min(count, 8 * len(answers)))
            guesses += filter(None, [shortlister.obvious(answers).word])
        if (step := len(answers) // _FIRST_SIFT) > 1:
            sifted = shortlister.ranked(guesses, answers[::step])[: max(8, count // step)]
            guesses = guesses[: self.rows == 1] + [option.guess for option in sifted]
        return shortlister.ranked(guesses, answers) or shortlister.ranked([favorite], answers)


def _caution(position: Position) -> Caution:
    total, likely = position.lexicon.total_weight, position.lexicon.likely
    # The search for an opener is hurried, and loses many a word that later moves save.
    least = total // (_LIKELY_SHARE * len(likely) or 1) if position.rows else 0
    return Caution(min(_MOST_STAKE, total // _STAKE_SHARE), likely, least)


def _searched_words(position: Position) -> dict[str, int]:
    """The candidates, less a tail of long shots too unlikely to change the advice."""
    weights, total = position.candidates, position.total_weight
    fewest = _ALWAYS_SEARCHED.get(position.rows_left, _FEWEST_SEARCHED)
    searched, left, heaviest = list[str](), total, next(iter(weights.values()))
    for word, weight in weights.items():
        negligible = left * _IGNORED_SHARE <= total and weight < heaviest
        if negligible and len(searched) >= fewest and position.rows_left > 2:
            break
        searched.append(word)
        left -= weight
    searched = list(dict.fromkeys(searched + position.likely))
    # Ties are scrambled, to make the first words of a group a fair sample of it.
    searched.sort(key=lambda word: crc32(word.encode()) - (weights[word] << 32))
    return {word: weights[word] for word in searched}
