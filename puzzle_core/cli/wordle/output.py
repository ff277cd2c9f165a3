"""A Wordle result, as text for a terminal."""

from ...service.wordle.given import Solution
from ...wordle.coach.board import Board
from ...wordle.coach.browse import ListedWord, WordListing
from ...wordle.coach.suggestion import Suggestion
from .. import common
from ..groups import print_splits

_LIKELY_SHOWN = 40
_LONG_SHOTS_SHOWN = 10


def print_solution(solution: Solution, everything: bool) -> None:
    _print_board(solution.board)
    for hint in filter(None, [*(solution.nudges or {}).values(), solution.check]):
        print(hint)
    for number, rung in enumerate(solution.ladder or (), 1):
        print(f"{number}. {rung.text}")
    if solution.warning:
        print(solution.warning)
    if solution.suggestions:
        print("\nNext guess:")
        for suggestion in solution.suggestions:
            _print_suggestion(suggestion)
    if solution.comparison:
        _print_suggestion(solution.comparison.suggestion)
        print(solution.comparison.message)
        print_splits(solution.comparison.splits, everything)


def print_words(listing: WordListing, everything: bool = False) -> None:
    words = listing.words
    if not words and listing.message:
        print(f"\n{listing.message}")
    first, others = [w for w in words if w.likely], [w for w in words if not w.likely]
    most = _LONG_SHOTS_SHOWN if first else _LIKELY_SHOWN
    for title, group, limit in (
        ("Likely words", first, _LIKELY_SHOWN),
        ("Long shots", others, most),
    ):
        shown = group if everything else group[:limit]
        if shown:
            print(f"\n{title}:")
            common.print_wrapped(map(_with_chance, shown))
        if len(shown) < len(group):
            print(f"  and {len(group) - len(shown):,} more (--all lists them)")
    if listing.past_answers:
        print(f"\n{listing.past_answers}")


def _with_chance(listed: ListedWord) -> str:
    return f"{listed.word} {listed.chance}{f' ({listed.note})' * listed.played}"


def _print_board(board: Board) -> None:
    for row in board.rows:
        print(f"{row.word.upper()}  {row.marks}  {row.likely:>6,} likely", *row.warnings)
    print(board.summary)
    if board.problem:
        print(board.problem)
    for repair in board.repairs:
        others = "".join(f" {edit.word}:{edit.marks}" for edit in repair.also)
        print(f"  {repair.word}:{repair.marks}{others}  {repair.message}")


def _print_suggestion(suggestion: Suggestion) -> None:
    word, labels = suggestion.word.upper(), ", ".join(suggestion.labels)
    print(f"  {word}  {suggestion.reason}{labels and f' [{labels}]'}")
    figures = "; ".join([f"{suggestion.expected_guesses:.2f} guesses", *suggestion.figures])
    print(f"  {' ' * len(word)}  {figures}")
