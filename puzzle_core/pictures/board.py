"""Reads the submitted rows of a board, and checks them against the rules of Wordle."""

import re
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from ..base.text import listed
from ..wordle.lexicon import FULL_WEIGHT, Lexicon
from ..wordle.rules import COLOURS, ORDINALS, ROWS, Row
from .capitals import UNLIKE
from .colours import Tint, is_usual, meanings
from .grid import Grid
from .readings import BoardReading, Unsure
from .tiles import Tile

# Costs, on the scale of a letter's unlikeness.
_CLOSE = 0.03  # two readings this near cannot be told apart
_NO_WORD = 0.12
_UNFAMILIAR = 0.01
_OTHER_COLOUR = 0.05
_NO_ANSWER = 0.1
_KEPT = 40  # readings of one row, and of the rows so far


class _Option(NamedTuple):
    cost: float
    row: Row


def read_board(grid: Grid, tiles: dict[int, list[Tile]], lexicon: Lexicon) -> BoardReading | None:
    """None if the tiles are no game: a logo, the examples of how to play, or a shared result."""
    submitted = {number: row for number, row in tiles.items() if _is_submitted(row)}
    if not submitted:
        return BoardReading([], []) if _is_unplayed(grid, list(tiles.values())) else None
    legible = {n: row for n, row in submitted.items() if any(map(_is_legible, row))}
    tints = [
        tile.paint.tint for row in legible.values() for tile in row if tile.paint and tile.whole
    ]
    options = [_options(row, meanings(tints), lexicon) for row in legible.values()]
    plain = (o[0].row for o, row in zip(options, legible.values(), strict=True) if _is_plain(row))
    if len(options) > ROWS or not any(row.word in lexicon.numbers for row in plain):
        return None
    rows, fits = _best_together(options, lexicon)
    doubts = [
        Unsure("missing", "A row is hidden or cut off, and was not read.", box=grid.box(number))
        for number, row in tiles.items()
        if number not in legible and (number < max(legible) or any(tile.paint for tile in row))
    ]
    for place, (number, row) in enumerate(zip(legible, rows, strict=True)):
        others = [*rows[:place], *rows[place + 1 :]]
        rivals = _rivals(row, options[place], others if fits else [], lexicon)
        fault = _fault(row, legible[number], lexicon) or _rivalry(row, options[place], rivals)
        if (
            not fault
            and not fits
            and _answers(rows[:place], lexicon)
            and not _answers(rows[: place + 1], lexicon)
        ):
            fault = "no word fits its colours" + (" and the rows above" if place else "")
        if not fault and place == 0 and not is_usual(tints):
            fault = "this board's colours are not the Times' own"
        if fault:
            choices = tuple(_typed(rival.row) for rival in rivals[:3])
            message = f"Row {place + 1}: {fault}."
            doubts.append(
                Unsure("row", message, _typed(row), choices, place + 1, box=grid.box(number))
            )
    return BoardReading(rows, doubts)


def _is_unplayed(grid: Grid, rows: Sequence[Sequence[Tile]]) -> bool:
    apart = grid.across > 1.06 * grid.width  # as the squares of a table are not
    painted = any(tile.paint for row in rows for tile in row)
    written = any(tile.whole and _is_legible(tile) for row in rows[1:] for tile in row)
    return apart and not painted and not written and ROWS - 2 <= len(rows) <= ROWS


def _is_submitted(row: Sequence[Tile]) -> bool:
    filled = sum(tile.paint is not None for tile in row)
    return filled > sum(tile.paint is None and tile.whole for tile in row)


def _is_legible(tile: Tile) -> bool:
    return bool(tile.letter and tile.letter.clear)


def _is_plain(row: Sequence[Tile]) -> bool:
    """Whether enough of it is letters to show a game, since some word fits any row of blots."""
    blots = sum(tile.whole and not _is_legible(tile) for tile in row)
    return sum(map(_is_legible, row)) >= 2 + 2 * blots


