"""Wordle's verbs. `game` is the stored game, with its id.

Hints and reviews are imported when first asked for, since the page waits for this module to start.
"""

from typing import TYPE_CHECKING, NamedTuple

from ..base.jobs import Job
from ..base.plain import Json
from ..service.wordle import Game
from ..service.workspace import Workspace
from ..wordle.coach import advice, browse
from ..wordle.coach.board import Board, describe_board, hinted_summary
from ..wordle.coach.check import check_word
from ..wordle.coach.settled import Settled, settled_by
from ..wordle.lexicon import standard_lexicon
from ..wordle.notation import Paste, parse_paste
from .arguments import wordle_game

if TYPE_CHECKING:
    from ..service.wordle_hints import WordleHints
    from ..wordle.coach.review import Review


class Overview(NamedTuple):
    board: Board
    playable: bool
    hinted_summary: str
    source: str
    settled: list[Settled]  # for each row, and the next


class AcceptedWords(NamedTuple):
    alphabet: str
    words: str  # every accepted guess, with spaces between


def start(space: Workspace) -> bool:
    return bool(standard_lexicon().offered)


def board(space: Workspace, game: Json) -> Overview:
    opened = _game(space, game)
    position = opened.position
    return Overview(
        describe_board(position),
        position.playable,
        hinted_summary(position),
        opened.describe_source(),
        [settled_by(position.rows[:n], opened.length) for n in range(len(position.rows) + 1)],
    )


def spelling(space: Workspace, game: Json) -> AcceptedWords:
    accepted = _game(space, game).words.index.words
    return AcceptedWords("".join(sorted(set("".join(accepted)))), " ".join(accepted))


def words(space: Workspace, game: Json, query: str, limit: int) -> browse.WordListing:
    return browse.list_words(_game(space, game).position, query, limit)


def advise(space: Workspace, game: Json, opener: str) -> Job[advice.Advice]:
    opened = _game(space, game)
    usable = opener if len(opener) == opened.length else ""
    return advice.advise(opened.engine, opened.position, usable)


def compare(space: Workspace, game: Json, text: str) -> Job[advice.Comparison]:
    opened = _game(space, game)
    return advice.compare(opened.engine, opened.position, opened.word(text))


def check(space: Workspace, game: Json, text: str) -> str:
    opened = _game(space, game)
    return check_word(opened.position, opened.word(text))


def hints(space: Workspace, game: Json) -> "Job[WordleHints]":
    from ..service.wordle_hints import hints_of

    return hints_of(_game(space, game))


def answer(space: Workspace, game: Json) -> str | None:
    from ..service.wordle_review import known_answer

    return known_answer(_game(space, game))


def review(space: Workspace, game: Json, text: str) -> "Job[Review]":
    from ..service.wordle_review import review_game

    opened = _game(space, game)
    return review_game(opened, opened.word(text))


def read(space: Workspace, game: Json, text: str) -> Paste:
    return parse_paste(text, _game(space, game).length)


def _game(space: Workspace, game: Json) -> Game:
    return Game(space, *wordle_game(game))


VERBS = {
    verb.__name__: verb
    for verb in (start, board, spelling, words, advise, compare, check, hints, answer, review, read)
}
