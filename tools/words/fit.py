"""Fits the likelihood models on archives of real puzzles, and writes their few coefficients."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from puzzle_core.base.dates import days_after
from puzzle_core.bee.archive import Archive
from puzzle_core.bee.hive import Hive
from puzzle_core.bee.likelihood import UNLISTED_CHANCE, evidence, log_odds
from puzzle_core.bee.past import PastHive
from puzzle_core.wordle.past import PastAnswer
from tools.environment import BuildError

from . import bee_words, logistic, wordle_words
from .features import bee_features
from .output import WORDS
from .sources import Sources

HELD_OUT_ANSWERS = 365  # the benchmark plays these
_YEAR = 365


def fit_wordle(history: Sequence[PastAnswer], sources: Sources) -> float:
    """The share of answers from outside the original list, in the last year that may be seen."""
    year = sorted(history)[:-HELD_OUT_ANSWERS][-_YEAR:]
    if len(year) < _YEAR:
        raise BuildError("fitting needs at least two years of Wordle answers.")
    return sum(answer.word not in sources.wordle_answers for answer in year) / len(year)


def fit_bee_words(puzzles: Sequence[PastHive], sources: Sources) -> logistic.Coefficients:
    """One example a word: its latest verdict. Words that fit many hives count for a little more."""
    by_letters = bee_words.by_letter_set(bee_words.vocabulary(sources))
    latest, seen = {}, Counter[str]()
    for puzzle in sorted(puzzles):
        answers = set(puzzle.answers.split())
        for word in _fitting(puzzle, by_letters):
            latest[word] = word in answers
            seen[word] += 1
    words = sorted(latest)
    rows = [bee_features(word, sources) for word in words]
    return logistic.fit(rows, [latest[w] for w in words], [math.sqrt(seen[w]) for w in words])


def fit_bee_history(
    puzzles: Sequence[PastHive], priors: dict[str, float]
) -> dict[str, list[float]]:
    """Replays the last three years, each against the history that was there when it began."""
    by_letters = bee_words.by_letter_set(priors)
    rows, labels = defaultdict(list), defaultdict(list)
    end = max(puzzles).date
    for years in range(3):
        start, stop = (days_after(end, -_YEAR * n) for n in (years + 1, years))
        archive = Archive(puzzle for puzzle in puzzles if puzzle.date <= start)
        for puzzle in (puzzle for puzzle in puzzles if start < puzzle.date <= stop):
            answers = set(puzzle.answers.split())
            for word in sorted(
                {*_fitting(puzzle, by_letters), *archive.accepted_in(Hive.of(puzzle.letters))}
            ):
                if found := evidence(word, archive):
                    rows[found[0]].append({"slope": log_odds(priors.get(word, UNLISTED_CHANCE))})
                    labels[found[0]].append(word in answers)
    return {case: list(logistic.fit(rows[case], labels[case]).values()) for case in sorted(rows)}


def fit(wordle: Sequence[PastAnswer], bee: Sequence[PastHive], sources: Sources) -> None:
    if wordle:
        _write(wordle_words.MODEL, {"outsider share": round(fit_wordle(wordle, sources), 4)})
    if bee:
        _write(bee_words.MODEL, fit_bee_words(bee, sources))
        _write(WORDS / "bee-history-model.json", fit_bee_history(bee, bee_words.chances(sources)))


def _fitting(puzzle: PastHive, by_letters: dict[str, list[str]]) -> list[str]:
    return [
        word
        for letters in Hive.of(puzzle.letters).letter_sets()
        for word in by_letters.get(letters, ())
    ]


def _write(path: Path, model: object) -> None:
    path.write_text(json.dumps(model, indent=1) + "\n", "utf-8", newline="\n")
