"""Reads the Times' Hints by meaning, since a paste may lose its layout or bring a whole page."""

import re
from collections import Counter
from dataclasses import dataclass, field

from ...base.errors import InputError
from ...base.tables import cells_of
from ...base.text import counted, listed, pasted
from ..hive import PANGRAM_BONUS, SHORTEST, SIZE, Hive, parse_hive, points_for_length

Cell = tuple[str, int]  # a first letter and a length

_MOST_WORDS = 500
_LONGEST = 30
_TOTALS = re.compile(
    r"WORDS\W{0,4}(?P<words>\d{1,4})\W{1,6}POINTS\W{0,4}(?P<points>\d,\d{3}|\d{1,5})\W{1,6}"
    r"PANGRAMS?\W{0,4}(?P<pangrams>\d{1,3})(?:\W{1,4}(?P<perfect>\d\d?) ?PERFECT\)?)?"
)
_PAIR = re.compile(r"(?<![A-Z])([A-Z]{2}) ?(?:-|:) ?(\d{1,3})(?!\d)")
# Its names, and the question mark that a file which is not Unicode has in its place.
_SIGMA = r"(?:TOT(?:ALS?)?|\bSUM)(?=\W|[A-Z]:|$)|(?<=[\t ,;])\?(?=\s*+[A-Z]:)|\?(?=:)"
_LOOKALIKES = str.maketrans(dict.fromkeys("–—−‐‑", "-") | {"∑": "Σ", "*": "", '"': " "})
_CELL = r"\d+|Σ|-"
_HEADING = re.compile(r"(?<!\d)\d\d?(?:[\t,;| ]+\d\d?){0,25}(?:[\t,;| ]+Σ:?)?[\t,;| ]*$")
_ROW = re.compile(r"[\t,;| ]*([A-ZΣ])(?::|(?![A-Z]))([-\d\t,;| ]*)")
_RULE = re.compile(r"(?=.*(?:--|[+=|]))[-+=|: ]*| *")  # under a heading; a dash alone is a zero


@dataclass
class Hints:
    """Whatever the paste held: any part may be missing."""

    hive: Hive | None = None
    words: int | None = None
    points: int | None = None
    pangrams: int | None = None
    perfect: int | None = None
    grid: Counter[Cell] = field(default_factory=Counter)
    pairs: Counter[str] = field(default_factory=Counter)

    def check_against(self, hive: Hive) -> None:
        if self.hive and self.hive != hive:
            raise InputError(f"These Hints are for another hive: {self.hive}, not {hive}.")
        used = {letter for letter, _ in self.grid}.union(*self.pairs)
        if strays := sorted(letter.upper() for letter in used - set(hive.letters)):
            raise InputError(f"These Hints are for another hive: they use {listed(strays)}.")


def parse_hints(text: str) -> Hints:
    text = pasted(text, "The Hints paste").upper().translate(_LOOKALIKES)
    text = re.sub(_SIGMA, "Σ", text)
    text = _with_zeros(re.sub(r"(?<=\d)\.0(?!\d)", "", text))
    hints, totals = Hints(), _TOTALS.search(text)
    before, after = (text[: totals.start()], text[totals.end() :]) if totals else (text, text)
    hints.hive = _find_hive(before, at_end=bool(totals))
    if totals:
        hints.words, hints.points = int(totals["words"]), int(totals["points"].replace(",", ""))
        hints.pangrams, hints.perfect = int(totals["pangrams"]), int(totals["perfect"] or 0)
    _read_grid(_PAIR.sub(" END ", after), hints)
    hints.pairs = _read_pairs(after)
    if not (totals or hints.grid or hints.pairs):
        raise InputError(
            "We can't find the Hints in that. Copy from the seven letters to the two-letter list."
        )
    _check_sums(hints)
    if hints.words is None:
        hints.words = hints.grid.total() or None
    if hints.hive:
        hints.check_against(hints.hive)
    return hints


def write_hints(hints: Hints) -> str:
    """The least text that `parse_hints` reads back as the same Hints. It is all ASCII."""
    lines = [" ".join(hints.hive.letters)] if hints.hive else []
    if hints.points is not None:
        perfect = f" ({hints.perfect} perfect)" if hints.perfect else ""
        lines.append(
            f"words {hints.words} points {hints.points} pangrams {hints.pangrams}{perfect}"
        )
    if lengths := sorted({length for _, length in hints.grid}):
        lines.append(" ".join([*map(str, lengths), "tot"]))
    for letter in sorted({letter for letter, _ in hints.grid}):
        cells = [hints.grid[letter, length] for length in lengths]
        lines.append(f"{letter}:{' '.join(map(str, [*cells, sum(cells)]))}")
    lines.append(" ".join(f"{pair}-{count}" for pair, count in sorted(hints.pairs.items())))
    return "\n".join(lines).strip().upper()


def _find_hive(text: str, at_end: bool) -> Hive | None:
    spaced = re.findall(r"(?<![A-Z'’])(?=((?:[A-Z][\s,;]{1,4}){6}[A-Z])(?![A-Z:]))", text)
    joined = re.findall(r"(?<![A-Z])([A-Z]{7})\W{0,20}$", text[-40:]) if at_end else []
    for letters in reversed(joined + spaced):
        if len(set(re.findall("[A-Z]", letters))) == SIZE:
            return parse_hive(letters)
    return None


