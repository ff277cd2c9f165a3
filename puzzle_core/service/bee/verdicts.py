"""What the person says that the game did with a word. Every verdict is dated here."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from ...base.dates import spoken
from ...base.errors import InputError
from ...base.text import counted
from ...bee.found import possible_words
from ...bee.hive import Hive
from ...bee.likelihood import describe_verdict
from ...bee.past import PastHive, Verdict
from ...saved.records import Change, applied
from ..spoilers import bee_spoilers
from ..workspace import Workspace
from .game import Game


class Marked(NamedTuple):
    changes: list[Change]  # for the page to apply
    message: str


class MarkedItem(NamedTuple):
    collection: Literal["taught", "verdicts"]
    id: str
    name: str
    note: str


class MarkedList(NamedTuple):
    summary: str
    items: list[MarkedItem]


def marking(space: Workspace, date: str, words: Iterable[str], accepted: bool) -> list[Change]:
    """A verdict is never dated before the one that it replaces: merging would bring that back."""
    changes = []
    for word in words:
        held = space.saved.verdicts.get(word)
        verdict = Verdict(max(date, held.date) if held else date, word, accepted)
        changes.append(Change.of("verdicts", word, held, verdict))
    return changes


def accept(game: Game, word: str) -> Marked:
    """Adds it to the found words. It needs a verdict only if it might not score without one."""
    held, entered = game.space.saved.verdicts.get(word), game.entered
    changes = [game.change_to(entered._replace(found=tuple(dict.fromkeys((*entered.found, word)))))]
    if word not in game.puzzle.candidates or (held and not held.accepted):
        changes += marking(game.space, game.id.date, [word], True)
    return Marked(changes, f"Added {word.upper()} to your words.")


def reject(game: Game, word: str) -> Marked:
    changes = marking(game.space, game.id.date, [word], False)
    if word in game.entered.found:
        others = tuple(each for each in game.entered.found if each != word)
        changes.append(game.change_to(game.entered._replace(found=others)))
    return Marked(changes, f"Marked {word.upper()} as rejected.")


def mark_accepted(game: Game, text: str) -> Marked:
    """For words of any puzzle, so they don't join this one's found words."""
    if not (words := possible_words(text)):
        raise InputError("Type a word that the game accepted.")
    changes = marking(game.space, game.id.date, words, True)
    return Marked(changes, f"Marked {counted(len(words), 'word')} as accepted.")


def list_marks(game: Game, query: str) -> MarkedList:
    """Past puzzles, then words; the newest first."""
    saved, start = game.space.saved, query.strip().lower()
    verdicts = sorted(saved.verdicts.values(), reverse=True)
    if not verdicts and not saved.taught:
        return MarkedList("You haven't marked anything yet.", [])
    spoils = bee_spoilers(game.space, str(game.id))
    hidden = {v.word for v in verdicts if v.accepted and spoils(v.word)} - set(game.entered.found)
    shown = [v for v in verdicts if v.word.startswith(start) and v.word not in hidden]
    summary = f"{counted(len(verdicts), 'word')} and {counted(len(saved.taught), 'past puzzle')}."
    summary += " Words that could spoil your game are hidden." * bool(hidden)
    puzzles = [] if start else [_item(*each) for each in sorted(saved.taught.items(), reverse=True)]
    words = [MarkedItem("verdicts", v.word, v.word.upper(), describe_verdict(v)) for v in shown]
    return MarkedList(summary, puzzles + words)


def _item(key: str, past: PastHive) -> MarkedItem:
    day = f" from {spoken(past.date)}" if past.date else ""
    note = counted(len(past.answers.split()), "answer") + day
    return MarkedItem("taught", key, str(Hive.of(past.letters)), note)


def mark(space: Workspace, date: str, accepted: str, rejected: str, forgotten: str) -> None:
    """For the command line, which changes the workspace and then saves it."""
    gone = dict.fromkeys(possible_words(forgotten))
    space.saved = space.saved.updated({"verdicts": gone})
    for text, verdict in ((accepted, True), (rejected, False)):
        space.saved = applied(space.saved, marking(space, date, possible_words(text), verdict))


def keep_found(space: Workspace, date: str, words: Iterable[str]) -> None:
    """The same list of found words comes again and again, so it replaces only older verdicts."""
    held = space.saved.verdicts
    newer = [word for word in words if word not in held or held[word].date < date]
    space.saved = applied(space.saved, marking(space, date, newer, True))


VERBS = (accept, reject, mark_accepted, list_marks)
