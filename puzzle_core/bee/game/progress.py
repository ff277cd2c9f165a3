"""Points, rank and what is left. Nothing here names a word."""

from collections import Counter
from typing import NamedTuple

from ...base.text import counted, listed
from ..hive import PANGRAM_BONUS, is_pangram, points_for_length, rank_thresholds
from ..likelihood import POSSIBLE, tier
from ..official.hints import Cell
from ..official.vacancies import cell_of, hints_of
from .puzzle import Puzzle
from .totals import BeeTally, highest_total, is_exact, may_lack_a_pangram, tally, totals_of

NO_CRUDE_HINTS = "We give no hint for a crude word unless we know that it counts."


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
    sure: bool  # of that rank: the game would give it too
    scored: int  # the points that count towards it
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
    lack = "These Hints lack the line that counts the pangrams"
    return [f"{lack}, so the points could be out by {PANGRAM_BONUS}."] * may_lack_a_pangram(puzzle)


def doubt_letters(puzzle: Puzzle) -> str | None:
    """Every real puzzle has a pangram, so this catches most mistyped letters."""
    if is_exact(puzzle) or any(map(is_pangram, puzzle.ratings)):
        return None
    return "We know no word with all seven letters. Are they right?"


def _rank(ranks: dict[str, int], scored: int) -> str:
    names = [name for name, needed in ranks.items() if needed <= scored]
    return names[-1] if scored else next(iter(ranks))


def _outlook(ranks: dict[str, int], scored: int, exact: bool) -> str:
    ahead = [name for name, needed in ranks.items() if needed > scored]
    if not ahead and not scored:
        return "No word is likely with these letters."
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
        return f"{'' if known else 'About '}{counted(left.words, 'word')} left{pangrams}."
    if known:
        return "No word is left."
    if not puzzle.sought:
        return "No likely word is left." if puzzle.unhinted else "No word that we know is left."
    best = puzzle.ratings[puzzle.sought[0]].chance
    noun = f"{tier(best)} word" if best >= POSSIBLE else tier(best)
    return f"No likely word is left. {counted(len(puzzle.sought), noun)} to try."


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
        return "No bingo." if grid else "Probably no bingo."
    if needed := sorted(letters - {word[0] for word in puzzle.found}):
        return f"Bingo needs a word starting with {listed(map(str.upper, needed))}."
    return "Bingo!"
