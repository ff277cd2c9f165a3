"""Points, rank and what is left. Nothing here names a word."""

import math
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from ...base.text import counted, listed
from ..hive import PANGRAM_BONUS, is_pangram, is_perfect, points, points_for_length, rank_thresholds
from ..likelihood import POSSIBLE, tier
from ..official.genius import totals_for
from ..official.hints import Cell
from ..official.vacancies import cell_of, hints_of
from .puzzle import Puzzle

NO_CRUDE_HINTS = "We don't hint at a crude word unless we know it counts."
NO_MORE_WORDS = "We don't know any more words."
_SURE = 0.9
# How far above its estimate a total may lie. No puzzle of 2018-2024 lay further.
_DEVIATIONS, _UNKNOWN_POINTS = 3, 15


class BeeTally(NamedTuple):
    words: int
    points: int
    pangrams: int
    perfect: int


def tally(words: Collection[str]) -> BeeTally:
    return BeeTally(len(words), *(sum(map(f, words)) for f in (points, is_pangram, is_perfect)))


def is_exact(puzzle: Puzzle) -> bool:
    return puzzle.hints.points is not None or bool(puzzle.hints.grid)


def totals_of(puzzle: Puzzle) -> BeeTally:
    hints, guess = puzzle.hints, tally(puzzle.expected)
    pangrams = guess.pangrams if hints.pangrams is None else hints.pangrams
    pangrams = max(1, pangrams) if hints.grid else pangrams  # every puzzle has one
    if hints.grid:
        total = sum(points_for_length(length) for _, length in hints.grid.elements())
        total += PANGRAM_BONUS * pangrams
    elif puzzle.genius:
        total = totals_for(puzzle.genius)[0]
    else:
        unfound = sum(points(word) * puzzle.prospect(word) for word in puzzle.candidates)
        total = tally(puzzle.found).points + round(unfound)
    return BeeTally(
        hints.words or hints.grid.total() or hints.pairs.total() or guess.words,
        hints.points or total,
        pangrams,
        guess.perfect if hints.perfect is None else hints.perfect,
    )


def highest_total(puzzle: Puzzle) -> int:
    """A rank is sure once it would hold with this many points in the puzzle."""
    if is_exact(puzzle):
        return totals_of(puzzle).points + PANGRAM_BONUS * may_lack_a_pangram(puzzle)
    if puzzle.genius:
        return totals_for(puzzle.genius)[-1]
    words = [(points(word), puzzle.ratings[word].chance) for word in puzzle.candidates]
    mean = tally(puzzle.found).points + sum(worth * chance for worth, chance in words)
    deviation = math.sqrt(sum(worth**2 * chance * (1 - chance) for worth, chance in words))
    return round(mean + _DEVIATIONS * deviation) + _UNKNOWN_POINTS


def may_lack_a_pangram(puzzle: Puzzle) -> bool:
    """The grid gives every length, but it takes the line above it to count the pangrams."""
    chances = (puzzle.ratings[word].chance for word in puzzle.candidates if is_pangram(word))
    in_doubt = any(1 - _SURE < chance < _SURE for chance in chances)
    return bool(puzzle.hints.grid) and puzzle.hints.pangrams is None and in_doubt


class LeftGrid(NamedTuple):
    """A cell is None where there never was a word, and 0 where all have been found."""

    lengths: list[int]
    rows: dict[str, list[int | None]]


class Standing(NamedTuple):
    exact: bool
    totals: BeeTally
    found: BeeTally
    left: BeeTally
    ranks: dict[str, int]
    rank: str
    sure: bool  # that the game would give that rank too
    scored: int  # the points that count toward it
    outlook: str
    remaining: str  # what the grid and the pairs count, in a sentence
    grid: LeftGrid
    pairs: dict[str, int]
    bingo: str

    @property
    def heading(self) -> str:
        return self.rank if self.sure else f"Probably {self.rank}"


