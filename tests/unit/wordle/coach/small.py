"""Word lists whose figures can be worked out by hand."""

from puzzle_core.wordle.lexicon import Lexicon
from puzzle_core.words.vetted import EverydayWords

IGHT = "fight might sight night tight light"
RA_E = "grate grave grade frame trade"
MISSES = "jazzy:bbbbb puppy:bbbbb"


def small(likely, tests="", rare="", weights=None):
    """The `tests` may only be guessed. A `rare` answer weighs a hundredth of a likely one."""
    likely, tests, rare = likely.split(), tests.split(), rare.split()
    heavy = dict(zip(likely, weights or [100] * len(likely), strict=True))
    weighed = {word: 100 * weight for word, weight in (heavy | dict.fromkeys(rare, 1)).items()}
    everyday = EverydayWords(frozenset(likely + tests), frozenset())
    return Lexicon.of([*likely, *tests, *rare], weighed, everyday, likely)
