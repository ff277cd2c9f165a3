"""One puzzle as it stands: its words, rated by all that is known."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..base.plain import Json
from ..base.text import percent
from .archive import Archive
from .fit import fit_to_hints
from .hints import Hints
from .hive import Hive, is_pangram, points
from .likelihood import LIKELY, Rating, rate_words, tier
from .past import Verdict

ORDERS = {
    "chance": lambda entry: -round(entry["chance"], 3),
    "letter": lambda entry: entry["word"],
    "length": lambda entry: -len(entry["word"]),
    "points": lambda entry: -entry["points"],
}
_TIERS = ("likely", "possible", "long shot")


@dataclass(frozen=True)
class Puzzle:
    hive: Hive
    ratings: dict[str, Rating]
    found: list[str]
    hints: Hints
    notes: list[str]

    @property
    def unfound(self) -> list[str]:
        """Likeliest first."""
        words = sorted(self.ratings.keys() - set(self.found))
        return sorted(words, key=lambda word: -self.ratings[word].chance)

    @property
    def expected(self) -> list[str]:
        """The best guess at the official answers."""
        return [word for word, rating in self.ratings.items() if rating.chance >= LIKELY]

    def entries(self, words: Iterable[str], order: str) -> list[Json]:
        """Likely words first, then possible ones, then long shots; each kind in `order`."""
        entries = sorted(map(self._entry, sorted(words)), key=ORDERS[order])
        return sorted(entries, key=lambda entry: _TIERS.index(entry["tier"]))

    def _entry(self, word: str) -> Json:
        chance, reason = self.ratings[word]
        return {
            "word": word,
            "points": points(word),
            "pangram": is_pangram(word),
            "chance": chance,
            "tier": tier(chance),
            "found": word in self.found,
            "reason": reason,
        }


def work_out(
    hive: Hive,
    archive: Archive,
    verdicts: Iterable[Verdict] = (),
    found: Iterable[str] = (),
    hints: Hints | None = None,
) -> Puzzle:
    ratings, notes = rate_words(hive, archive, verdicts), list[str]()
    found = list(dict.fromkeys(filter(hive.fits, found)))
    if hints:
        hints.check_against(hive)
        chances = {word: rating.chance for word, rating in ratings.items()}
        revised, notes = fit_to_hints(chances, set(found), hints)
        ratings |= {word: _revised(ratings[word], chance) for word, chance in revised.items()}
    ratings |= dict.fromkeys(found, Rating(1.0, "You found it."))
    return Puzzle(hive, ratings, found, hints or Hints(), notes)


def _revised(rating: Rating, chance: float) -> Rating:
    if not chance:
        return Rating(chance, f"{rating.reason} The Hints leave no room for it.")
    if abs(chance - rating.chance) < 0.05:
        return Rating(chance, rating.reason)
    return Rating(chance, f"{rating.reason} Before the Hints it was {percent(rating.chance)}.")
