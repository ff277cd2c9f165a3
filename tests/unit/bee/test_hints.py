import random
import re
from collections import Counter
from itertools import combinations
from math import prod

import pytest

from puzzle_core import InputError, solve_bee
from puzzle_core.bee.official.fit import Group, revise
from puzzle_core.bee.official.hints import parse_hints, write_hints
from tests.examples import ANSWERS, hints_text

CLEAN = hints_text()
PUBLISHED = """L A D I P T U WORDS: 47, POINTS: 165, PANGRAMS: 1 (1 Perfect)
4 5 6 7 8 Σ A: 1 2 1 1 - 5 D: 4 - - - - 4 L: 6 1 - - - 7 P: 8 5 3 3 1 20 T: 5 2 1 1 - 9
U: - 1 1 - - 2 Σ: 24 11 6 5 1 47 Two letter list: AD-1 AL-1 AP-2 AT-1 DI-2 DU-2 LA-2 LI-2 LU-3
PA-9 PI-1 PL-4 PU-6 TA-4 TI-4 TU-1 UP-2"""


def test_a_published_puzzle():
    result = solve_bee(hints=PUBLISHED)
    progress = result["progress"]
    assert (result["letters"], progress["exact"]) == ("ladiptu", True)
    assert progress["totals"] == {"words": 47, "points": 165, "pangrams": 1, "perfect": 1}
    assert (progress["pairs"]["pa"], progress["ranks"]["Genius"]) == (9, 115)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.lower(),
        CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.replace("\n", " "),
        CLEAN.replace("\n", ""),
        CLEAN.replace("-", "–"),
        CLEAN.replace("Perfect)", "Perfect), BINGO"),
        hints_text(gap="   ", sigma="TOT"),
        hints_text(gap=","),
        hints_text(gap="\n"),
        hints_text(sigma="Sum"),
        CLEAN.encode("cp1252", "replace").decode("cp1252"),
        f"Forum\nJuly 13, 2022\nCenter letter is in bold.\n{CLEAN}\nFurther Reading\nUS-1 b 2 3",
    ],
    ids=range(12),
)
def test_hints_are_read_by_meaning(text):
    assert parse_hints(text) == parse_hints(CLEAN)


@pytest.mark.parametrize(
    "text",
    [
        "\t4\t5\t7\tΣ\nF:\t1\t1\t\t2\nM:\t\t\t1\t1",
        "4\t5\t7\tΣ\nF:\t1\t1\t\t2\nM:\t\t\t1\t1\nΣ:\t1\t1\t1\t3",
        "\t4\t5\t7\tΣF:\t1\t1\t\t2M:\t\t\t1\t1Σ:\t1\t1\t1\t3",
        "\t4\t5\t7\nF:\t1\t1\t\nM:\t\t\t1",
        "\t4\t5\t7\nF\t1\t1\nM\t\t\t1",
        "\t4\t5\t6\t7\tΣ\t\nF:\t 1\t 1\t \t \t2\t\nI:\t\t\t\t\t\nM:\t\u00a0\t\t\t1\t1\t",
        ",4,5,7,Total\r\nF,1,1,,2\r\nM,,,1,1\r\nTotal,1,1,1,3",
        '"";"4";"5";"7";"Σ"\n"F:";"1";"1";"";"2"\n"M:";"";"";"1";"1"',
        "|  | 4 | 5 | 7 | Σ |\n|--|--|--|--|--|\n| **F:** | 1 | 1 |  | 2 |\n| M: | | | 1 | 1 |",
        ",4,5,7,Σ\nF,1.0,1.0,,2\nM,,,1.0,1",
        "    4  5  7  Σ\nF:  1  1     2\nM:        1  1",
        "4\t\t5\t\t7\t\tΣ\nF:\t\t1\t\t1\t\t-\t\t2\nM:\t\t0\t\t0\t\t1\t\t1",
    ],
    ids=range(12),
)
def test_an_empty_cell_is_a_zero(text):
    hints = parse_hints(text)
    assert (hints.grid, hints.words) == ({("f", 4): 1, ("f", 5): 1, ("m", 7): 1}, 3)


