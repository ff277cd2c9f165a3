"""The hints that a person has opened, row by row, and the next one.

Each is kept as a token, ROWS:STEP, or ROWS:STEP:WORD for a hint that depends on the word to play.
ROWS stands for the rows at the time, so a hint outlasts later rows but not a change to its own.
WORD stands for the word without spelling it, so that no search is needed to show the hint again.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple
from zlib import crc32

from ....base.jobs import Job
from ...position import Position
from ...rules import WAITING
from ...search.engine import Engine
from .facts import holds
from .ladder import Hint, Kind, Ladder, word_to_hint
from .statements import Statement

_GUESSED = "guessed"  # the person found the word from its clue
_NO_HINTS = (_GUESSED, "skip")  # games of format 2 hold the second


class Climb(NamedTuple):
    """How far the ladder of one position has been opened."""

    ladder: Ladder
    opened: list[Hint]
    next_kind: Kind | None
    next_token: str  # empty while the word that it depends on is still to be chosen

    @property
    def clued_word(self) -> str | None:
        return next((hint.word for hint in self.opened if hint.word), None)

    @property
    def facts(self) -> list[tuple[int, Statement]]:
        """Those that are open, each with its board."""
        texts = {hint.text for hint in self.opened}
        return [(self.ladder.number, fact) for fact in self.ladder.facts if fact.text in texts]

    def guessed_token(self, word: str) -> str:
        return _token(self.ladder.position, _GUESSED, word)


def hints_taken(opened: Collection[str]) -> int:
    """A token with no step is not one of ours."""
    steps = (token.split(":")[1] for token in opened if ":" in token)
    return sum(step not in _NO_HINTS for step in steps)


def climbs(
    engine: Engine, position: Position, tokens: Collection[str], answers: Sequence[str] = ()
) -> Job[list[Climb]]:
    """One for each earlier row at which a hint was opened, and last the present one."""
    found: list[Climb] = []
    for then in [*map(position.before, range(len(position.rows))), position]:
        start = _token(then, "")
        own = {token for token in tokens if token.startswith(start)}
        if not (then is position or (own and then.playable)):
            continue
        if _token(then, "board1") in own:
            # Format 3 kept no word for several boards, and took no account of earlier facts.
            ladder = Ladder(then, answers, (yield from word_to_hint(engine, then, answers)))
        else:
            told = [fact for climb in found for fact in climb.facts]
            ladder = Ladder(then, answers, _word_in(then, own, answers), told)
        found.append(_climb(ladder, own))
    return found


def next_token(engine: Engine, climb: Climb) -> Job[str]:
    """Empty at the top of the ladder."""
    if climb.next_token or not climb.next_kind:
        return climb.next_token
    position = climb.ladder.position
    word = yield from word_to_hint(engine, position, climb.ladder.answers)
    return _token(position, f"{climb.next_kind}1", word)


def since(hint: Hint, ladder: Ladder, position: Position) -> str:
    """What later rows have made of a hint, where they have overtaken it."""
    now = position.boards[ladder.number - 1]
    if hint.pattern and not holds(Statement(hint.text, hint.pattern), now, ladder.answer):
        return "Later rows make this doubtful."
    if hint.kind != "clue" or not hint.word or hint.word == ladder.answer:
        return ""
    if any(row.word == hint.word for row in position.rows):
        return "You played it."
    if position.chances(hint.word):
        return "It still fits."
    return (
        "It no longer fits."
        if ladder.position.chances(hint.word)
        else "That was for an earlier row."
    )


def _climb(ladder: Ladder, tokens: Collection[str]) -> Climb:
    position, opened, closed, seen = ladder.position, [], [], Counter[str]()

    def is_open(step: str) -> bool:
        return _token(position, step) in tokens or _token(position, step, ladder.word) in tokens

    for hint in ladder.hints:
        seen[hint.kind] += 1
        step = f"{hint.kind}{seen[hint.kind]}"
        if is_open(step) or (hint.kind == "word" and is_open(_GUESSED)):
            opened.append(hint)
        else:
            closed.append((hint.kind, _token(position, step, hint.word)))
    if any(hint.kind == "word" for hint in opened):
        return Climb(ladder, opened, None, "")
    if closed:
        return Climb(ladder, opened, *closed[0])
    return Climb(ladder, opened, "clue" if ladder.hints else "board", "")


def _word_in(position: Position, tokens: Collection[str], answers: Sequence[str]) -> str | None:
    """The word that a position's tokens stand for. An answer comes before any other."""
    starts = _token(position, "board1:"), _token(position, "clue1:")
    keys = {token.rpartition(":")[2] for token in tokens if token.startswith(starts)}
    if not keys:
        return None
    if found := [
        answers[n - 1] for n in position.in_view if answers and _key(answers[n - 1]) in keys
    ]:
        return found[0]
    words = (word for word in position.lexicon.index.words if _key(word) in keys)
    return next((word for word in words if not position.objections(word)), None)


def _token(position: Position, step: str, word: str | None = None) -> str:
    rows = _key(" ".join(word + marks.replace(WAITING, "") for word, marks in position.rows))
    return f"{rows}:{step}:{_key(word)}" if word else f"{rows}:{step}"


def _key(text: str) -> str:
    return f"{crc32(text.encode()):08x}"
