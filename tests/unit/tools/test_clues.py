"""The written clues, their checker, the ranking that chose their words, and the benchmark."""

import pytest

from puzzle_core.bee.past import PastHive
from puzzle_core.saved.past import History
from puzzle_core.words.definitions import clues
from tools.bench import clue_quiz
from tools.bench.clues import FAULTS
from tools.words.check_clues import faults
from tools.words.ranking import bee_ranking
from tools.words.written import FILES, written_clues


def test_the_written_clues_keep_the_rules():
    assert FILES
    assert list(faults(FILES)) == []


def test_the_written_clues_are_shipped():
    """If not, run `python build.py words --clues`."""
    for word, written in written_clues().items():
        assert [c.lower() for c in clues(word)[: len(written)]] == [c.lower() for c in written]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("baker one who bakes", "gives it away"),
        ("went past of go", "gives it away"),
        ("pan skillet | to be panning", "gives it away"),
        ("cat ___ in the hat", "blank"),
        ("cat pet that...", "dots"),
        ("cat", "characters"),
        ("cat " + "pet " * 30, "characters"),
        ("Cat pet", "lower-case"),
        ("cat pet of a dago", "slur"),
        ("cat pet\ncat mouser", "already has a clue"),
        ("cab taxi\ncar taxi", "same clue"),
    ],
)
def test_the_checker_names_a_fault(tmp_path, lines, cause):
    path = tmp_path / "clues.txt"
    path.write_text(f"# A comment\ndog pet that barks\n{lines}\n", "utf-8")
    (found,) = faults([path])
    assert cause in found


def test_the_ranking_favours_words_that_fit_many_hives():
    worth = bee_ranking()
    assert worth["noon"] > worth["note"] > worth["notify"] > 0
    assert worth["tent"] > 20 * worth["test"]
    assert 20 < sum(worth.values()) < 75


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("with a blank", "One who ___"),
        ("cut off", "A dog that…"),
        ("cut off", "A dog (such as"),
        ("cut off", "Past tense of a verb for “bark at a”"),
        ("with a slur", "A dago"),
        ("naming the word", "It pugged"),
    ],
)
def test_the_benchmark_sees_each_fault(name, text):
    assert [each for each, has_fault in FAULTS.items() if has_fault("pug", text)] == [name]


def test_the_quiz_hides_its_answers_and_scores_them():
    history = History(bee=[PastHive("2025-01-01", "cafilnu", "canal final cull clfn")])
    words = clue_quiz.draw(history, 1)
    assert words == clue_quiz.draw(history, 1)
    quiz = "\n".join(clue_quiz.questions(words)).lower()
    assert "(5, ca) " in quiz
    assert not [word for word in words if word in quiz]
    answers = "\n".join(f"{n}. {word.upper()}" for n, word in enumerate(words, 1))
    missed = clue_quiz.misses(words, answers.replace("FINAL", "FINCH"))
    assert sorted(line.split()[1] for line in missed) == ["clfn,", "final,"]
