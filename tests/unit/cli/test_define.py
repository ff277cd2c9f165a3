import json

import pytest

from puzzle_core.cli import main


def define(capsys, *arguments):
    code = main(["define", *arguments])
    return code, *capsys.readouterr()


def test_json_has_the_word_its_senses_and_a_clue(capsys):
    code, out, _ = define(capsys, "tiger", "--json")
    result = json.loads(out)
    assert (code, list(result), result["word"]) == (0, ["word", "senses", "clue"], "tiger")
    assert "cat" in result["clue"]
    assert "cat" in result["senses"][0]
    assert define(capsys, "tiger")[1].splitlines() == result["senses"]


@pytest.mark.parametrize("typed", [" CAFE ", "café", "cafe\u0301", "“Cafe”", "cafe?", "ca\u200bfe"])
def test_a_word_as_people_type_it(capsys, typed):
    assert define(capsys, typed, "--json") == define(capsys, "cafe", "--json")


@pytest.mark.parametrize("word", ["zzzz", "ёлка", "two words", ""])
def test_an_unknown_word_is_no_error(capsys, word):
    assert define(capsys, word) == (0, "No definition found.\n", "")
    result = json.loads(define(capsys, word, "--json")[1])
    assert result == {"word": word, "senses": [], "clue": None}


def test_a_huge_word_is_refused(capsys):
    code, out, error = define(capsys, "a" * 200_001)
    assert (code, out) == (2, "")
    assert "200,000" in error