@pytest.mark.parametrize("text", ["4 5 7 Σ\nF: 1 1 2\nM: 1 1", "4 5 7\nF: 1 1\nM: 2 1"])
def test_empty_cells_that_left_no_trace_are_not_guessed(text):
    with pytest.raises(InputError, match=r"row [FM]"):
        parse_hints(text)


def test_any_part_of_any_hints_is_written_short_and_reads_back():
    rng = random.Random(3)
    for _ in range(60):
        words = ["".join(rng.choices("tmyrifo", k=rng.randint(4, 12))) for _ in range(40)]
        text = hints_text(answers=words, gap=rng.choice("\t,;"))
        assert parse_hints(re.sub(r"(?<!\w)-", "", text)) == parse_hints(text)
        lines = text.split("\n")
        for part in (lines, lines[1:], lines[2:], lines[2:-2], lines[:2], lines[-1:]):
            hints = parse_hints("\n".join(part))
            assert write_hints(hints).isascii()
            assert parse_hints(write_hints(hints)) == hints
    assert len(write_hints(parse_hints(PUBLISHED))) < 250


def test_a_pangram_count_glued_to_the_grid():
    text = hints_text("lacfiny", ["call", "clan", "fancily", "financially"])
    text = text.replace(" (1 Perfect)", "")
    assert parse_hints(text.replace("\n", "")) == parse_hints(text)


def test_any_hints_read_back():
    rng = random.Random(1)
    for _ in range(60):
        words = ["".join(rng.choices("tmyrifo", k=rng.randint(4, 12))) for _ in range(40)]
        hints = parse_hints(hints_text(answers=words).replace("\n", rng.choice(["\n", " ", ""])))
        assert hints.grid == Counter((word[0], len(word)) for word in words)
        assert hints.pairs == Counter(word[:2] for word in words)


@pytest.mark.parametrize(
    ("letters", "text", "cause"),
    [
        ("ladiptu", CLEAN, "another hive"),
        ("ladiptu", CLEAN.partition("Perfect)")[2], "another hive"),
        ("", CLEAN.partition("Perfect)")[2], "seven letters"),
        ("", CLEAN.replace("WORDS: 22", "WORDS: 23"), "don't add up"),
        ("", CLEAN.replace("POINTS: ", "POINTS: 1"), "don't add up"),
        ("", CLEAN.replace("O:\t1", "O:\t2"), "row O"),
        ("", CLEAN.replace("OM-1", "OM-2"), "two-letter list"),
        ("", "hello", "can't find the Hints"),
    ],
    ids=range(8),
)
def test_hints_that_cannot_be_used_say_why(letters, text, cause):
    with pytest.raises(InputError, match=cause):
        solve_bee(letters, hints=text)


def test_chances_fit_the_counts_and_the_found_words():
    result = solve_bee(hints=CLEAN, found=["omit", "fifty"])
    chances = {entry["word"]: entry["chance"] for entry in result["words"]}
    for pair, count in Counter(word[:2] for word in ANSWERS).items():
        assert sum(c for w, c in chances.items() if w[:2] == pair) == pytest.approx(count, abs=0.1)
    assert chances["mortify"] > 0.99
    assert chances["tyro"] == 0
    assert result["notes"] == []


def test_a_cell_that_the_dictionary_cannot_fill_is_reported():
    notes = solve_bee(hints=hints_text(answers=[*ANSWERS, "yttttttttt"]))["notes"]
    assert "We don't know all the 10-letter words starting with Y." in notes


def test_more_found_than_the_hints_allow_is_reported():
    assert "no room for TYRO" in solve_bee(hints=CLEAN, found=["tyro"])["notes"][0]


def test_one_count_is_fitted_exactly():
    rng = random.Random(2)
    for size in range(1, 6):
        chances = [rng.uniform(0.01, 0.99) for _ in range(7)]
        odds = {
            s: prod(chances[n] / (1 - chances[n]) for n in s) for s in combinations(range(7), size)
        }
        exact = [sum(o for s, o in odds.items() if n in s) / sum(odds.values()) for n in range(7)]
        assert revise(chances, [Group(list(range(7)), size)]) == pytest.approx(exact)
