"""A Bee as the page shows it."""

from typing import NamedTuple

from ...base.dates import spoken
from ...base.text import counted, listed, percent
from ...bee.coach.route import GOALS, GoalRoute, describe_goal
from ...bee.game.listing import TIERS, list_words
from ...bee.game.opened import CLUE_LIST
from ...bee.game.progress import Standing, caveats, describe_progress, doubt_letters
from ...bee.game.puzzle import Puzzle
from ...bee.game.vetting import DoubtedWord
from ...bee.hive import Hive, is_pangram, points
from ...saved.games import BeeGame
from ...saved.ids import GameId
from ...words.definitions import senses
from ..workspace import Workspace
from .game import assemble, on_record

_SENSES_SHOWN = 3
_GOES_UNSAID = 0.9  # a higher chance would only clutter the list


class WordChip(NamedTuple):
    word: str
    pangram: bool
    note: str = ""  # its chance where that is in doubt, or its relative


class WordGroup(NamedTuple):
    name: str
    title: str
    words: list[WordChip]


class BeeScreen(NamedTuple):
    letters: str  # the centre first
    goal: GoalRoute
    goals: list[str]
    outlook: str
    share: str | None  # once the goal is reached
    totals: str
    progress: Standing
    finished: bool
    groups: list[WordGroup]  # of unfound words: none unless answers were asked for
    found: list[WordChip]
    doubts: list[DoubtedWord]
    unfit: list[str]
    sought: int
    pangram_left: bool  # there is a hint to give for one
    pangram_note: str | None
    kin: str | None
    met_before: str | None
    official: bool  # the whole list of answers is known
    hints_problem: str | None
    notes: list[str]
    source: str


class WordDetails(NamedTuple):
    word: str
    facts: str
    senses: list[str]
    reason: str


def screen(
    space: Workspace, game_id: GameId, game: BeeGame, order: str, answers: bool
) -> BeeScreen:
    puzzle, hints_problem = assemble(space, game_id, game)
    progress, official = describe_progress(puzzle), puzzle.evidence.official
    goal = describe_goal(puzzle)
    figures = ", ".join(map(counted, progress.totals, ("word", "point", "pangram")))
    unsure_of_pangrams = puzzle.hints.pangrams is None and progress.found.pangrams
    notes = filter(None, [*puzzle.notes, puzzle.genius_fault])
    return BeeScreen(
        letters=puzzle.hive.letters,
        goal=goal,
        goals=GOALS,
        outlook=doubt_letters(puzzle) or goal.message,
        share=_share(puzzle, progress, answers) if goal.reached and game_id.own else None,
        totals=f"{'Official' if progress.exact else 'Estimated'}: {figures}.",
        progress=progress,
        finished=progress.sure and progress.rank == "Queen Bee",
        groups=_groups(puzzle, order) if answers else [],
        found=[WordChip(word, is_pangram(word)) for word in sorted(puzzle.found)],
        doubts=puzzle.doubts,
        unfit=sorted(puzzle.unfit),
        sought=len(puzzle.sought),
        pangram_left=_pangram_left(puzzle, progress),
        pangram_note="There may be another pangram." if unsure_of_pangrams else None,
        kin=_describe_kin(puzzle),
        met_before=describe_met_before(puzzle),
        official=official is not None and not official.partial,
        hints_problem=hints_problem,
        notes=[*_other_letters(space, game_id, puzzle.hive), *notes, *caveats(puzzle)],
        source=space.describe_history("bee", game_id.date),
    )


def describe_met_before(puzzle: Puzzle) -> str | None:
    count = len(puzzle.met_before)
    return f"You have found {count} of today's words on other days." if count else None


def word_details(space: Workspace, game_id: GameId, game: BeeGame, word: str) -> WordDetails:
    puzzle = assemble(space, game_id, game).puzzle
    rating = puzzle.ratings.get(word)
    facts = ["Pangram"] * is_pangram(word) + [counted(points(word), "point")]
    if rating and 0 < rating.chance < 1 and word not in puzzle.rejected:
        facts.append(f"{percent(rating.chance)} chance")
    doubted = next((doubt.reason for doubt in puzzle.doubts if doubt.word == word), None)
    fault = puzzle.hive.why_not(word) or doubted
    return WordDetails(
        word=word,
        facts="It does not score" if fault else " · ".join(facts),
        senses=senses(word)[:_SENSES_SHOWN],
        reason=fault or (rating.reason if rating else ""),
    )


def _describe_kin(puzzle: Puzzle) -> str | None:
    count = sum(map(bool, map(puzzle.kin, puzzle.sought)))
    amount = f"{'' if puzzle.hints.pairs else 'About '}{count} of the words left"
    return f"{amount} {'is' if count == 1 else 'are'} kin to yours." if count else None


def _share(puzzle: Puzzle, progress: Standing, answers: bool) -> str:
    """It gives no word, letter or total away."""
    opened = puzzle.evidence.opened
    hints = len(opened) - (CLUE_LIST in opened)
    helps = [counted(hints, "hint")] * bool(hints) + ["the list of clues"] * (CLUE_LIST in opened)
    helps += ["the Times' Hints"] * bool(puzzle.evidence.hints.words)
    helps += ["the answers in view"] * answers
    rank = progress.rank if progress.sure else puzzle.evidence.goal
    day = spoken(puzzle.evidence.date)
    return f"Spelling Bee, {day}\n🐝 {rank}, with {listed(helps or ['no hints'])}"


def _pangram_left(puzzle: Puzzle, progress: Standing) -> bool:
    """Until the Hints count them, even an unlikely one is worth a hint."""
    if puzzle.hints.pangrams is not None:
        return progress.left.pangrams > 0
    return any(map(is_pangram, puzzle.hintable))


def _groups(puzzle: Puzzle, order: str) -> list[WordGroup]:
    """Pangrams lead each group. Every puzzle has one, so the likeliest always heads the first."""
    entries = list_words(puzzle, puzzle.candidates, order)
    lacking = not any(map(is_pangram, puzzle.expected))
    hope = next(filter(is_pangram, puzzle.hintable), None) if lacking else None
    chips: dict[str, list[WordChip]] = {name: [] for name in TIERS}
    for entry in sorted(entries, key=lambda entry: not entry.pangram):
        chance = percent(entry.chance) if entry.chance < _GOES_UNSAID else ""
        chip = WordChip(entry.word, entry.pangram, chance)
        chips["likely" if entry.word == hope else entry.tier].append(chip)
    official = puzzle.evidence.official
    titles = TIERS | ({"likely": "Answers"} if official and not official.partial else {})
    groups = [WordGroup(name, titles[name], words) for name, words in chips.items()]
    out = sorted(puzzle.ratings.keys() - {*puzzle.candidates, *puzzle.found, *puzzle.rejected})
    for name, words in {"rejected": sorted(puzzle.rejected), "ruled out": out}.items():
        groups.append(
            WordGroup(name, name.capitalize(), [WordChip(w, is_pangram(w)) for w in words])
        )
    return [group for group in groups if group.words]


def _other_letters(space: Workspace, game_id: GameId, hive: Hive) -> list[str]:
    hives = [Hive.of(puzzle.letters) for puzzle in on_record(space, game_id.date)]
    differs = game_id.daily and hives and hive not in hives
    return [f"The history has other letters for this day: {hives[-1]}."] if differs else []
