"""Past puzzles of both games, and the lines of text that the page keeps them as."""

import re
from dataclasses import dataclass, field

from ..base.skipped import Skipped
from ..bee.past import PastHive, Verdict
from ..wordle.past import PastAnswer

_LINE = r"(?m)^(?:(\d{4}-\d\d-\d\d) )?(?:([a-z]{5})|([a-z])/([a-z]{6}): ([a-z ]+))$"


@dataclass
class History:
    wordle: list[PastAnswer] = field(default_factory=list)
    bee: list[PastHive] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)
    skipped: Skipped = field(default_factory=Skipped)
    notes: list[str] = field(default_factory=list)  # sentences on how its files were read
    exported: bool = False  # read from one of our own exports

    def __len__(self) -> int:
        return len(self.wordle) + len(self.bee) + len(self.verdicts)

    def extend(self, other: "History") -> None:
        self.wordle += other.wordle
        self.bee += other.bee
        self.verdicts += other.verdicts
        self.skipped.extend(other.skipped)
        self.notes += other.notes


def read_own_lines(text: str) -> History:
    """Every start reads these, so nothing is checked: `write_history` wrote them."""
    history = History()
    for date, word, centre, outer, answers in re.findall(_LINE, text):
        if word:
            history.wordle.append(PastAnswer(date, word))
        else:
            history.bee.append(PastHive(date, centre + outer, answers))
    return history


def write_history(history: History) -> dict[str, str]:
    """One puzzle a line, sorted. A partial list is left out, as its line would look whole."""
    hives = {
        (puzzle.date, puzzle.letters): puzzle.answers
        for puzzle in history.bee
        if not puzzle.partial
    }
    lines = {
        "wordle": [f"{answer.date} {answer.word}" for answer in sorted(set(history.wordle))],
        "bee": [f"{d} {c[0]}/{c[1:]}: {answers}" for (d, c), answers in sorted(hives.items())],
    }
    return {game: "".join(f"{line.strip()}\n" for line in lines[game]) for game in lines}
