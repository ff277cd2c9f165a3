import random
import re

import pytest

from puzzle_core.words.shapes import shape_hint


@pytest.mark.parametrize(
    ("word", "found", "expected"),
    [
        ("millage", ["mill", "lime"], "It contains MILL, which you found"),
        ("flink", ["kiln", "pink"], "It rhymes with PINK, which you found"),
        ("carceral", [], "It ends in -AL"),
        ("unzibbo", [], "It starts with UN-"),
        ("wawa", [], "Its second half repeats its first"),
        ("anana", [], "It reads the same backward"),
        ("kell", [], "It has a double L"),
        ("vuln", [], "It has 4 different letters, and ends in N"),
    ],
)
def test_what_it_says(word, found, expected):
    assert shape_hint(word, found) == expected


def test_a_compound_is_told_by_its_parts():
    hint = shape_hint("milkhorse")
    assert hint.startswith("It joins two words")
    assert not re.search("milk|horse", hint.lower())


@pytest.mark.parametrize(
    ("word", "other"), [("love", "move"), ("cough", "dough"), ("swamp", "camp")]
)
def test_a_like_ending_is_not_always_a_rhyme(word, other):
    assert "rhymes" not in shape_hint(word, [other])


def test_it_always_says_something_and_never_the_word():
    rng = random.Random(1)
    words = ["".join(rng.choices("aeilnorst", k=rng.randint(4, 9))) for _ in range(500)]
    for word in [*words, "ends", "different", "letters", "double", "found", "слово"]:
        hint = shape_hint(word, [word, word + "ed", *rng.sample(words, 20)])
        assert hint
        assert word not in re.findall(r"\w+", hint.lower())
        assert word.upper() not in hint
