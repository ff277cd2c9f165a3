"""The journal and its statistics."""

from ..service.journal.bee import bee_stats
from ..service.journal.listing import journal_page
from ..service.journal.quiz import correction, quiz
from ..service.journal.wordle import wordle_stats
from ..service.workspace import Workspace


def _mark(_: Workspace, word: str, typed: str) -> str | None:
    return correction(word, typed)


VERBS = {
    "page": journal_page,
    "wordle": wordle_stats,
    "bee": bee_stats,
    "quiz": quiz,
    "mark": _mark,
}
