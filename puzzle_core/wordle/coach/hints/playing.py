"""The word worth playing: one that could win, unless a test of letters is much the better move."""

from ....base.jobs import Job, reporting
from ...position import Position
from ...search.engine import Engine
from ..judgement import fair_guesses
from .spot import family_in

_MUCH_BETTER = 0.15  # guesses, with the risk of losing counted in
_AS_GOOD_AS_WON = 0.9
_HOPEFUL = 0.1  # of the best chance
_CONSIDERED, _SEARCHED = 60, 2  # likely words


def worth_playing(engine: Engine, position: Position) -> Job[str]:
    likeliest = position.favorite
    if position.rows_left == 1 or position.chance(likeliest) >= _AS_GOOD_AS_WON:
        return likeliest
    values = yield from reporting(fair_guesses(engine, position), 0, 0.8)
    best, family = values[0], family_in(position)
    if not position.rows or (family and family.needs_test):
        return best.guess
    # A word that merely fits is no better to be told than a test of letters.
    least = _HOPEFUL * position.chance(likeliest)
    hopes = [value for value in values if position.chance(value.guess) >= least]
    for word in [] if hopes else _promising(position):
        hopes.append((yield from reporting(engine.evaluate(position, word), 0.8, 1)))
    hope = min(hopes, key=lambda value: value.cost, default=best)
    return (best if hope.behind(best) > _MUCH_BETTER else hope).guess


def _promising(position: Position) -> list[str]:
    """The likely words that best win now, or else leave one group of many."""
    index, likely = position.lexicon.index, position.likely_set

    def promise(word: str) -> float:
        return position.chance(word) + len(index.split(word, likely)) / likely.bit_count()

    words = list(filter(position.is_fair, position.likely))
    return sorted(words[:_CONSIDERED], key=promise, reverse=True)[:_SEARCHED]
