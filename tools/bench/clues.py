"""How many of the answers as played have a clue, and whether those clues are fit to show."""

import gzip
import re
from collections import Counter
from collections.abc import Callable, Iterable

from puzzle_core.words.definitions import clue, clues
from puzzle_core.words.glossary import meanings
from puzzle_core.words.vetted import slurs
from tools.words.output import WORDS
from tools.words.written import written_clues

from .report import line
from .suite import Inputs, Suite


def _tokens(text: str) -> list[str]:
    return re.findall("[a-z]+", text.lower())


def _is_cut_off(text: str) -> bool:
    ends_badly = re.search(r"(…|\.\.|[,;:(]| (a|an|the|and|or))”?$", text)
    return bool(ends_badly) or text.count("(") != text.count(")")


# Each is told from the text alone, and not by the code that chose the clue.
FAULTS: dict[str, Callable[[str, str], bool]] = {
    "with a blank": lambda _, text: "_" in text,
    "cut off": lambda _, text: _is_cut_off(text),
    "with a slur": lambda _, text: not slurs().isdisjoint(_tokens(text)),
    "naming the word": lambda word, text: any(
        re.fullmatch(f"{word}{word[-1]}?(s|es|d|ed|ing|er|ly)?", token) for token in _tokens(text)
    ),
}


def run(given: Inputs) -> None:
    written = written_clues()
    _measure("Wordle", (answer.word for answer in given.history.wordle), written)
    _measure("Bee", (w for puzzle in given.bee_puzzles for w in puzzle.answers.split()), written)
    files = (WORDS / "definitions").iterdir()
    size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
    line("Words with a written clue", f"{len(written):,}")
    line("Definition files, gzipped", f"{size / 1e6:.2f} MB")


def _measure(game: str, answers: Iterable[str], written: dict[str, list[str]]) -> None:
    played = Counter(answers)

    def report(name: str, words: Iterable[str]) -> None:
        count = sum(played[word] for word in words)
        line(f"{game} answers {name}", f"{count / played.total():.2%} ({count:,})")

    if not played:
        line(f"{game} answers", "not run: the archives hold none")
        return
    report("as played", played)
    clued = [word for word in played if clue(word)]
    report("with a clue", clued)
    report("with a written clue, or a stem's", (w for w in clued if _headword(w) in written))
    report("with another meaning", (word for word in clued if len(clues(word)) > 1))
    for name, has_fault in FAULTS.items():
        report(
            f"with any clue {name}", (w for w in clued if any(has_fault(w, c) for c in clues(w)))
        )


def _headword(word: str) -> str:
    return meanings(word)[0].headword


SUITES = {"clues": Suite(run, ("history", "bee_puzzles"))}
