"""Past puzzles of both games, and a person's verdicts."""

from dataclasses import dataclass, field

from ..base.skipped import Skipped
from ..bee.past import PastHive, Verdict
from ..wordle.past import PastAnswer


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
