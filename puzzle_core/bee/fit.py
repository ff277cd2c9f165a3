"""Makes the chances of the unfound words fit the official Hints."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from ..base.text import counted
from .counting import Group, revise
from .hints import Cell, Hints
from .hive import SIZE, is_pangram, is_perfect

_UNKNOWN_CHANCE = 0.002  # that a given start and length holds a word that the dictionary lacks
_UNKNOWN_COPIES = 4
_DOUBT = 1e-7


class _Count(NamedTuple):
    """One kind of figure in the Hints."""

    key: Callable[[str], Any]  # the figure that a word falls under, or None
    stated: Mapping[Any, int]
    name: Callable[[Any], str]


def cell_of(word: str) -> Cell:
    return word[0], len(word)


def fit_to_hints(
    chances: Mapping[str, float], found: Collection[str], hints: Hints
) -> tuple[dict[str, float], list[str]]:
    """The unfound words' new chances, and notes on whatever cannot be made to fit."""
    counts, notes = _counts(hints), []
    left = []
    for count in counts:
        taken = Counter(key for word in found if (key := count.key(word)) is not None)
        for key, extra in (taken - Counter(count.stated)).items():
            name = count.name(key)
            notes.append(f"You have {counted(extra, 'word')} more than the Hints list for {name}.")
        left.append(Counter(count.stated) - taken)

    def has_room(word: str) -> bool:
        keys = (count.key(word) for count in counts)
        return all(key is None or room[key] for key, room in zip(keys, left, strict=True))

    unfound = [word for word in chances if word not in found]
    words = list(filter(has_room, unfound))
    unknown = list(filter(has_room, _unknown_words(hints)))
    priors = [min(1 - _DOUBT, chances[word]) for word in words] + [_UNKNOWN_CHANCE] * len(unknown)
    groups = []
    for count, room in zip(counts, left, strict=True):
        members = defaultdict(list)
        for number, word in enumerate(words + unknown):
            members[count.key(word)].append(number)
        for key, size in room.items():
            if sum(number < len(words) for number in members[key]) < size:
                notes.append(f"The dictionary lacks a word for {count.name(key)}.")
            groups.append(Group(members[key], min(size, len(members[key]))))
    revised = revise(priors, groups)
    missing = Counter[Cell]()
    for word, chance in zip(unknown, revised[len(words) :], strict=True):
        missing[cell_of(word)] += round(100 * chance)
    for name in [_cell_name(cell) for cell, percent in missing.items() if percent >= 50]:
        if hints.grid and not any(name in note for note in notes):
            notes.append(f"The dictionary probably lacks a word for {name}.")
    # Only the game can make a word certain.
    fitted = {word: min(1 - _DOUBT, chance) for word, chance in zip(words, revised, strict=False)}
    return dict.fromkeys(unfound, 0.0) | fitted, notes


def _counts(hints: Hints) -> list[_Count]:
    counts = []
    if hints.grid:
        counts.append(_Count(cell_of, hints.grid, _cell_name))
    if hints.pairs:
        counts.append(_Count(lambda word: word[:2], hints.pairs, lambda pair: f"{pair.upper()}-"))
    if not counts and hints.words:
        counts.append(_Count(lambda _: "the puzzle", {"the puzzle": hints.words}, str))
    if hints.pangrams is not None and hints.perfect:
        stated = {"perfect pangrams": hints.perfect, "pangrams": hints.pangrams - hints.perfect}
        counts.append(_Count(_kind_of_pangram, stated, str))
    elif hints.pangrams is not None:
        # Not every paste mentions its perfect pangrams, so silence is not taken for none.
        stated = {"pangrams": hints.pangrams}
        counts.append(_Count(lambda word: "pangrams" if is_pangram(word) else None, stated, str))
    return counts


def _kind_of_pangram(word: str) -> str | None:
    return "perfect pangrams" if is_perfect(word) else "pangrams" if is_pangram(word) else None


def _unknown_words(hints: Hints) -> list[str]:
    """Stand-ins with the right start and length, which soak up counts that no real word meets."""
    shapes = [
        (pair, length, min(count, hints.pairs.get(pair, count)))
        for (letter, length), count in hints.grid.items()
        for pair in [pair for pair in hints.pairs if pair[0] == letter] or [letter]
    ] or [(pair, SIZE, count) for pair, count in hints.pairs.items()]
    words = []
    for start, length, count in shapes:
        words += [start.ljust(length, "?")] * min(count, _UNKNOWN_COPIES)
        if length >= SIZE:
            words.append((start + "1234567"[: SIZE - len(set(start))]).ljust(length, "1")[:length])
    return words


def _cell_name(cell: Cell) -> str:
    return f"{cell[0].upper()} with {cell[1]} letters"
