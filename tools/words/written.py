"""The model-written clues in clues/*.txt, and the rules that every clue keeps."""

import re
from collections.abc import Iterator
from pathlib import Path

from puzzle_core.words.spoilers import spoilers
from puzzle_core.words.vetted import slurs

_HERE = Path(__file__).parent
VERBS = _HERE / "clues/verbs.txt"
FILES = sorted(set((_HERE / "clues").glob("*.txt")) - {VERBS})
LONGEST = 100  # characters
IRREGULAR = [
    line.split()
    for line in (_HERE / "irregular.txt").read_text("utf-8").splitlines()
    if not line.startswith("#")
]
_FAMILY = {form: family for family in IRREGULAR for form in family}


def entries(path: Path) -> Iterator[tuple[int, str, list[str]]]:
    """The line number, word and clues of each line: `word clue | another meaning`."""
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            word, _, clues = line.strip().partition(" ")
            yield number, word, [clue.strip() for clue in clues.split("|")]


def written_clues() -> dict[str, list[str]]:
    """Leaves out any clue that breaks a rule: check_clues lists those."""
    found = {
        word: [clue for clue in clues if not fault(word, clue)]
        for path in FILES
        for _, word, clues in entries(path)
    }
    return {word: clues for word, clues in found.items() if clues}


def verb_clues() -> dict[str, str]:
    """For the -ED and -ING forms of words whose own first clue is not a verb's."""
    return {word: clue for _, word, [clue] in entries(VERBS) if not fault(word, clue)}


def fault(word: str, clue: str) -> str | None:
    """Why this is no clue for the word."""
    tokens = re.findall("[a-z]+", clue.lower())
    if not re.fullmatch("[a-z]+", word):
        return "the word must be in lower-case letters"
    if not 3 <= len(clue) <= LONGEST:
        return f"the clue must have 3 to {LONGEST} characters"
    if re.search(r"_|…|\.\.|\t", clue):
        return "the clue has a blank, dots or a tab"
    if found_slurs := slurs().intersection([word, *tokens]):
        return f"{min(found_slurs)} is a slur"
    if found := spoilers(word, clue) or [t for t in tokens if t in _FAMILY.get(word, ())]:
        return f"“{found[0]}” gives it away"
    return None
