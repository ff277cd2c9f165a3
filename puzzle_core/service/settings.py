"""What Settings asks: a person's opener, their own word lists, and what they have imported."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..base.text import Upload, counted, decode, listed, quote
from ..saved.records import Change, WordLists
from ..wordle.lexicon import check_length
from ..wordle.rules import DEFAULT_LENGTH
from ..words.lists import evident_length, read_lists
from .imports import describe_source
from .wordle.game import Game
from .workspace import Workspace


class Loaded(NamedTuple):
    change: Change
    message: str


def read_opener(game: Game, text: str) -> str:
    return game.word(text)


def load_lists(
    space: Workspace,
    files: Sequence[Upload],
    roles: Sequence[Literal["answers", "guesses"]],
    length: int,
) -> Loaded:
    """For a clone of Wordle. `roles` says what each file holds. A `length` of 0 is detected."""
    texts = [(quote(file.name), decode(file.content, quote(file.name))) for file in files]
    length = length or evident_length(texts) or DEFAULT_LENGTH
    check_length(length)
    read = dict(zip(roles, read_lists(texts, length), strict=True))
    words = {role: tuple(found.words) for role, found in read.items()}
    notes = [note for found in read.values() for note in found.notes]
    name = files[0].name[:60]
    lists = WordLists(name, length, words.get("answers", ()), words.get("guesses", ()))
    message = " ".join(filter(None, [f"Loaded {_describe(lists)}.", *notes]))
    return Loaded(Change.of("lists", lists.id, None, lists), message)


def describe_history(space: Workspace) -> dict[str, str]:
    """What is known of each game's past, by its name, and what each import holds, by its id."""
    games = {game: space.describe_history(game, space.today(game)) for game in ("wordle", "bee")}
    return games | {key: describe_source(source) for key, source in space.saved.sources.items()}


def describe_lists(space: Workspace) -> dict[str, str]:
    return {key: _describe(lists) for key, lists in space.saved.lists.items()}


def _describe(lists: WordLists) -> str:
    parts = [counted(len(lists.answers), "answer")] * bool(lists.answers)
    parts += [counted(len(lists.guesses), "guess", "guesses")] * bool(lists.guesses)
    return f"{listed(parts or ['no words'])} of {lists.length} letters"


VERBS = (read_opener, load_lists, describe_history, describe_lists)
