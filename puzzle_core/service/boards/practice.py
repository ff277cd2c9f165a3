"""Games whose answers the page holds: how they begin, their rules, and their coach."""

from typing import NamedTuple

from ...base.errors import InputError
from ...base.jobs import Job
from ...saved.games import WordleGame
from ...saved.veil import veil
from ...wordle.boards.coach.judgement import BoardsJudgement, judge
from ...wordle.coach.reasons.wording import risk
from ..wordle.practice.drawing import check_drawable, draw
from ..wordle.practice.games import TAKEN_BACK
from ..wordle.practice.origin import POSITION, WORD
from .game import BoardsGame


class BoardsRemark(NamedTuple):
    judged: BoardsJudgement
    score: str
    take_back: str  # the token to keep if it is taken back; empty if that is not offered


def start(game: BoardsGame, rows: int) -> WordleGame:
    """The first `rows` of this game, with the answers that they leave open drawn afresh."""
    position = game.position.before(rows)
    if not position.playable:
        raise InputError("There is no guess to make in that position.")
    # The board with the fewest words draws first, so that it is not left with none.
    drawn = {n: board.rows[-1].word for n, board in position.numbered if board.solved}
    for number, board in sorted(position.unsolved.items(), key=lambda pair: pair[1].remaining):
        check_drawable(board, drawn.values())
        if not (word := draw(game.alone.space, board, drawn.values())):
            raise InputError("That cannot be practised while today's Wordle is unsolved.")
        drawn[number] = word
    answers = [word for _, word in sorted(drawn.items())]
    replayed = position.before(0)
    for turn in position.turns:
        replayed = replayed.played(turn.word, answers)
    return WordleGame(
        tuple(turn.as_row() for turn in replayed.turns),
        hidden=veil(",".join(answers)),
        given=len(replayed.turns),
        origin=POSITION if rows else WORD,
        limit=game.entered.limit,
    )


def play(game: BoardsGame, text: str) -> str:
    """The marks of every board, with commas between."""
    answers, position = game.hidden_answers, game.position
    if not (answers and position.playable):
        raise InputError("This game is not being played here.")
    if len(text) < game.alone.length:
        raise InputError("Not enough letters.")
    word = game.alone.word(text)
    if objections := position.boards[0].objections(word):
        raise InputError(objections[0])
    return position.played(word, answers).turns[-1].as_row().marks


def remark(game: BoardsGame) -> Job[BoardsRemark]:
    """On the person's last guess."""
    position = game.position
    if len(position.turns) <= game.entered.given or not position.before(-1).playable:
        raise InputError("There is no guess to judge here.")
    word = position.turns[-1].word
    judged = yield from judge(game.everyday_engine, position.before(-1), word)
    score = " · ".join(filter(None, (f"Skill {judged.grade.skill}", risk(judged.grade))))
    return BoardsRemark(
        judged, score, TAKEN_BACK + word if judged.poor and position.playable else ""
    )
