"""Past Spelling Bees, as the archives keep them."""

import json

import pytest

from puzzle_core import InputError
from puzzle_core.bee.past import PastHive
from puzzle_core.history.reader import describe_contents, read_history
from puzzle_core.saved.past import read_own_lines, write_history
from tests.examples import ANSWERS

SPACED, COMMAS = " ".join(ANSWERS), ", ".join(ANSWERS)
PUZZLE = [PastHive("2024-03-15", "tfimory", SPACED)]
SOME = ["fifty", "foot", "mortify", "trim", "riot", "tomtit"]


@pytest.mark.parametrize(
    "record",
    [
        {"center": "t", "others": "myrifo", "solutions": ANSWERS},
        {
            "expiration": 1710572400,
            "displayDate": "March 15, 2024",
            "centerLetter": "t",
            "outerLetters": [*"myrifo"],
            "validLetters": [*"tmyrifo"],
            "pangrams": ["mortify"],
            "answers": ANSWERS,
        },
        {"Centre Letter": "T", "Letters": "F I M O R T Y", "Words": COMMAS.title()},
        {"center": "t", "letters": "fimorty", "accepted": ANSWERS, "rejected": ["toft"]},
        {"required_letter": "t", "optional_letters": "fimory", "valid_words": ANSWERS},
        {"middle": "t", "available_letters": "fimory", "words": 3, "word_list": ANSWERS},
        {"key": "t", "letters": "myrifo", "words": dict.fromkeys(ANSWERS, 1)},
        {"queen": "t", "hive": "myrifo", "answers": [{"word": w, "points": 1} for w in ANSWERS]},
        {"center": "t", "answers": SPACED.replace("mortify", ""), "pangrams": ["mortify"]},
        {"letters": "fimorty", "answers": ANSWERS},
        {"puzzle": {"center": "t", "outer": "myrifo", "answers": ANSWERS}, "tags": ["a", "b"]},
    ],
    ids=lambda record: " ".join(record),
)
def test_a_puzzle_under_its_usual_names(record):
    for document in ({"20240315": record}, {"puzzles": [{"print_date": "2024-03-15"} | record]}):
        assert read_history(json.dumps(document)).bee == PUZZLE
    assert read_history(json.dumps(record), "bee_20240315.json").bee == PUZZLE


@pytest.mark.parametrize(
    "text",
    [
        f"2024-03-15 t/fimory: {SPACED}",
        f"2024-03-15, t, fimory, {COMMAS}",
        f"March 15, 2024\nT/MYRIFO {SPACED.title()}",
        f"2024-03-15\tt\tfimorty\t{SPACED}",
        json.dumps([["2024-03-15", "t", "fimory", ANSWERS]]),
        f"date,center,outer,answers\n2024-03-15,t,fimory,{SPACED}.",
        f"date,center,outer,answers\n2024-03-15,t,fimory,{COMMAS}",
        f"Date;Letters;Centre;Pangram;Word count;Words\n15.03.2024;FIMORTY;T;mortify;22;{COMMAS}",
        f'date,center_letter,outer_letters,words\n2024-03-15,t,"{[*"fimory"]}","{ANSWERS}"',
    ],
    ids=range(9),
)
def test_a_puzzle_as_text(text):
    history = read_history(text)
    assert (history.bee, history.wordle) == (PUZZLE, [])
    assert read_own_lines(write_history(history)["bee"]).bee == PUZZLE


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ({"states": [{"printDate": "2026-03-02", "data": {"answers": SOME}}]}, "no hive"),
        ({"states": [{"printDate": "2026-03-02", "data": {"answers": ANSWERS}}]}, "no hive"),
        ({"center": "t", "others": "myrifo", "answers": SOME}, "only some"),
        ({"center": "t", "others": "myrifo", "found": ANSWERS}, "no answers"),
        ({"center": "t", "others": "myrif", "solutions": ANSWERS}, "no hive"),
        ({"2024-03-15": SOME}, "unknown format"),
        (["fifty", "foot", "mortify"], "unknown format"),
        (f"2024-03-15 t/fimory: {' '.join(SOME)}", "only some"),
        (f"2024-03-15 t/fimory: {SPACED} roof", "doesn't fit"),
        ("2024-03-15 t/fimory", "no answers"),
        ("2024-03-15, mortify, fifty", "unknown format"),
        ("fifty\nforty\nmotif\nfoot\nmortify", "no hive"),
        ("date,word\n2024-03-15,fifty\n2024-03-15,foot\n2024-03-15,mortify", "Wordle accepts"),
        ("date,letters,center,word\n2024-03-15,fimorty,t,fifty", "no answers"),
    ],
    ids=range(14),
)
def test_only_a_whole_list_with_its_hive_is_official(content, cause):
    with pytest.raises(InputError, match=cause):
        read_history(content if isinstance(content, str) else json.dumps(content))


def test_one_partial_list_among_whole_ones_is_skipped():
    history = read_history(f"2024-03-15 t/fimory: {SPACED}\n2024-03-16 t/fimory: fifty")
    assert history.bee == PUZZLE
    assert "only some of its hive's answers" in describe_contents(history)
