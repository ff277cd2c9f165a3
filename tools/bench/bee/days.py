"""The Bee from day to day: pastes of yesterday's answers, and a long journal."""

import time
from collections.abc import Callable, Sequence

from puzzle_core.base.dates import days_after
from puzzle_core.bee.archive import Archive
from puzzle_core.bee.hive import Hive, is_pangram
from puzzle_core.bee.likelihood import LIKELY, rate_words
from puzzle_core.bee.official.hints import write_hints
from puzzle_core.bee.official.vacancies import hints_of
from puzzle_core.bee.past import PastHive
from puzzle_core.saved.games import BeeGame
from puzzle_core.saved.ids import GameId
from puzzle_core.saved.past import History
from puzzle_core.saved.records import Saved
from puzzle_core.service.bee.answers import learn_paste
from puzzle_core.service.bee.game import Game
from puzzle_core.service.bee.screen import solve
from puzzle_core.service.workspace import Workspace

from ..report import line

_PASTES: dict[str, Callable[[list[str], int], list[str]]] = {
    "whole": lambda words, _: words,
    "a tenth cut from the middle": lambda words, tenth: (
        words[: (len(words) - tenth) // 2] + words[(len(words) + tenth) // 2 :]
    ),
}
_TEN_YEARS = 3_653


def run(puzzles: Sequence[PastHive], history: Sequence[PastHive]) -> None:
    earlier = [puzzle for puzzle in history if puzzle.date < min(puzzles).date]
    for setting, known in {"No history": [], "History": earlier}.items():
        for name, cut in _PASTES.items():
            _pastes(f"{setting}, {name}", puzzles, known, cut)
    _journal(puzzles)


def _pastes(
    name: str,
    puzzles: Sequence[PastHive],
    history: list[PastHive],
    cut: Callable[[list[str], int], list[str]],
) -> None:
    """Each list is taught with no count, and then its hive is rated as on a later day."""
    space, before = Workspace(history=History(bee=history)), Archive(history)
    lost = kept = false = removed = named = 0
    for puzzle in puzzles:
        # The game's order.
        answers = sorted(puzzle.answers.split(), key=lambda word: (not is_pangram(word), word))
        pasted, hive = cut(answers, round(len(answers) / 10)), Hive.of(puzzle.letters)
        lesson = learn_paste(space, " ".join(pasted), puzzle.date, puzzle.letters)
        was, now = (_likely(hive, each) for each in (before, Archive([*history, lesson.puzzle])))
        missing = was.intersection(answers).difference(pasted)
        lost, kept = lost + len(missing), kept + len(missing & now)
        false += len(was.difference(answers))
        removed += len(was.difference(answers) - now)
        named += "It has nothing" in (lesson.note or "")
    still = f"cut Likely words still Likely: {kept / lost:.1%} of {lost:,}; " if lost else ""
    gone = f"false Likely words removed: {removed / false:.1%} of {false:,}"
    line(name, f"{still}{gone}; a gap is named in {named} of {len(puzzles)}")


def _likely(hive: Hive, archive: Archive) -> set[str]:
    return {word for word, rating in rate_words(hive, archive).items() if rating.chance >= LIKELY}


def _journal(puzzles: Sequence[PastHive]) -> None:
    games = [
        BeeGame(p.letters, "", tuple(p.answers.split()), write_hints(hints_of(p.answers.split())))
        for p in puzzles
    ]
    date, times = max(puzzles).date, []
    for days in (1, _TEN_YEARS):
        journal = {days_after(date, -1 - day): games[day % len(games)] for day in range(days)}
        space, start = Workspace(Saved(bee=journal)), time.process_time()
        for puzzle in puzzles[:40]:
            solve(Game(space, GameId(date), BeeGame(puzzle.letters)), "letter", True)
        times.append(1000 * (time.process_time() - start) / len(puzzles[:40]))
    line(
        "A new hive's screen",
        f"{times[0]:.0f} ms with a day's journal, {times[1]:.0f} with ten years'",
    )
