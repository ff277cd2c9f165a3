"""Which words the advice names, and whether our grades match the words that people play."""

import csv
from collections import Counter
from collections.abc import Sequence
from itertools import product
from pathlib import Path

from puzzle_core.base.jobs import finish
from puzzle_core.wordle.coach.advice import advise
from puzzle_core.wordle.lexicon import Lexicon, standard_lexicon
from puzzle_core.wordle.likelihood import with_history
from puzzle_core.wordle.past import PastAnswer
from puzzle_core.wordle.position import Board, Position
from puzzle_core.wordle.rules import Row, Rules, score
from puzzle_core.wordle.search.one.engine import OneBoardEngine
from puzzle_core.words.vetted import crude_words

from .games import mode, real_games
from .report import line
from .suite import Suite

_GAME_STEP = 3
_MOST_PLAYED = (3_000, 5_000)


def advised(history: Sequence[PastAnswer], games: Path) -> None:
    """The best guess after each row of real games, with the history as it ends."""
    informed = with_history(standard_lexicon(), history, max(history).date)
    for lexicon, hard in product((standard_lexicon(), informed), (False, True)):
        engine, kinds, positions = (
            OneBoardEngine(everyday=True),
            Counter[str](),
            dict[Position, None](),
        )
        for answer, guesses in real_games(games)[::_GAME_STEP]:
            rows = tuple(Row(guess, score(guess, answer)) for guess in guesses)
            played = Position(lexicon, Rules(hard=hard), rows)
            positions |= dict.fromkeys(map(played.before, range(1, len(rows))))
        for position in positions:
            suggestions, warning = finish(advise(engine, position))
            kinds[_kind(position.board, suggestions[0].word)] += 1
            kinds["with a warning"] += bool(warning)
        name = f"{len(positions):,} positions, {mode(hard)}{', history' * bool(lexicon.played)}"
        line(name, "; ".join(f"{kind} {count:,}" for kind, count in kinds.most_common()))


def _kind(board: Board, word: str) -> str:
    """Told from the lists alone, and not by the code that chose the word."""
    lexicon, hopes = board.lexicon, board.likely or list(board.candidates)
    if word in lexicon.vetted:
        return "vetted"
    if word not in hopes:
        return "AGAINST THE RULE"
    if word in lexicon.shunned:
        rivals = set(hopes) if board.likely else set(hopes) - crude_words()
        is_likeliest = board.chance(word) >= max(map(board.chance, rivals), default=0)
        return "shunned, but the likeliest" if is_likeliest else "AGAINST THE RULE"
    return "obscure but likely" if board.likely else "a long shot, as all are"


def grades(crowd: Path) -> None:
    """By how often a word is played after the first row, where openers learned by heart end."""
    lexicon = standard_lexicon()
    with (crowd / "guesses.tsv").open(encoding="utf-8") as file:
        plays = {row["word"]: float(row["later"]) for row in csv.DictReader(file, delimiter="\t")}
    ranked = sorted(plays.keys() & lexicon.numbers.keys(), key=lambda word: (-plays[word], word))
    for grade in ("everyday", "uncommon", "very obscure"):
        words = {word for word in ranked if _grade(lexicon, word) == grade}
        share = sum(map(plays.__getitem__, words)) / sum(plays.values())
        tops = (f"{len(words.intersection(ranked[:n])):,} of the top {n:,}" for n in _MOST_PLAYED)
        line(f"{len(words):,} {grade} words", f"{share:.2%} of all plays; {'; '.join(tops)}")


def _grade(lexicon: Lexicon, word: str) -> str:
    if lexicon.is_everyday(word):
        return "everyday"
    return "very obscure" if lexicon.is_very_obscure(word) else "uncommon"


SUITES = {
    "advised": Suite(
        lambda given: advised(given.history.wordle, given.games or Path()), ("history", "games")
    ),
    "grades": Suite(lambda given: grades(given.crowd or Path()), ("crowd",)),
}
