"""The hints that a person has opened, row by row, and the next one."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ....base.jobs import Job
from ...position import Position
from ...search.engine import Engine
from .facts import holds
from .ladder import Hint, Kind, Ladder, word_to_hint
from .statements import Statement
from .tokens import GUESSED, checksum, token_for


class HintsSoFar(NamedTuple):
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
        return token_for(self.ladder.position, GUESSED, word)


def hints_by_row(
    engine: Engine, position: Position, tokens: Collection[str], answers: Sequence[str] = ()
) -> Job[list[HintsSoFar]]:
    """One for each earlier row at which a hint was opened, and last the present one."""
    found: list[HintsSoFar] = []
    for then in [*map(position.before, range(len(position.rows))), position]:
        start = token_for(then, "")
        own = {token for token in tokens if token.startswith(start)}
        if not (then is position or (own and then.playable)):
            continue
        if token_for(then, "board1") in own:
            # Format 3 kept no word for several boards, and took no account of earlier facts.
            ladder = Ladder(then, answers, (yield from word_to_hint(engine, then, answers)))
        else:
            told = [fact for so_far in found for fact in so_far.facts]
            ladder = Ladder(then, answers, _word_in(then, own, answers), told)
        found.append(_so_far(ladder, own))
    return found


def next_token(engine: Engine, so_far: HintsSoFar) -> Job[str]:
    """Empty at the top of the ladder."""
    if so_far.next_token or not so_far.next_kind:
        return so_far.next_token
    position = so_far.ladder.position
    word = yield from word_to_hint(engine, position, so_far.ladder.answers)
    return token_for(position, f"{so_far.next_kind}1", word)


def since(hint: Hint, ladder: Ladder, position: Position) -> str:
    """What later rows have changed about a hint, if anything."""
    now = position.boards[ladder.number - 1]
    if hint.pattern and not holds(Statement(hint.text, hint.pattern), now, ladder.answer):
        return "Later rows make this doubtful."
    if hint.kind != "clue" or not hint.word or hint.word == ladder.answer:
        return ""
    if any(row.word == hint.word for row in position.rows):
        return "You played it."
    if position.chances(hint.word):
        return "It still fits."
    once_fit = ladder.position.chances(hint.word)
    return "It no longer fits." if once_fit else "That was for an earlier row."


def _so_far(ladder: Ladder, tokens: Collection[str]) -> HintsSoFar:
    position, opened, closed, seen = ladder.position, [], [], Counter[str]()

    def is_open(step: str) -> bool:
        forms = token_for(position, step), token_for(position, step, ladder.word)
        return any(token in tokens for token in forms)

    for hint in ladder.hints:
        seen[hint.kind] += 1
        step = f"{hint.kind}{seen[hint.kind]}"
        if is_open(step) or (hint.kind == "word" and is_open(GUESSED)):
            opened.append(hint)
        else:
            closed.append((hint.kind, token_for(position, step, hint.word)))
    if any(hint.kind == "word" for hint in opened):
        return HintsSoFar(ladder, opened, None, "")
    if closed:
        return HintsSoFar(ladder, opened, *closed[0])
    return HintsSoFar(ladder, opened, "clue" if ladder.hints else "board", "")


def _word_in(position: Position, tokens: Collection[str], answers: Sequence[str]) -> str | None:
    """The word that a position's tokens stand for. An answer comes before any other."""
    starts = token_for(position, "board1:"), token_for(position, "clue1:")
    keys = {token.rpartition(":")[2] for token in tokens if token.startswith(starts)}
    if not keys:
        return None
    unsolved = (answers[number - 1] for number in position.in_view if answers)
    if answer := next((word for word in unsolved if checksum(word) in keys), None):
        return answer
    words = (word for word in position.lexicon.index.words if checksum(word) in keys)
    return next((word for word in words if not position.objections(word)), None)
