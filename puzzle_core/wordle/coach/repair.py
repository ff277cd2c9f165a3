"""When the marks leave nothing sensible: what conflicts, and the smallest changes that mend it."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from ...base.plain import Json
from ...base.text import counted, listed
from ..bits import WordSet
from ..facts import clues_of, why_impossible, with_yellows_first
from ..lexicon import FULL_WEIGHT
from ..position import Position
from ..rules import COLOURS, ORDINALS, Row, score

_OFFERED = 5
_OBSCURE = FULL_WEIGHT // 200
_LIKELY = FULL_WEIGHT // 2


class _Reading(NamedTuple):
    """Marks that a row could have had."""

    tiles_changed: int
    marks: str
    answers: WordSet


def diagnose(position: Position) -> tuple[str | None, list[Json]]:
    """The trouble with the marks in plain words, if any, and the repairs, likeliest first."""
    lexicon = position.lexicon
    if position.solved and (position.remaining or not _winner_is_listed(position)):
        return None, []
    if not position.remaining:
        return _conflict(position), _smallest_repairs(position)
    if all(w < _OBSCURE and word not in lexicon.played for word, w in position.candidates.items()):
        repairs = _repairs(position, _readings(position), 1, _LIKELY)
        if repairs:
            return "Only very obscure words fit. Could one tile be the wrong colour?", repairs
    return None, []


def _winner_is_listed(position: Position) -> bool:
    return all(row.word in position.lexicon.weights for row in position.rows if row.solved)


def _conflict(position: Position) -> str:
    rows = dict(enumerate(position.rows, 1))
    for number, row in rows.items():
        if reason := why_impossible(row):
            return f"No word could ever give the marks in row {number}: {reason}."
    for one, other in permutations(rows, 2):
        for ours in clues_of(rows[one]):
            for theirs in filter(ours.contradicts, clues_of(rows[other])):
                (first, said), (second, denied) = sorted([(one, ours), (other, theirs)])
                return f"Row {first} says {said}, but row {second} says {denied}."
    culprits = next(
        numbers
        for size in rows
        for numbers in combinations(rows, size)
        if not position.lexicon.fitting(rows[number] for number in numbers)
    )
    if len(culprits) == 1:
        return f"No word in the list fits row {culprits[0]}."
    return f"No word in the list fits rows {listed(map(str, culprits))} together."


def _smallest_repairs(position: Position) -> list[Json]:
    readings = _readings(position)
    # A yellow on the wrong copy of a letter is the same clue, so moving it counts as no change.
    repairs = _repairs(position, readings, 0)
    for tiles in range(1, len(position.rows) * position.lexicon.length + 1):
        if found := _repairs(position, readings, tiles):
            return (repairs + found)[:_OFFERED]
    return repairs


def _readings(position: Position) -> list[list[_Reading]]:
    lexicon, readings = position.lexicon, []
    for number, row in enumerate(position.rows, 1):
        meant, of_row = with_yellows_first(row), []
        for answers in lexicon.index.split(row.word, lexicon.answers & lexicon.offered):
            marks = score(row.word, lexicon.index.words[answers.bit_length() - 1])
            if number == len(position.rows) or row.solved or not Row(row.word, marks).solved:
                changed = min(len(_changes(given, marks)) for given in (row.marks, meant))
                of_row.append(_Reading(changed, marks, answers))
        readings.append(sorted(of_row))
    return readings


def _repairs(
    position: Position, readings: list[list[_Reading]], tiles: int, least_weight: int = 0
) -> list[Json]:
    lexicon, found = position.lexicon, []
    for marks, answers in _combinations(readings, tiles, lexicon.answers):
        weights = [lexicon.weights[word] for word in lexicon.index.words_in(answers)]
        if max(weights) >= least_weight:
            found.append((-sum(weights), marks, len(weights)))
    return [_describe(position.rows, marks, count) for _, marks, count in sorted(found)[:_OFFERED]]


def _combinations(
    readings: list[list[_Reading]], tiles: int, answers: WordSet
) -> Iterator[tuple[tuple[str, ...], WordSet]]:
    """Marks for every row that change exactly `tiles` tiles and leave some of `answers`."""
    if not readings:
        if tiles == 0:
            yield (), answers
        return
    for reading in readings[0]:
        if reading.tiles_changed > tiles:
            break
        if left := answers & reading.answers:
            for marks, fit in _combinations(readings[1:], tiles - reading.tiles_changed, left):
                yield (reading.marks, *marks), fit


def _describe(rows: Sequence[Row], marks: Sequence[str], remaining: int) -> Json:
    edits, phrases = [], []
    for number, (row, new) in enumerate(zip(rows, marks, strict=True), 1):
        if places := _changes(row.marks, new):
            edits.append({"row": number, "word": row.word, "marks": new})
            tiles = listed(f"{_tile_name(row.word, p)} {COLOURS[new[p]]}" for p in places)
            phrases.append(f"Row {number}: make {tiles}.")
    message = f"{' '.join(phrases)} That leaves {counted(remaining, 'word')}."
    return {**edits[0], "also": edits[1:], "remaining": remaining, "message": message}


def _tile_name(word: str, place: int) -> str:
    letter = word[place]
    if word.count(letter) == 1:
        return letter.upper()
    return f"the {ORDINALS[word.count(letter, 0, place)]} {letter.upper()}"


def _changes(given: str, marks: str) -> list[int]:
    return [place for place, mark in enumerate(marks) if mark != given[place]]
