"""A game that is given whole, by the command line or a program, with nothing kept between calls."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ...base.dates import parse_date
from ...base.days import today
from ...base.jobs import Job, reporting
from ...base.plain import INLINE, OPTIONAL
from ...saved.games import WordleGame
from ...saved.ids import GameId
from ...saved.past import History
from ...saved.records import Saved, WordLists
from ...wordle.coach.advice import Comparison, advise, compare
from ...wordle.coach.board import Board, describe_board
from ...wordle.coach.browse import Candidate, find_candidates
from ...wordle.coach.check import check_word
from ...wordle.coach.hints.rungs import Rung
from ...wordle.coach.suggestion import Suggestion
from ...wordle.lexicon import check_length
from ...wordle.rules import DEFAULT_LENGTH
from ..workspace import Workspace
from .game import Game
from .hints import certain_answer, nudges_of, whole_ladder


@dataclass(frozen=True)
class Request:
    """What is wanted beyond the board. A hint or a check keeps the words and the advice out."""

    match: str = ""
    opener: str | None = None
    compare: str | None = None
    check: str | None = None
    nudges: Sequence[str] = ()
    ladder: bool = False
    nudge_word: int | None = None  # which word to give a clue to, counting from the likeliest
    certain: bool = False  # hints are about the answer that the history holds
    hints_only: bool = False

    def answer_in(self, game: Game) -> str | None:
        return certain_answer(game) if self.certain and game.position.playable else None


@dataclass(frozen=True)
class Solution:
    board: Board = field(metadata=INLINE)
    candidates: list[Candidate] | None = field(metadata=OPTIONAL)
    suggestions: list[Suggestion] | None = field(metadata=OPTIONAL)
    warning: str | None = field(metadata=OPTIONAL)
    check: str | None = field(metadata=OPTIONAL)
    nudges: dict[str, str] | None = field(metadata=OPTIONAL)
    ladder: list[Rung] | None = field(metadata=OPTIONAL)
    comparison: Comparison | None = field(metadata=OPTIONAL)


def given_game(
    entered: WordleGame,
    history: History,
    date: str | None,
    answers: Iterable[str],
    guesses: Iterable[str],
    length: int,
    everyday: bool | None,
) -> Game:
    check_length(length)
    game_id = GameId(parse_date(str(date)) if date else today("wordle"))
    own, lists = WordLists("", length, tuple(answers), tuple(guesses)), {}
    if own.answers or own.guesses:
        lists = {own.id: own}
        game_id = game_id._replace(words=own.id, copy="1")
    elif length != DEFAULT_LENGTH:
        game_id = game_id._replace(words=f"length{length}", copy="1")
    # Whoever names the words that may be played wants all of them.
    any_word = bool(own.guesses) if everyday is None else not everyday
    saved = Saved(settings={"anyWord": any_word, "pastAnswers": True}, lists=lists)
    return Game(Workspace(saved, history), game_id, entered)


def solve(game: Game, request: Request) -> Job[Solution]:
    position = game.position
    opener, own, checked = (
        "" if text is None else game.word(text)
        for text in (request.opener, request.compare, request.check)
    )
    if request.hints_only:
        own, checked = "", checked or own  # a comparison would name the best guess
    candidates = suggestions = warning = nudges = ladder = comparison = None
    if not (request.hints_only or request.nudges or request.ladder or checked):
        candidates = find_candidates(position, request.match)
        suggestions, warning = yield from reporting(advise(game.engine, position, opener), 0, 1)
    if request.nudges and position.playable:
        answer = request.answer_in(game)
        nudges = yield from nudges_of(game, answer, request.nudges, request.nudge_word)
    if request.ladder:
        answer, with_word = request.answer_in(game), not request.hints_only
        ladder = yield from whole_ladder(game, answer, request.nudge_word, with_word)
    if own and position.playable:
        comparison = yield from compare(game.engine, position, own)
    check = check_word(position, checked) if checked else None
    board = describe_board(position)
    return Solution(board, candidates, suggestions, warning, check, nudges, ladder, comparison)
