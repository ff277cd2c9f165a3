"""Points, rank and what is left. Nothing here names a word."""

from collections import Counter

from ..base.plain import Json
from ..base.text import counted, listed
from .fit import cell_of
from .hints import Cell
from .hive import PANGRAM_BONUS, is_pangram, is_perfect, points, points_for_length, rank_thresholds
from .puzzle import Puzzle


def describe_progress(puzzle: Puzzle) -> Json:
    hints, found, expected = puzzle.hints, puzzle.found, puzzle.expected
    grid = hints.grid or Counter(map(cell_of, expected))
    pairs = hints.pairs or Counter(word[:2] for word in expected)
    pangrams = sum(map(is_pangram, expected)) if hints.pangrams is None else hints.pangrams
    totals = {
        "words": hints.words or grid.total(),
        "points": hints.points or _grid_points(grid) + PANGRAM_BONUS * pangrams,
        "pangrams": pangrams,
        "perfect": sum(map(is_perfect, expected)) if hints.perfect is None else hints.perfect,
    }
    reached = {
        "words": len(found),
        "points": sum(map(points, found)),
        "pangrams": sum(map(is_pangram, found)),
        "perfect": sum(map(is_perfect, found)),
    }
    ranks = rank_thresholds(totals["points"])
    exact = hints.points is not None
    left_in_pairs = pairs - Counter(word[:2] for word in found)
    return {
        "exact": exact,
        "totals": totals,
        "found": reached,
        "left": {name: max(0, total - reached[name]) for name, total in totals.items()},
        "ranks": ranks,
        "rank": _rank(ranks, reached["points"]),
        "outlook": _outlook(ranks, reached["points"], exact),
        "grid": _table(grid, grid - Counter(map(cell_of, found))),
        "pairs": {pair: left_in_pairs[pair] for pair in sorted(pairs)},
        "bingo": _bingo(puzzle, {letter for letter, _ in grid}),
    }


def _grid_points(grid: Counter[Cell]) -> int:
    return sum(points_for_length(length) * count for (_, length), count in grid.items())


def _rank(ranks: dict[str, int], scored: int) -> str:
    names = [name for name, needed in ranks.items() if needed <= scored]
    return names[-1] if scored else names[0]


def _outlook(ranks: dict[str, int], scored: int, exact: bool) -> str:
    ahead = [name for name, needed in ranks.items() if needed > scored]
    if not ahead:
        return "You have every word." if exact else "You have every likely word. There may be more."
    goals = [name for name in ahead if name in (ahead[0], "Genius", "Queen Bee")]
    first, *later = goals
    steps = [f"{counted(ranks[first] - scored, 'point')} to {first}"]
    steps += [f"{ranks[name] - scored:,} to {name}" for name in later]
    return f"{'' if exact else 'About '}{', '.join(steps)}."


def _table(grid: Counter[Cell], left: Counter[Cell]) -> Json:
    """A cell is None where there never was a word, and 0 where all have been found."""
    lengths = sorted({length for _, length in grid})
    rows = {
        letter: [left[letter, n] if (letter, n) in grid else None for n in lengths]
        for letter in sorted({letter for letter, _ in grid})
    }
    return {"lengths": lengths, "rows": rows}


def _bingo(puzzle: Puzzle, starts: set[str]) -> str:
    letters = set(puzzle.hive.letters)
    if starts != letters:
        return "No bingo." if puzzle.hints.grid else "Probably no bingo."
    if needed := sorted(letters - {word[0] for word in puzzle.found}):
        return f"Bingo needs a word starting with {listed(map(str.upper, needed))}."
    return "Bingo!"