def _read_pairs(text: str) -> Counter[str]:
    """The longest unbroken run of them, since the rest of a page can hold a stray look-alike."""
    runs: list[dict[str, int]] = []
    end = None
    for match in _PAIR.finditer(text):
        if end is None or re.search("[A-Z]{2}", text[end : match.start()]):
            runs.append({})
        runs[-1][match[1].lower()] = int(match[2])
        end = match.end()
    longest = max(runs, key=len, default={})
    return +Counter(longest if len(longest) > 1 else {})


def _read_grid(text: str, hints: Hints) -> None:
    # Each label (a word, a letter or Σ) with the numbers that follow it; a dash is zero.
    runs: list[tuple[str, list[int]]] = [("", [])]
    for token in re.findall(r"[A-Z]+|Σ|\d{1,6}|-", text):
        if token.isalpha():
            runs.append((token, []))
        else:
            runs[-1][1].append(0 if token == "-" else int(token))
    is_row = [len(label) == 1 and label != "Σ" and len(cells) > 1 for label, cells in runs]
    if True not in is_row:
        return
    first = is_row.index(True)
    has_sums = runs[first - 1][0] == "Σ"
    header = runs[first - 1 - has_sums][1]
    width = len(runs[first][1]) - has_sums
    if len(header) == width - 1 and hints.pangrams and hints.pangrams >= SHORTEST:
        # A lost line end glued "PANGRAMS: 1" to the first length.
        hints.pangrams, glued = divmod(hints.pangrams, 10)
        header = [glued, *header]
    lengths = header[-width:]
    if lengths != sorted(set(lengths) & set(range(SHORTEST, _LONGEST))) or len(lengths) < width:
        raise InputError("The grid's top line of word lengths is missing or damaged.")
    if not has_sums and SHORTEST <= [0, *header][-width - 1] < lengths[0]:
        raise InputError(f"These Hints don't add up: check row {runs[first][0]} of the grid.")
    for (label, cells), row in zip(runs[first:], is_row[first:], strict=True):
        if not row:
            if label == "Σ" and len(cells) >= width:
                _check_columns(hints.grid, dict(zip(lengths, cells, strict=False)))
            break
        if len(cells) < width + has_sums or (has_sums and sum(cells[:width]) != cells[width]):
            raise InputError(f"These Hints don't add up: check row {label} of the grid.")
        row_cells = zip(lengths, cells, strict=False)
        hints.grid.update({(label.lower(), length): count for length, count in row_cells if count})


def _check_columns(grid: Counter[Cell], sums: dict[int, int]) -> None:
    for length, stated in sums.items():
        found = sum(count for (_, column), count in grid.items() if column == length)
        _agree(f"the grid has {counted(found, 'word')} of {length} letters", found, stated)


def _check_sums(hints: Hints) -> None:
    grid, pairs = hints.grid, hints.pairs
    if max(grid.total(), pairs.total(), hints.words or 0) > _MOST_WORDS:
        raise InputError(f"These Hints don't add up: no puzzle has over {_MOST_WORDS} words.")
    if grid and hints.words is not None:
        _agree(f"the grid has {grid.total()} words", grid.total(), hints.words)
        scored = sum(points_for_length(length) * count for (_, length), count in grid.items())
        scored += PANGRAM_BONUS * (hints.pangrams or 0)
        _agree(f"the grid and pangrams make {scored} points", scored, hints.points)
    if grid and pairs:
        for letter in sorted({letter for letter, _ in grid} | {pair[0] for pair in pairs}):
            found = sum(count for pair, count in pairs.items() if pair[0] == letter)
            stated = sum(count for cell, count in grid.items() if cell[0] == letter)
            _agree(f"the two-letter list has {found} words for {letter.upper()}", found, stated)
    elif pairs and hints.words is not None:
        _agree(f"the two-letter list has {pairs.total()} words", pairs.total(), hints.words)


def _agree(claim: str, found: int, stated: int | None) -> None:
    if found != stated:
        raise InputError(f"These Hints don't add up: {claim}, but should have {stated}.")


def _with_zeros(text: str) -> str:
    """Fills a grid's empty cells, which only its layout shows. `text` is in capitals."""
    lines = re.sub(r"(?<![A-Z\n])(?=[A-ZΣ]:\t)|(?<=\d)(?=TWO.LETTER)", "\n", text).split("\n")
    columns: list[tuple[int, int]] = []
    sums = False
    for number, line in enumerate(lines):
        if _RULE.fullmatch(line):
            lines[number] = ""
        elif row := _ROW.fullmatch(line):
            cells = _cells(row, columns) if len(re.findall(_CELL, row[2])) < len(columns) else []
            if cells and (cells[-1] or not sums or not any(cells)):
                lines[number] = f"{row[1]}: {' '.join(cell or '-' for cell in cells)}"
        else:
            heading = _HEADING.search(line, max(len(line) - 300, 0))
            found = re.compile(_CELL).finditer(line, heading.start()) if heading else ()
            columns = [c.span() for c in found if not c[0].isdigit() or int(c[0]) >= SHORTEST]
            sums = bool(heading and "Σ" in heading[0])
    return "\n".join(lines)


def _cells(row: re.Match[str], columns: list[tuple[int, int]]) -> list[str]:
    """One for each column, or none if the layout does not show which is where."""
    if delimiter := next((mark for mark in "\t|;," if mark in row[2]), None):
        cells = cells_of(row[1] + row[2], delimiter)[1:]
        cells += [""] * (len(columns) - len(cells))
        return [] if any(cells[len(columns) :]) else cells[: len(columns)]
    found = list(re.compile(_CELL).finditer(row.string, row.start(2)))
    cells = [
        next((cell[0] for cell in found if cell.start() < end and start < cell.end()), "")
        for start, end in columns
    ]
    return cells if found and sum(map(bool, cells)) == len(found) else []
