import pytest

from puzzle_core import InputError
from puzzle_core.wordle.coach.browse import matching
from puzzle_core.wordle.notation import parse_paste, parse_rows
from puzzle_core.wordle.rules import Row

from .helpers import position


@pytest.mark.parametrize(
    "text",
    [
        *("crane:bygbb", "CRANE BYGBB", "crane:/#+//", "crane/#+//", "crane 01200", "crane=xyg-."),
        *("crane: b y g b b", "1. Crane - bygbb", "crane,bygbb\r\n", "crane\nbygbb", "crane -yg—"),
        *(
            "crane ⬜🟨🟩⬛⬜️",
            "crane:⬛🟦🟧⬛⬛",
            "crane\n⬜🟨🟩⬜⬜ nice",
            "\ufeffｃｒａｎｅ\u00a0bygbb",
        ),
    ],
)
def test_rows_as_people_write_them(text):
    assert parse_rows([text], 5) == (Row("crane", "bygbb"),)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("cran:bbbbb", "4 letters"),
        ("crane:bbbb", "4 marks"),
        ("crane:bbbbq", '"q"'),
        ("cr4ne:bbbbb", "not a letter"),
        ("crane", "no marks"),
        ("bbbbb", "no word"),
        ("crane:bbbbb " * 7, "more than 6 rows"),
        ("x" * 200_001, "limit"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_rows_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_rows([text], 5)


def test_a_word_made_mostly_of_mark_letters_is_still_a_word():
    assert parse_rows(["buggy bbbby baggy:gbggg"], 5) == (("buggy", "bbbby"), ("baggy", "gbggg"))


@pytest.mark.parametrize(
    "text",
    [
        "Wordle 1,921 2/6*\n\n⬜🟨⬜⬜🟩\n🟩🟩🟩🟩🟩",
        "Wordle 1.921 2/6*\r\n⬛🟦⬛⬛🟧\r\n🟧🟧🟧🟧🟧",
        "Archive September 22, 2026\nWordle 1\u202f921 X/6*\n⬜🟨⬜⬜🟩 lucky\n🟩🟩🟩🟩🟩 2 left",
        "**Wordle 1,921 2/6\\***\n⬜🟨⬜⬜🟩 🟨 was E\n🟩🟩🟩🟩🟩\nso many 🟩 today",
        "Wordle 1,921 2/6* ⬜🟨⬜⬜🟩 lucky 🟩🟩🟩🟩🟩",
        "#Wordle 1921 2/6* ⬜🟨⬜⬜🟩🟩🟩🟩🟩🟩\nhttps://example.com",
        "Wordle 1’921 2/6*\n:black_large_square::large_yellow_square::white_large_square:"
        ":black_large_square::green_square:\n" + ":large_green_square:" * 5,
    ],
)
def test_shared_results(text):
    assert parse_paste(text, 5) == ([("", "bybbg"), ("", "ggggg")], True, "2026-09-22")


def test_a_shared_result_without_a_star_is_normal_mode():
    assert parse_paste("**Wordle 0 1/6**\n🟩🟩🟩🟩🟩", 5)[1:] == (False, "2021-06-19")


def test_browsing_is_anchored_at_the_start():
    six = position("frost:bbbbb cumin:ybbbb decay:bbyyb")
    assert matching(six, "WH") == ["whack"]
    assert matching(six, "ack") == []
    assert set(matching(six, "..ack$")) >= {"black", "whack"}
    assert "sheep" in matching(position(), r".*(.)\1.*")
    assert "adieu" in matching(position(), "(?=.*a)(?=.*e).*i.*u.*")


def test_ten_at_random():
    drawn = matching(position("frost:bbbbb"), "!rand")
    assert len(set(drawn) & position("frost:bbbbb").candidates.keys()) == 10
    assert drawn != matching(position("frost:bbbbb"), "!rand")


@pytest.mark.parametrize(
    "pattern",
    ["[a", "*", "((.*)*)*!", "(.?){40}!", "(){999999999}", "(|){30}!", "a{99999999999}", "a" * 201],
    ids=lambda value: value[:20],
)
def test_broken_and_runaway_expressions_are_refused(pattern):
    with pytest.raises(InputError, match="expression"):
        matching(position(), pattern)
