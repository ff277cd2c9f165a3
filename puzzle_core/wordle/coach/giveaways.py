"""The hints that name words outright. They are about the board, and so belong to no ladder."""

from ...base.jobs import Job, reporting
from ...base.text import counted, percent
from ..position import Position
from ..search.engine import Engine
from .advice import OBSCURE, advise

GIVEAWAYS = {"words": "The likely words", "best": "The best guess"}
_WORDS_LISTED = 12


def give_away(engine: Engine, position: Position, kind: str, hinted: str) -> Job[str]:
    """`hinted` is the word that the other hints are about."""
    if kind == "words":
        return _likely_words(position)
    best = (yield from reporting(advise(engine, position), 0, 1)).suggestions[0]
    name = best.word.upper() + (", an obscure word" if OBSCURE in best.labels else "")
    aside = " The other hints are about another word." if best.word != hinted else ""
    return f"Play {name}. {best.reason}{aside}"


def _likely_words(position: Position) -> str:
    shown = position.likely[:_WORDS_LISTED]
    words = ", ".join(f"{word.upper()} {percent(position.chance(word))}" for word in shown)
    others = len(position.likely) - len(shown)
    return f"{words}, and {counted(others, 'other')}." if others else f"{words}."
