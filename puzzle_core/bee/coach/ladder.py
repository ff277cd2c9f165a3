"""Gives one unfound word away a little at a time."""

from typing import NamedTuple

from ...words.definitions import clues
from ..game.opened import TokenChange, key_of
from ..game.progress import NO_CRUDE_HINTS
from ..game.puzzle import Puzzle
from .cells import ANY, PANGRAM, HintCell, describe_gaps
from .route import describe_goal
from .rungs import START, kin_rungs, meaning_rung, shape_rung, warning

CLUE_RUNG = 2


class LadderMoves(NamedTuple):
    """How each thing that the person can do next changes the game's tokens."""

    begin: TokenChange | None = None
    climb: TokenChange | None = None
    reveal: TokenChange | None = None
    another_meaning: TokenChange | None = None


class BeeLadder(NamedTuple):
    rungs: list[str]
    key: str = ""  # stands for the word; empty when there is none to lead to
    pattern: str = ""  # empty until its length is told
    word: str | None = None  # once it is shown whole
    found: bool = False
    missing: bool = False  # the Hints prove a word that we do not know
    next: str | None = None  # what the next rung gives
    others: int = 0
    other: str = ""  # the key of the next of those
    moves: LadderMoves = LadderMoves()


def climb(puzzle: Puzzle, cell: HintCell, key: str = "", step: int | None = None) -> BeeLadder:
    """The ladder for the word of `key`, or else the best in `cell`: as opened, or up to `step`."""
    opened, words = puzzle.evidence.opened, cell.words(puzzle)
    if solved := next((word for word in puzzle.found if key_of(word) == key), None):
        left = sum(word in puzzle.sought for word in words) or len(describe_gaps(puzzle, cell))
        rungs = [meaning_rung(puzzle, solved), describe_goal(puzzle).with_rank]
        return BeeLadder(rungs, key, solved, solved, True, others=left)
    if not words:
        return _dead_end(puzzle, cell)
    good = [word for word in words if word in puzzle.sought] or words[:1]
    begun = [word for word in good if opened.rung(word) or opened.kin_rung(word)]
    word = next((word for word in words if key_of(word) == key), (begun or good)[0])
    place = good.index(word) if word in good else -1
    others = good[place + 1 :] + good[: max(0, place)]
    ladder = _ladder(puzzle, word, step)
    first = f"{ladder.rungs[0]} {warning(puzzle, word)}".strip()
    return ladder._replace(
        rungs=[first, *ladder.rungs[1:]],
        key=key_of(word),
        others=len(others),
        other=key_of(others[0]) if others else "",
    )


def _ladder(puzzle: Puzzle, word: str, step: int | None) -> BeeLadder:
    opened, gentle = puzzle.evidence.opened, kin_rungs(puzzle, word)
    if step is None:
        told, rung = opened.kin_rung(word), opened.rung(word)
    else:
        told, rung = step, step - len(gentle)
    is_new = not (opened.kin_rung(word) or opened.rung(word))
    if gentle and rung < 1:
        told = min(max(1, told), len(gentle))
        more = told < len(gentle)
        moves = LadderMoves(
            begin=opened.to_kin_rung(word, 1) if is_new else None,
            climb=opened.to_kin_rung(word, told + 1) if more else opened.to_rung(word, 1),
        )
        return BeeLadder(gentle[:told], next="Which one" if more else "How it starts", moves=moves)

    rung = max(1, rung)
    shown = min(len(word), START + max(0, rung - CLUE_RUNG))
    hidden, meanings = len(word) - shown, len(clues(word))
    has_clue = rung >= CLUE_RUNG
    moves = LadderMoves(
        begin=opened.to_rung(word, 1) if is_new else None,
        climb=opened.to_rung(word, rung + 1) if hidden else None,
        reveal=opened.to_rung(word, rung + hidden) if has_clue and hidden > 1 else None,
        another_meaning=opened.to_meaning(word, (opened.meaning(word) + 1) % meanings)
        if has_clue and meanings > 1
        else None,
    )
    rungs = [*(gentle[-1:] if told else []), shape_rung(word)]
    return BeeLadder(
        rungs=[*rungs, meaning_rung(puzzle, word)] if has_clue else rungs,
        pattern=word[:shown] + "_" * hidden,
        word=None if hidden else word,
        next=_next_rung(word, rung, hidden),
        moves=moves,
    )


def _next_rung(word: str, rung: int, hidden: int) -> str | None:
    if rung < CLUE_RUNG:
        return "What it means" if clues(word) else "How it is made"
    return None if not hidden else "Show the word" if hidden == 1 else "One more letter"


def _dead_end(puzzle: Puzzle, cell: HintCell) -> BeeLadder:
    if cell.kind in (ANY, PANGRAM) and any(map(cell.holds, puzzle.unhinted)):
        return BeeLadder([f"We have no hint left here. {NO_CRUDE_HINTS}"])
    if gaps := describe_gaps(puzzle, cell):
        lack = "The Hints show that a word is missing here, and we know of none that fits."
        return BeeLadder([lack, *gaps], missing=True)
    proven = puzzle.hints.grid or puzzle.hints.pairs
    return BeeLadder(
        ["No word is left here." if proven else "No word that we know of is left here."]
    )
