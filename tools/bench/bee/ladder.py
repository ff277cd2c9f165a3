"""A player who has only the Bee's ladder, and the game's yes or no."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import mean, median
from typing import NamedTuple

from puzzle_core.bee.archive import Archive
from puzzle_core.bee.coach.cells import parse_cell
from puzzle_core.bee.coach.ladder import ladder_for
from puzzle_core.bee.game.puzzle import Evidence, work_out
from puzzle_core.bee.hive import Hive
from puzzle_core.bee.official.hints import Hints
from puzzle_core.bee.official.vacancies import hints_of
from puzzle_core.bee.past import PastHive, Verdict

from ..report import line

_LAST_HINT = 99


class Played(NamedTuple):
    queen_bee: bool
    rejections: int
    told_of_gap: bool
    only_crude_left: bool = False  # to which no hint leads


def play(hive: Hive, evidence: Evidence, answers: set[str]) -> Played:
    """Asks for any hint, climbs to the word, tries it, and reports what the game said."""
    found: list[str] = []
    rejected: list[Verdict] = []
    while len(found) < len(answers):
        puzzle = work_out(hive, replace(evidence, verdicts=rejected), found)
        if not puzzle.hints.grid and answers.difference(found) <= puzzle.unhinted:
            return Played(False, len(rejected), False, only_crude_left=True)
        ladder = ladder_for(puzzle, parse_cell("any"), step=_LAST_HINT)
        if not ladder.word or ladder.word in found:
            return Played(False, len(rejected), ladder.missing)
        if ladder.word in answers:
            found.append(ladder.word)
        else:
            rejected.append(Verdict(evidence.date, ladder.word, False))
    return Played(True, len(rejected), False)


def run(puzzles: Sequence[PastHive], history: Sequence[PastHive]) -> None:
    archives = {"No history": Archive(), "History": Archive(history).before(min(puzzles).date)}
    for name, archive in archives.items():
        for with_hints in (True, False):
            known, unknown = list[Played](), list[Played]()
            for puzzle in puzzles:
                hive, answers = Hive.of(puzzle.letters), set(puzzle.answers.split())
                evidence = Evidence(
                    puzzle.date, archive, hints=hints_of(answers) if with_hints else Hints()
                )
                we_know = answers <= work_out(hive, evidence).ratings.keys()
                (known if we_know else unknown).append(play(hive, evidence, answers))
            _report(f"Ladder: {name}{', Hints' * with_hints}", known, unknown)


def _report(name: str, known: list[Played], unknown: list[Played]) -> None:
    rejections = [game.rejections for game in known]
    line(
        name,
        f"Queen Bee on {sum(game.queen_bee for game in known)} of {len(known)} puzzles whose words "
        f"we know, and all but crude words on {sum(game.only_crude_left for game in known)}; "
        f"rejections: mean {mean(rejections):.1f}, median {median(rejections):.0f}, most "
        f"{max(rejections)}; a missing word is described on "
        f"{sum(game.told_of_gap for game in unknown)} of the other {len(unknown)}",
    )