def describe_progress(puzzle: Puzzle) -> Standing:
    hints, found = puzzle.hints, puzzle.found
    exact, totals, reached = is_exact(puzzle), totals_of(puzzle), tally(found)
    left = BeeTally(*(max(0, total - got) for total, got in zip(totals, reached, strict=True)))
    ranks = rank_thresholds(totals.points)
    shown = hints_of([*found, *puzzle.sought])
    grid, pairs = hints.grid or shown.grid, hints.pairs or shown.pairs
    left_in_grid = grid - Counter(map(cell_of, found))
    left_in_pairs = pairs - Counter(word[:2] for word in found)
    # A word that the Hints have no room for must not make up for one that they list.
    owed = sum(points_for_length(n) for _, n in left_in_grid.elements()) if hints.grid else 0
    scored = min(reached.points, totals.points - owed) if owed else reached.points
    left = left._replace(words=left_in_grid.total()) if owed else left
    rank = _rank(ranks, scored)
    return Standing(
        exact=exact,
        totals=totals,
        found=reached,
        left=left,
        ranks=ranks,
        rank=rank,
        sure=rank == _rank(rank_thresholds(highest_total(puzzle)), scored),
        scored=scored,
        outlook=doubt_letters(puzzle) or _outlook(ranks, scored, exact),
        remaining=_remaining(puzzle, left) + f" {NO_CRUDE_HINTS}" * _only_crude_left(puzzle),
        grid=_table(grid, left_in_grid),
        pairs={pair: left_in_pairs[pair] for pair in sorted(pairs)},
        bingo=_bingo(puzzle),
    )


def caveats(puzzle: Puzzle) -> list[str]:
    lack = "These Hints don't say how many pangrams there are"
    return [f"{lack}, so the points could be off by {PANGRAM_BONUS}."] * may_lack_a_pangram(puzzle)


def doubt_letters(puzzle: Puzzle) -> str | None:
    """Every real puzzle has a pangram, so this catches most mistyped letters."""
    if is_exact(puzzle) or any(map(is_pangram, puzzle.ratings)):
        return None
    return "We don't know a word with all seven letters. Are they right?"


def _rank(ranks: dict[str, int], scored: int) -> str:
    names = [name for name, needed in ranks.items() if needed <= scored]
    return names[-1] if scored else next(iter(ranks))


def _outlook(ranks: dict[str, int], scored: int, exact: bool) -> str:
    ahead = [name for name, needed in ranks.items() if needed > scored]
    if not ahead and not scored:
        return "These letters have no likely words."
    if not ahead:
        return "You have every word." if exact else "You have every likely word. There may be more."
    goals = [name for name in ahead if name in (ahead[0], "Genius", "Queen Bee")]
    first, *later = goals
    steps = [f"{counted(ranks[first] - scored, 'point')} to {first}"]
    steps += [f"{ranks[name] - scored:,} to {name}" for name in later]
    return f"{'' if exact else 'About '}{', '.join(steps)}."


def _remaining(puzzle: Puzzle, left: BeeTally) -> str:
    known = bool(puzzle.hints.words or puzzle.hints.pairs)
    if left.words:
        pangrams = f", with {counted(left.pangrams, 'pangram')}" if left.pangrams else ""
        hedge = "" if known else "About " if left.words > 1 else "Probably "
        return f"{hedge}{counted(left.words, 'word')} left{pangrams}."
    if known:
        return "No words left."
    if not puzzle.sought:
        return "No likely words left." if puzzle.unhinted else NO_MORE_WORDS
    best = puzzle.ratings[puzzle.sought[0]].chance
    noun = f"{tier(best)} word" if best >= POSSIBLE else tier(best)
    return f"No likely words left. {counted(len(puzzle.sought), noun)} to try."


def _only_crude_left(puzzle: Puzzle) -> bool:
    left = set(puzzle.expected).intersection(puzzle.candidates)
    return bool(left) and left <= puzzle.unhinted


def _table(grid: Counter[Cell], left: Counter[Cell]) -> LeftGrid:
    lengths = sorted({length for _, length in grid})
    rows = {
        letter: [left[letter, n] if (letter, n) in grid else None for n in lengths]
        for letter in sorted({letter for letter, _ in grid})
    }
    return LeftGrid(lengths, rows)


def _bingo(puzzle: Puzzle) -> str:
    letters, grid = set(puzzle.hive.letters), puzzle.hints.grid
    if {start[0] for start in grid or puzzle.expected} != letters:
        return f"This puzzle {'' if grid else 'probably '}has no bingo."
    if needed := sorted(letters - {word[0] for word in puzzle.found}):
        words = "a word" if len(needed) == 1 else "words"
        return f"For a bingo, find {words} starting with {listed(map(str.upper, needed))}."
    return "Bingo! You have a word starting with each letter."
