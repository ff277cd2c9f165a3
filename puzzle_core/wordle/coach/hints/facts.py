"""The few true facts that help most: those that rule out most of what the board seems to allow."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

from ...position import Board
from .shown import ShownLetters
from .statements import Bluntness, Statement, choices, shapes

SURE = 0.99  # of the chance

_STEPS = (Bluntness.SHAPE, Bluntness.CHOICE, Bluntness.LETTER)
_WORTH_A_HINT = 0.25  # the share of what is left that a fact rules out, times its ease
_BETTER_THAN_NONE = 0.015


def holds(statement: Statement, board: Board, answer: str | None = None) -> bool:
    """For the answer, if it is known. Else for every likely word, and nearly all of the chance."""
    sure_of = [answer] if answer else board.likely
    if len(statement.true_of(sure_of)) < len(sure_of):
        return False
    return bool(answer) or sum(map(board.chance, statement.true_of(board.candidates))) >= SURE


def true_ones(
    suggest: Callable[[Sequence[str]], Iterable[Statement]], board: Board, answer: str | None
) -> list[Statement]:
    """Of those that `suggest` makes for the likely words, or for those and the best long shots."""
    groups = [[answer]] if answer else filter(None, [board.likely, _nearly_all(board)])
    suggested = dict.fromkeys(statement for words in groups for statement in suggest(words))
    return [statement for statement in suggested if holds(statement, board, answer)]


@lru_cache(maxsize=8)
def facts_for(
    board: Board, answer: str | None = None, told: tuple[Statement, ...] = ()
) -> list[Statement]:
    """Gentlest first. Each adds to the board, to those before it, and to those `told` earlier."""
    shown = ShownLetters(board)
    true = true_ones(lambda words: [*shapes(shown, words), *choices(shown, words)], board, answer)
    word = answer or next(iter(board.candidates))
    said = [fact for fact in told if holds(fact, board, answer)]
    # Facts stop short of spelling the word.
    earlier, blanks = len(said), 2 if len(shown.open_places) > 2 else 1
    for bluntness in _STEPS:
        least = (
            _BETTER_THAN_NONE if bluntness == _STEPS[-1] and not said[earlier:] else _WORTH_A_HINT
        )
        # To name the one letter that is not found yet would be to give the word.
        most = bluntness if shown.unfound > 1 else min(bluntness, Bluntness.CHOICE)
        gentle = [fact for fact in true if fact.bluntness <= most]
        for fact in _most_helpful(gentle, _allowed(said, shown.imagined), least):
            if len(untold_places(shown, word, [*said, fact])) >= blanks:
                said.append(fact)
                break
    return sorted(said[earlier:], key=lambda fact: fact.bluntness)


def untold_places(shown: ShownLetters, word: str, facts: Sequence[Statement]) -> list[int]:
    """The places of `word` that neither the board nor these facts fill in."""

    def variants(place: int) -> list[str]:
        letters = (c for c in shown.alphabet if c == word[place] or shown.may_fill(c, place))
        return [word[:place] + letter + word[place + 1 :] for letter in letters]

    return [place for place in shown.open_places if len(_allowed(facts, variants(place))) != 1]


def _most_helpful(facts: list[Statement], strings: list[str], least: float) -> Iterator[Statement]:
    worth = {f: f.ease * (1 - len(f.true_of(strings)) / len(strings)) for f in facts if strings}
    return (f for f in sorted(worth, key=worth.__getitem__, reverse=True) if worth[f] >= least)


def _allowed(facts: Iterable[Statement], strings: list[str]) -> list[str]:
    for fact in facts:
        strings = fact.true_of(strings)
    return strings


def _nearly_all(board: Board) -> list[str]:
    """The likely words, with as many long shots as it takes to be sure."""
    words = dict.fromkeys(board.likely)
    chance = sum(map(board.chance, words))
    for word in board.candidates:
        if chance < SURE and word not in words:
            words[word] = None
            chance += board.chance(word)
    return list(words)
