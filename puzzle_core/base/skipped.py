"""What a reader left out and why, so that it can tell the person."""

from collections import Counter
from dataclasses import dataclass, field

from .text import counted, quote


@dataclass
class Skipped:
    """A cause follows a count of entries: "3 entries with no real date"."""

    counts: Counter[str] = field(default_factory=Counter)
    examples: dict[str, str] = field(default_factory=dict)  # the first of each cause

    def __len__(self) -> int:
        return self.counts.total()

    def add(self, cause: str, example: str = "") -> None:
        self.counts[cause] += 1
        self.examples.setdefault(cause, example[:40].strip())

    def extend(self, other: "Skipped") -> None:
        self.counts.update(other.counts)
        self.examples = other.examples | self.examples

    def sentences(self) -> list[str]:
        return [
            f"Skipped {counted(count, 'entry', 'entries')} {cause}{self._example(cause)}."
            for cause, count in self.counts.most_common()
        ]

    def _example(self, cause: str) -> str:
        joiner = ":" if self.counts[cause] == 1 else ", such as"
        return f"{joiner} {quote(self.examples[cause])}" if self.examples[cause] else ""
