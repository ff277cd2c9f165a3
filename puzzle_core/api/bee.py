"""The Bee's verbs. `game` is the stored game, with `date` set to the puzzle's date."""

from contextlib import suppress

from ..base.dates import days_after, describe_recency, parse_date
from ..base.errors import InputError
from ..base.plain import Json
from ..base.text import counted, percent
from ..bee import ladder
from ..bee.archive import Archive
from ..bee.found import possible_words, read_found
from ..bee.hints import parse_hints
from ..bee.hive import Hive, parse_hive
from ..bee.likelihood import describe_verdict
from ..bee.progress import describe_progress
from ..bee.puzzle import Puzzle, work_out
from ..bee.teach import read_answers
from ..words.definitions import definition
from .context import Context


def solve(context: Context, game: Json, order: str, hints_only: bool) -> Json:
    puzzle, hints_problem = _puzzle(context, game)
    dates = (past.date for past in _archive(context, game["date"]).puzzles)
    entries = puzzle.entries(puzzle.found if hints_only else puzzle.ratings, order)
    return {
        "letters": puzzle.hive.letters,
        "words": [entry | {"chance": percent(entry["chance"])} for entry in entries],
        "found": puzzle.found,
        "progress": describe_progress(puzzle),
        "notes": hints_problem
        + _strays(len(set(game["found"])) - len(puzzle.found))
        + puzzle.notes,
        "source": describe_recency(dates, game["date"], "past puzzle"),
    }


def found(context: Context, game: Json, text: str) -> Json:
    words, refused = read_found(text, _hive(game))
    if not words and not refused:
        raise InputError("No words were found in that.")
    return {"words": words, "refused": refused}


def hints(context: Context, game: Json, text: str) -> Json:
    """The letters that these Hints are for, and why they do not suit the present hive, if so."""
    official = parse_hints(text)
    reply = {"letters": official.hive and official.hive.letters, "conflict": None}
    try:
        hive = _hive(game)
    except InputError:
        if not official.hive:
            raise InputError("These Hints lack the seven letters. Type those first.") from None
        return reply
    if official.hive and set(official.hive.letters) == set(hive.letters):
        return reply  # the Hints know which is the centre
    try:
        official.check_against(hive)
    except InputError as conflict:
        return reply | {"conflict": str(conflict)}
    return reply


def climb(context: Context, game: Json, cell: str, step: int, skip: int) -> Json:
    return ladder.climb(_puzzle(context, game)[0], cell, step, skip)


def define(context: Context, word: str) -> str:
    return definition(word) or "No definition is known."


def teach(context: Context, game: Json, text: str, date: str, centre: str) -> Json:
    date = parse_date(date) if date else days_after(game["date"], -1)
    past, warning = read_answers(text, date, _archive(context, game["date"]), centre)
    answers = counted(len(past.answers.split()), "answer")
    message = f"Learned {answers} for {Hive.of(past.letters)}."
    return {"puzzle": past._asdict(), "warning": warning, "message": message}


def missing(context: Context, text: str) -> Json:
    words = possible_words(text)
    if not words:
        raise InputError("Type the word that the game accepted.")
    return {"words": words, "message": f"Marked {counted(len(words), 'word')} as accepted."}


def memory(context: Context, game: Json, hints_only: bool, query: str) -> Json:
    """The person's verdicts and taught puzzles, newest first."""
    own = context.memory
    shown = [v for v in own.verdicts[::-1] if v.word.startswith(query.strip().lower())]
    summary = f"{counted(len(own.verdicts), 'verdict')}, {counted(len(own.bee), 'taught puzzle')}."
    if hints_only:
        with suppress(InputError):
            hive = _hive(game)
            shown = [v for v in shown if v.word in game["found"] or not hive.fits(v.word)]
            summary += " Any unfound word that fits this hive is hidden."
    return {
        "summary": summary,
        "verdicts": [{"word": v.word, "note": describe_verdict(v)} for v in shown],
        "taught": [
            {
                "name": str(Hive.of(past.letters)),
                "note": f"{counted(len(past.answers.split()), 'answer')} {past.date}",
                "puzzle": past._asdict(),
            }
            for past in own.bee[::-1]
        ],
    }


def _strays(count: int) -> list[str]:
    words = counted(
        count, "word that you found no longer fits", "words that you found no longer fit"
    )
    return [f"{words} these letters."] if count else []


def _hive(game: Json) -> Hive:
    return parse_hive(game["letters"], game["centre"])


def _puzzle(context: Context, game: Json) -> tuple[Puzzle, list[str]]:
    """Hints that do not suit the hive are reported and left out, but the words still show."""
    hive, archive = _hive(game), _archive(context, game["date"])
    verdicts = context.memory.verdicts

    def compute() -> tuple[Puzzle, list[str]]:
        try:
            official = parse_hints(game["hints"]) if game["hints"] else None
            return work_out(hive, archive, verdicts, game["found"], official), []
        except InputError as error:
            return work_out(hive, archive, verdicts, game["found"]), [str(error)]

    return context.derive("puzzle", (game, archive, verdicts), compute)


def _archive(context: Context, date: str) -> Archive:
    past = [p for p in context.history("bee").bee + context.memory.bee if p.date < date]
    return context.derive("archive", past, lambda: Archive(past))


VERBS = {
    verb.__name__: verb for verb in (solve, found, hints, climb, define, teach, missing, memory)
}
