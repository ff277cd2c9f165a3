"""openers.txt: the best first guesses in each mode, and the ones that people like to play."""

from concurrent.futures import ProcessPoolExecutor

from puzzle_core.base.jobs import finish
from puzzle_core.wordle.lexicon import standard_lexicon
from puzzle_core.wordle.position import Position
from puzzle_core.wordle.rules import Rules
from puzzle_core.wordle.search.ranking import Effort, Ranker, Value

from .output import write_lines

_SCREENING = Effort(screened=400, played=0, width=1, work=0)
_SEARCHED = 40
_POPULAR = (
    "adieu arise audio crane house irate least raise roate salet slate soare stare tarse train"
)


def write() -> None:
    lines = []
    for mode in ("normal", "hard"):
        position = Position(standard_lexicon(), Rules(hard=mode == "hard"))
        best = [value.guess for value in Ranker(position, _SCREENING).ranking()[:_SEARCHED]]
        words = sorted({*best, *_POPULAR.split()})
        with ProcessPoolExecutor() as pool:
            values = list(pool.map(_evaluate, words, [position.rules.hard] * len(words)))
        for value in sorted(values, key=lambda value: value.cost):
            lines.append(f"{mode} {value.guess} {value.expected_guesses:.4f} {value.risk:.6f}")
    write_lines("openers.txt", lines)


def _evaluate(word: str, hard: bool) -> Value:
    """At the effort that the page gives a person's own opener, so that the figures compare."""
    return finish(Ranker(Position(standard_lexicon(), Rules(hard=hard))).evaluate(word))