def _options(tiles: Sequence[Tile], marks: dict[Tint, str], lexicon: Lexicon) -> list[_Option]:
    """What one row could be, the likeliest first."""
    letters = [_letter_costs(tile) for tile in tiles]
    pattern = "".join(f"[{''.join(costs)}]" for costs in letters)
    as_seen = "".join(min(costs, key=costs.__getitem__) for costs in letters)
    words = {as_seen: _NO_WORD} | {
        word: _UNFAMILIAR * (1 - lexicon.weights.get(word, 0) / FULL_WEIGHT)
        for word in filter(re.compile(pattern).match, lexicon.index.words)
    }
    for word in words:
        words[word] += sum(costs[letter] for costs, letter in zip(letters, word, strict=True))
    colours = [_colour_costs(tile, marks) for tile in tiles]
    colourings = {
        "".join(colouring): sum(c[mark] for c, mark in zip(colours, colouring, strict=True))
        for colouring in product(*colours)
    }
    return sorted(
        _Option(words[word] + colourings[colouring], Row(word, colouring))
        for word in sorted(words, key=words.__getitem__)[:_KEPT]
        for colouring in sorted(colourings, key=colourings.__getitem__)[:_KEPT]
    )[: 4 * _KEPT]


def _letter_costs(tile: Tile) -> dict[str, float]:
    if not (letter := tile.letter):
        return dict.fromkeys("abcdefghijklmnopqrstuvwxyz", 0)
    if letter.clear and tile.whole:
        return {each: letter.costs[each] for each in letter.near(_NO_WORD)}
    trust = 0.3 if letter.clear else 0.01
    return {each: trust * letter.costs[each] for each in letter.near(UNLIKE)}


def _colour_costs(tile: Tile, marks: dict[Tint, str]) -> dict[str, float]:
    if not tile.paint:
        return {mark: _UNFAMILIAR * place for place, mark in enumerate(COLOURS)}
    others = {} if tile.paint.sure and tile.whole else dict.fromkeys(COLOURS, _OTHER_COLOUR)
    return others | {marks[tile.paint.tint]: 0}


def _best_together(options: Sequence[list[_Option]], lexicon: Lexicon) -> tuple[list[Row], bool]:
    """The likeliest rows that one answer fits, and True; or failing that, the rows as they look."""
    ways: list[tuple[float, list[Row], int]] = [(0, [], lexicon.index.everything)]
    for choices in options:
        fitting = [(cost, row, lexicon.index.fitting(row)) for cost, row in choices]
        ways = sorted(
            (so_far + cost, [*rows, row], both)
            for so_far, rows, answers in ways
            for cost, row, fit in fitting
            if (both := answers & fit)
        )[:_KEPT]
    if ways and ways[0][0] < sum(choices[0].cost for choices in options) + _NO_ANSWER:
        return ways[0][1], True
    return [choices[0].row for choices in options], False


def _answers(rows: Sequence[Row], lexicon: Lexicon) -> int:
    answers = lexicon.index.everything
    for row in rows:
        answers &= lexicon.index.fitting(row)
    return answers


def _rivals(
    row: Row, options: Sequence[_Option], others: Sequence[Row], lexicon: Lexicon
) -> list[_Option]:
    answers = _answers(others, lexicon)
    words = (o for o in options if o.row != row and o.row.word in lexicon.numbers)
    return [option for option in words if answers & lexicon.index.fitting(option.row)]


def _fault(row: Row, tiles: Sequence[Tile], lexicon: Lexicon) -> str | None:
    unclear = [
        ORDINALS[place]
        for place, tile in enumerate(tiles)
        if not (tile.whole and _is_legible(tile) and tile.paint and tile.paint.sure)
    ]
    if unclear:
        tiles_are = "tile is" if len(unclear) == 1 else "tiles are"
        return f"the {listed(unclear)} {tiles_are} covered or unclear"
    if row.word not in lexicon.numbers:
        return f"{row.word.upper()} is not an accepted word"
    seen = zip(tiles, row.word, strict=True)
    if any(tile.letter and letter not in tile.letter.near(_CLOSE) for tile, letter in seen):
        return "a letter is unclear"
    return None


def _rivalry(row: Row, options: Sequence[_Option], rivals: Sequence[_Option]) -> str | None:
    cost = next(option.cost for option in options if option.row == row)
    if rivals and rivals[0].cost < cost + _CLOSE:
        return f"it could also be {rivals[0].row.word.upper()}"
    return None


def _typed(row: Row) -> str:
    return f"{row.word}:{row.marks}"
