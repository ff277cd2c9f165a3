"""The ways to begin practice. A friend's link is made in challenge.py."""

from collections.abc import Iterable
from typing import NamedTuple

from ....base.dates import parse_date, spoken
from ....base.errors import InputError
from ....saved.games import WordleGame
from ....saved.ids import STANDARD, GameId
from ....saved.veil import veil
from ....wordle.lexicon import level_lexicon, standard_lexicon
from ....wordle.position import Position
from ....wordle.rules import Rules
from ...workspace import Workspace
from ..game import Game
from ..grading import graded_position
from .drawing import check_drawable, draw, todays_answers
from .games import Unfinished, is_worth_keeping, position_id, practice_games, unfinished
from .origin import DAY, HABIT, POSITION, WORD, Origin

POSITIONS_OF_A_HABIT = 5


class PracticeStart(NamedTuple):
    words: str
    records: list[WordleGame]  # the first is opened
    spent: list[str]  # the ids of earlier practice, which makes way


class PracticeOffer(NamedTuple):
    unfinished: list[Unfinished]
    first_day: str  # of the history; empty if there is none
    last_day: str


def offer(space: Workspace) -> PracticeOffer:
    days = _past_days(space)
    return PracticeOffer(unfinished(space), min(days, default=""), max(days, default=""))


def random_word(space: Workspace, hard: bool) -> PracticeStart:
    answer = draw(space, Position(level_lexicon(), Rules()))
    if not answer:
        raise InputError("Today's rows allow every word. Finish that game first.")
    return _start(space, STANDARD, [WordleGame(hard=hard, hidden=veil(answer), origin=WORD)])


def past_day(space: Workspace, text: str, hard: bool) -> PracticeStart:
    date = parse_date(text)
    if date >= space.today("wordle"):
        raise InputError("Practice is never today's puzzle, or a later one. Pick an earlier day.")
    answer = _past_days(space).get(date)
    if not answer:
        raise InputError(f"The history has no answer for {spoken(date)}. Pick another day.")
    # To give the cause would give today's answer to anyone who looks that day up.
    if answer in todays_answers(space):
        raise InputError(f"{spoken(date)} cannot be practised today. Pick another day.")
    record = WordleGame(hard=hard, hidden=veil(answer), origin=str(Origin(DAY, date)))
    return _start(space, STANDARD, [record])


def position_again(game: Game, rows: int) -> PracticeStart:
    """The first `rows` of a game, with an answer drawn afresh."""
    if record := _replay(game, rows, Origin(POSITION)):
        return _start(game.space, game.id.words, [record])
    check_drawable(graded_position(game).before(rows))
    if game.id.date >= game.space.today("wordle"):
        raise InputError("Only today's answer is left there, so try that position tomorrow.")
    raise InputError("That position cannot be practised today.")


def habit_positions(
    space: Workspace, habit: str, spots: Iterable[tuple[str, int]]
) -> PracticeStart:
    """`spots` are days and rows, costliest first. Mastered ones return once no other is left."""
    fresh: dict[str, WordleGame] = {}
    mastered: dict[str, WordleGame] = {}
    for date, rows in spots:
        game = Game(space, GameId(date), space.saved.wordle.get(date, WordleGame()), "practised")
        if len(game.position.rows) >= rows and (
            record := _replay(game, rows, Origin(HABIT, habit))
        ):
            key = position_id(record)
            (mastered if key in space.saved.mastered else fresh).setdefault(key, record)
        if len(fresh) == POSITIONS_OF_A_HABIT:
            break
    if not (fresh or mastered):
        raise InputError("No position of that habit can be practised today.")
    return _start(space, STANDARD, [*(fresh or mastered).values()][:POSITIONS_OF_A_HABIT])


def _replay(game: Game, rows: int, origin: Origin) -> WordleGame | None:
    position = graded_position(game).before(rows)
    if not position.playable:
        raise InputError("There is no guess to make in that position.")
    answer = draw(game.space, position)
    if not answer:
        return None
    given = position.rows
    return WordleGame(
        given, game.entered.hard, hidden=veil(answer), given=len(given), origin=str(origin)
    )


def _past_days(space: Workspace) -> dict[str, str]:
    today, words = space.today("wordle"), standard_lexicon().weights
    # What was published outranks what the person entered.
    answers = reversed(space.past_answers())
    return {a.date: a.word for a in answers if "" < a.date < today and a.word in words}


def _start(space: Workspace, words: str, records: list[WordleGame]) -> PracticeStart:
    games = practice_games(space).items()
    return PracticeStart(words, records, [key for key, old in games if not is_worth_keeping(old)])
