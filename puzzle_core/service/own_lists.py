"""A person's own words, for a clone of Wordle."""

from collections.abc import Mapping
from typing import NamedTuple

from ..base.text import Upload, counted, decode, listed, quote
from ..saved.changes import Change
from ..saved.records import WordLists
from ..wordle.lexicon import check_length
from ..wordle.rules import DEFAULT_LENGTH
from ..words.lists.reader import evident_length, read_lists


class Loaded(NamedTuple):
    change: Change
    message: str


def load_lists(files: Mapping[str, Upload], length: int | None) -> Loaded:
    """`files` has "answers", "guesses" or both."""
    texts = {kind: (quote(f.name), decode(f.content, quote(f.name))) for kind, f in files.items()}
    length = length or evident_length(texts.values()) or DEFAULT_LENGTH
    check_length(length)
    read = dict(zip(texts, read_lists(texts.values(), length), strict=True))
    words = {kind: tuple(found.words) for kind, found in read.items()}
    notes = [note for found in read.values() for note in found.notes]
    name = next(iter(files.values())).name[:60]
    lists = WordLists(name, length, words.get("answers", ()), words.get("guesses", ()))
    message = " ".join(filter(None, [f"Loaded {describe_lists(lists)}.", *notes]))
    return Loaded(Change.of("lists", lists.id, None, lists), message)


def describe_lists(lists: WordLists) -> str:
    parts = [counted(len(lists.answers), "answer")] * bool(lists.answers)
    parts += [counted(len(lists.guesses), "guess", "guesses")] * bool(lists.guesses)
    return f"{listed(parts or ['no words'])} of {lists.length} letters"
