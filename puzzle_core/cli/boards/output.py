"""A result for several boards, as text for a terminal."""

from ...base.text import percent
from ...service.boards.given import BoardSolution, BoardsSolution
from .. import common

_WORDS_SHOWN = 12


def print_solution(solution: BoardsSolution, everything: bool) -> None:
    for number, board in enumerate(solution.boards, 1):
        _print_board(number, board, everything)
    print("", *solution.warnings, solution.summary, sep="\n")
    if solution.check:
        print(solution.check)
    for number, rung in enumerate(solution.ladder or (), 1):
        print(f"{number}. {rung.text}")
    if solution.warning:
        print(solution.warning)
    if solution.suggestions:
        print("\nNext guess:")
    for suggestion in solution.suggestions or ():
        word, labels = suggestion.word.upper(), ", ".join(suggestion.labels)
        print(f"  {word}  {suggestion.reason}{labels and f' [{labels}]'}")
        if suggestion.figures:
            print(f"  {' ' * len(word)}  {'; '.join(suggestion.figures)}")
    if judged := solution.comparison:
        print(f"\nSkill {judged.grade.skill}. {judged.line} {judged.better_line}".rstrip())


def _print_board(number: int, board: BoardSolution, everything: bool) -> None:
    state = board.state
    print(f"Board {number}  {state.greens.upper()}  {state.summary}")
    if state.problem:
        print(f"  {state.problem}")
    for repair in state.repairs:
        print(f"  {repair.word}:{repair.marks}  {repair.message}")
    if board.candidates and state.rows and state.status != "solved":
        likely = [word for word in board.candidates if word.likely] or board.candidates
        shown = board.candidates if everything else likely[:_WORDS_SHOWN]
        more = len(board.candidates) - len(shown)
        rest = [f"and {more:,} more (--all)"] * bool(more)
        common.print_wrapped([*(f"{w.word} {percent(w.chance)}" for w in shown), *rest])
