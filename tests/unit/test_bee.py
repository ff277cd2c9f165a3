import random
from string import ascii_lowercase

import pytest

from puzzle_core import InputError, solve_bee
from puzzle_core.bee import dictionary
from puzzle_core.bee.archive import Archive
from puzzle_core.bee.found import read_found
from puzzle_core.bee.hive import Hive, parse_hive, points, rank_thresholds
from puzzle_core.bee.ladder import climb
from puzzle_core.bee.likelihood import rate_words
from puzzle_core.bee.past import PastHive, Verdict
from puzzle_core.bee.puzzle import work_out
from puzzle_core.bee.teach import read_answers
from puzzle_core.words import data
from puzzle_core.words.definitions import definition, masked_definition
from tests.examples import ANSWERS, hints_text

HIVE = parse_hive("tmyrifo")


def words_of(letters):
    return {entry["word"]: entry for entry in solve_bee(letters)["words"]}


def test_points_and_ranks():
    assert [points(word) for word in ("foot", "fifty", "mortify")] == [1, 5, 14]
    assert rank_thresholds(165)["Genius"] == 115
    assert rank_thresholds(230)["Moving Up"] == 12


def test_words_that_fit():
    words = words_of("t/myrifo")
    assert words["mortify"]["pangram"]
    assert words["fifty"]["chance"] > 0.9
    assert all("t" in word for word in words)
    assert "neocon" in words_of("n/cdeijo")
    assert words_of("s/tarefo")["roasts"]["chance"] > 0.5


def test_rude_words_stay_and_slurs_go():
    assert {"hell", "poop"} <= words_of("e/hlpoti").keys() | words_of("p/helo,t,i").keys()
    assert data.slurs().isdisjoint(words_of("g/nierat"))
    slur = min(word for word in data.slurs() if Hive.of("gaeinrt").fits(word))
    archive = Archive([PastHive("2020-01-01", "gaeinrt", slur)])
    assert slur not in rate_words(Hive.of("gaeinrt"), archive)


def test_lookup_by_letter_set_agrees_with_a_scan():
    rng = random.Random(1)
    every = [word for line in data.read("bee.txt").splitlines() for word in line.split()[1::2]]
    for letters in ["aeinrst", "zyxwvuo", *(rng.sample(ascii_lowercase, 7) for _ in range(5))]:
        allowed, centre = set(letters), letters[0]
        scanned = {word for word in every if centre in word and set(word) <= allowed}
        assert dictionary.words_for(Hive.of("".join(letters))).keys() == scanned


@pytest.mark.parametrize("text", ["TMYRIFO", "t m y r i f o", " T, o,f,i,r,y,m\n", "ｔ/myrifo"])
def test_letters_as_people_type_them(text):
    assert parse_hive(text) == ("t", "fimory")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("abc", "3 letters is too few"),
        ("abcdefgh", "too many"),
        ("abcdefa", "A is repeated"),
        ("abcde1é", '"1" and "é" are not letters'),
    ],
)
def test_bad_letters_say_which(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_hive(text)


def test_the_latest_verdict_wins_and_a_persons_own_above_all():
    archive = Archive(
        [
            PastHive("2021-01-01", "ofimrty", "foot toroto"),
            PastHive("2020-01-01", "tfimory", "foot motto"),
            PastHive("2022-01-01", "yfimort", "forty"),
        ]
    )
    ratings = rate_words(HIVE, archive)
    assert ratings["foot"].reason == "Accepted 2 times, last on 1 Jan 2021."
    assert ratings["motto"].reason == "Rejected once on 1 Jan 2021; accepted once before."
    assert 0 < ratings["motto"].chance < 0.5 < ratings["toroto"].chance
    own = rate_words(HIVE, archive, [Verdict("2019-01-01", "foot", False)])
    assert own["foot"].chance < 0.01


@pytest.mark.parametrize(
    "text",
    [
        "Fifty\r\nFoot\r\nMortify",
        "1. FIFTY, foot; fifty | mortify (pangram)",
        "FiftyFootMortify",
        "Spelling Bee\nEdited by Tory\nGood\n20\nYou have found 3 words\nFifty\nFoot\nMortify\n"
        "Type or click\ntmyrifo\nDelete\nEnter",
    ],
)
def test_found_words_as_people_paste_them(text):
    assert read_found(text, HIVE) == (["fifty", "foot", "mortify"], [])


def test_each_word_that_does_not_fit_says_why():
    _, reasons = read_found("tot roof toast", HIVE)
    assert ["too short" in reasons[0], "no T" in reasons[1], "A and S" in reasons[2]] == [True] * 3


def test_progress_counts_what_is_left():
    before, after = (solve_bee("tmyrifo", found=found) for found in ([], ["mortify", "toroto"]))
    assert after["progress"]["found"] == {"words": 2, "points": 20, "pangrams": 1, "perfect": 1}
    assert after["progress"]["pairs"]["mo"] == before["progress"]["pairs"]["mo"] - 1
    assert (before["progress"]["rank"], after["progress"]["rank"]) == ("Beginner", "Nice")
    assert [entry["chance"] for entry in after["words"] if entry["found"]] == [1, 1]


def test_the_ladder_gives_the_word_last():
    puzzle = work_out(HIVE, Archive())
    steps = [climb(puzzle, "M7", step) for step in range(1, 8)]
    assert [step["pattern"] for step in steps[:4]] == ["mo_____", "mo_____", "mor____", "mort___"]
    assert [len(step["rungs"]) for step in steps[:2]] == [1, 2]
    assert "mortif" not in str(steps[:5]).lower()
    assert (steps[-1]["word"], steps[-1]["next"]) == ("mortify", None)


def test_definitions_follow_stems_and_mask_them():
    assert definition("hoped").startswith("hope: ")
    assert definition("hopped").startswith("hop: ")
    assert definition("went").startswith("go: ")
    assert definition("zzzz") is None
    for word, stem in [("baker", "bak"), ("happily", "happ"), ("painter", "paint")]:
        assert stem not in masked_definition(word)
    assert "___" in masked_definition("baker")


def test_teaching_works_out_the_hive():
    text = "Yesterday's Answers\nMarch 1, 2026\n" + "\n".join(ANSWERS).title()
    puzzle, warning = read_answers(text, "2026-03-01", Archive())
    assert (puzzle, warning) == (("2026-03-01", "tfimory", " ".join(ANSWERS), ""), None)
    assert "partial" in read_answers("mortify fifty toot", "", Archive())[1]
    with pytest.raises(InputError, match="could be"):
        read_answers("mortify fortify", "", Archive())


def test_teaching_keeps_words_that_end_in_day():
    assert (
        "holiday"
        in read_answers("Monday, holiday, ahoy, lady, load", "", Archive(), "a")[0].answers
    )


def test_a_pages_own_words_are_never_taken_as_found():
    hive = parse_hive("edltnri")
    assert read_found("Tier\nYour words ...\nType or click\nDelete Enter", hive) == ([], [])
    assert read_found("dent delete enter rent", hive)[0] == ["dent", "delete", "enter", "rent"]
    for page in (hints_text(), "Edited by Tiler\nDelete Enter"):
        with pytest.raises(InputError):
            read_found(page, hive)
