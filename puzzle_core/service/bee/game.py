"""Puts a Spelling Bee together, for the page, the command line and `solve_bee` alike."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from ...base.errors import InputError
from ...bee.archive import Archive
from ...bee.dictionary import chance_of
from ...bee.game.opened import Opened
from ...bee.game.puzzle import Evidence, Puzzle, work_out
from ...bee.game.vetting import marks_for, vet
from ...bee.hive import Hive, parse_hive
from ...bee.likelihood import known_words
from ...bee.official.hints import Hints, parse_hints
from ...bee.official.wholeness import checked
from ...bee.past import PastHive, Verdict
from ...saved.games import BeeGame
from ...saved.ids import GameId
from ...words.vetted import slurs
from ..workspace import Workspace


class Assembled(NamedTuple):
    puzzle: Puzzle
    hints_problem: str | None  # Hints that cannot be used are left out, and the words still show


def assemble(space: Workspace, game_id: GameId, game: BeeGame, look_up: bool = True) -> Assembled:
    """With `look_up`, a past day's official answers are used, if the history holds them."""

    def compute() -> Assembled:
        hive = hive_of(space, game_id, game)
        hints, problem = usable_hints(game.hints, hive)
        official = _official(space, game_id.date, hive) if look_up else None
        official = official and checked(official, hints, game.genius)
        earlier = archive_of(space).before(game_id.date)
        evidence = Evidence(
            game_id.date,
            earlier,
            space.verdicts(),
            (),
            hints,
            official,
            Opened(game.opened),
            game.genius,
            goal,
        )
        if not official or official.partial:
            found = _found_elsewhere(space, game_id, set(known_words(hive, earlier)))
            evidence = replace(evidence, found_elsewhere=list(found))
        puzzle = work_out(hive, evidence, game.found)
        return Assembled(puzzle, problem)

    goal = str(space.saved.settings.get("goal", Evidence.goal))
    known = (archive_of(space), space.verdicts(), space.saved.bee, space.today("bee"), goal)
    return space.derive("bee puzzle", (game_id, game, look_up, known), compute)


def archive_of(space: Workspace) -> Archive:
    hives, saved = space.past_hives(), space.saved

    def check() -> dict[PastHive, PastHive]:
        return {p: checked_by_game(space, p) for p in saved.taught.values() if p.partial}

    lists = space.derive("checked lists", (saved.taught, saved.bee), check)
    return space.derive(
        "bee archive", (hives, lists), lambda: Archive(lists.get(p, p) for p in hives)
    )


def checked_by_game(space: Workspace, puzzle: PastHive) -> PastHive:
    """The person's game of that day may hold the Hints, or the points for Genius."""
    game = space.saved.bee.get(puzzle.date)
    return _checked(puzzle, game._replace(found=(), opened=())) if game else puzzle


@lru_cache(maxsize=4096)
def _checked(puzzle: PastHive, game: BeeGame) -> PastHive:
    hive = Hive.of(puzzle.letters)
    genius = game.genius if _typed_hive(game) == hive else 0
    return checked(puzzle, usable_hints(game.hints, hive)[0], genius)


def on_record(space: Workspace, date: str) -> list[PastHive]:
    """The Bee that is live is never history, whatever a file says."""
    return archive_of(space).on(date) if date < space.today("bee") else []


def hive_of(space: Workspace, game_id: GameId, game: BeeGame) -> Hive:
    """From the letters typed, or else the Hints, or else the history of that day."""
    if game.letters.strip():
        return parse_hive(game.letters, game.centre)
    if game.hints.strip():
        if hive := parse_hints(game.hints).hive:
            return hive
        if not on_record(space, game_id.date):
            raise InputError("These Hints do not include the seven letters. Give them too.")
    known = on_record(space, game_id.date)
    return Hive.of(known[-1].letters) if known else parse_hive("")


def has_hive(space: Workspace, game_id: GameId, game: BeeGame) -> bool:
    with suppress(InputError):
        return bool(hive_of(space, game_id, game))
    return False


@lru_cache(maxsize=512)
def usable_hints(text: str, hive: Hive) -> tuple[Hints, str | None]:
    """Empty Hints and the reason, if these cannot be read or are for another hive."""
    try:
        hints = parse_hints(text) if text.strip() else Hints()
        hints.check_against(hive)
    except InputError as problem:
        return Hints(), str(problem)
    return hints, None


def scoring_words(space: Workspace, date: str, game: BeeGame) -> set[str]:
    """What `assemble` would find to score, but quickly enough for years of games."""
    if not (hive := _typed_hive(game)):
        return set()
    official, held = _official(space, date, hive), space.saved.verdicts
    fitting = list(filter(hive.fits, game.found))
    if official and not official.partial:
        return set(official.answers.split()).intersection(fitting)
    verdicts, earlier = [held[w] for w in fitting if w in held], archive_of(space).before(date)
    chances = {word: chance for word in fitting if (chance := chance_of(word))}
    others = (word for word in fitting if word not in chances)
    chances |= {w: 0.0 for w in others if w in held or w in slurs() or earlier.has_accepted(w)}
    hints = usable_hints(game.hints, hive)[0]
    doubts = vet(fitting, chances, hints, marks_for(date, verdicts), official)
    return set(fitting) - {doubt.word for doubt in doubts}


def _typed_hive(game: BeeGame) -> Hive | None:
    with suppress(InputError):
        return parse_hive(game.letters, game.centre)
    return None


def _official(space: Workspace, date: str, hive: Hive) -> PastHive | None:
    return next((past for past in on_record(space, date) if Hive.of(past.letters) == hive), None)


def _found_elsewhere(space: Workspace, game_id: GameId, words: set[str]) -> Iterator[Verdict]:
    """The last time that each of `words` scored in another of the person's own games."""
    games, own = space.saved.bee, str(game_id)
    for key in sorted(games, reverse=True):
        game = games[key]
        if key == own or words.isdisjoint(game.found) or not (other := GameId.parse(key)).own:
            continue
        for word in sorted(words.intersection(game.found, scoring_words(space, other.date, game))):
            words.remove(word)
            yield Verdict(other.date, word, True)
