"""Wordle's verbs. `game` is the stored game, with `date` set to the puzzle's date."""

from ..base.dates import describe_recency
from ..base.errors import InputError
from ..base.jobs import Job
from ..base.plain import Json
from ..base.text import counted, percent
from ..wordle import notation
from ..wordle.coach import advice, browse, nudges
from ..wordle.coach.board import describe_board
from ..wordle.coach.review import review as review_game
from ..wordle.facts import check_word
from ..wordle.lexicon import Lexicon, lexicon_for, standard_lexicon
from ..wordle.likelihood import with_history
from ..wordle.position import Position
from ..wordle.rules import ROWS, Row, Rules
from .context import Context


def start(context: Context) -> bool:
    return bool(standard_lexicon().offered)


def board(context: Context, game: Json) -> Json:
    position = _position(context, game)
    lexicon, past = position.lexicon, context.history("wordle").wordle + context.memory.wordle
    if lexicon.standard:
        source = describe_recency(
            (answer.date for answer in set(past)), game["date"], "past answer"
        )
    else:
        source = (
            f"Your own words: {counted(len(lexicon.weights), 'answer')}. History does not apply."
        )
    return describe_board(position) | {
        "source": source,
        "playable": position.playable,
        "hintSummary": f"{counted(len(position.likely), 'likely word')} left.",
        "nudges": nudges.NUDGES,
        "alphabet": context.derive("alphabet", lexicon.index, lambda: _alphabet(lexicon)),
    }


def words(context: Context, game: Json, query: str, limit: int) -> Json:
    position = _position(context, game)
    found, likely = browse.matching(position, query), set(position.likely)
    return {
        "total": len(found),
        "words": [
            {
                "word": word,
                "chance": percent(position.chance(word)),
                "likely": word in likely,
                "note": browse.played_note(position, word),
            }
            for word in found[:limit]
        ],
    }


def advise(context: Context, game: Json, opener: str) -> Job[Json]:
    position = _position(context, game)
    return advice.advise(
        context.engine, position, opener if len(opener) == position.lexicon.length else ""
    )


def compare(context: Context, game: Json, text: str) -> Job[Json]:
    return advice.compare(context.engine, _position(context, game), word(context, text))


def check(context: Context, game: Json, text: str) -> str:
    position, guess = _position(context, game), word(context, text)
    return " ".join([check_word(guess, position.rows), *position.objections(guess)])


def nudge(context: Context, game: Json, kind: str) -> Job[str]:
    return nudges.nudge(context.engine, _position(context, game), kind)


def review(context: Context, game: Json, answer: str) -> Job[Json]:
    position = _position(context, game)
    guesses = [row.word for row in position.rows]
    won = next((row.word for row in position.rows if row.solved), "")
    if won and not answer:
        guesses = guesses[: guesses.index(won) + 1]
    return review_game(
        context.engine, position.lexicon, word(context, answer or won), guesses, position.rules
    )


def word(context: Context, text: str) -> str:
    return notation.parse_word(text, context.sections["lists"]["length"])


def read(context: Context, text: str) -> Json:
    """What the line under the board was given: rows, a shared result, or the random command."""
    if text.strip().lower() == browse.RANDOM_COMMAND:
        return {"query": browse.RANDOM_COMMAND}
    paste = notation.parse_paste(text, context.sections["lists"]["length"])
    return paste._asdict() | {"rows": [row._asdict() for row in paste.rows]}


def _position(context: Context, game: Json) -> Position:
    base = _own_words(context)
    past = context.history("wordle").wordle + context.memory.wordle
    # Only what is earlier than the puzzle counts, so solving today's changes nothing.
    past = [answer for answer in past if answer.date < game["date"]]
    lexicon = context.derive(
        "weighed", (base, past, game["date"]), lambda: with_history(base, past, game["date"])
    )
    rows = tuple(Row(row["word"], row["marks"]) for row in game["rows"])
    if len(rows) > ROWS or any(len(part) != base.length for row in rows for part in row):
        raise InputError(f"A board holds up to {ROWS} words of {base.length} letters.")
    position = Position(lexicon, Rules(base.length, hard=game["hard"]), rows)
    return context.derive("position", position, lambda: position)


def _own_words(context: Context) -> Lexicon:
    lists = context.sections["lists"]
    return context.derive(
        "lexicon", lists, lambda: lexicon_for(lists["answers"], lists["guesses"], lists["length"])
    )


def _alphabet(lexicon: Lexicon) -> str:
    return "".join(sorted(set("".join(lexicon.index.words))))


VERBS = {
    verb.__name__: verb
    for verb in (start, board, words, advise, compare, check, nudge, review, word, read)
}
