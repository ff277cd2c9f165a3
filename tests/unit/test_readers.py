"""Word lists, history, exports and links."""

import json
import unicodedata

import pytest

from puzzle_core import InputError
from puzzle_core.base.text import decode
from puzzle_core.saved import stored
from puzzle_core.saved.history import read_history, write_history
from puzzle_core.saved.history_files import load_history
from puzzle_core.saved.links import make_link, open_link
from puzzle_core.words.lists import read_words
from tests.examples import SAMPLES

EXPORT = json.loads((SAMPLES / "export-v1.json").read_text("utf-8"))


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_word_files_as_people_have_them(encoding):
    text = "# my words\r\nCRANE\r\n\r\n  Señor  # note\r\ncrane\rcat\na-one\nblack hole\nslate,12\n"
    assert read_words(decode(text.encode(encoding)), 5) == (["crane", "señor", "slate"], 3)


@pytest.mark.parametrize(
    "text",
    [
        '["crane", "slate"]',
        '{"answers":["crane","slate"]}',
        "const words = [\n  'crane',\n  'slate',\n];",
        "1.crane\nslate: 12",
        "crane, slate",
        "crane slate",
        "word,count\ncrane,3\nslate,4",
        "1\tcrane\n2\tslate",
    ],
)
def test_word_files_in_other_layouts(text):
    assert read_words(text, 5).words == ["crane", "slate"]


def test_other_alphabets():
    decomposed = unicodedata.normalize("NFD", "ÄPFEL\nчайка").encode()
    assert read_words(decode(decomposed), 5).words == ["äpfel", "чайка"]
    assert decode("чайка\nслово".encode("cp1251")) == "чайка\nслово"


@pytest.mark.parametrize(
    "text",
    [
        '{"results": [{"date": "2024-03-15", "number": 7, "word": "CRANE"}]}',
        '{"2024-03-15": "crane"}',
        '```json\n// answers\n{"2024-03-15": "crane"}\n```',
        "2024-03-15 crane",
        "45366,crane",
        '[["2024-03-15", 1000, "crane"]]',
        "March 15, 2024\nCRANE",
        "#1000 2024-03-15 CRANE",
        "Today, March 15 2024: CRANE\nMarch 16 SERUM",
        "date,first guess,answer\n2024-03-15,slate,crane",
        "Date,Word\nCrane,3/15/2024",
        "15.03.2024;crane;1000",
        "Wordle #1000, Friday, March 15, 2024: CRANE",
        "15 March 2024\tcrane",
        "2024-03-15T00:00:00Z crane",
    ],
)
def test_dated_wordle_history(text):
    assert read_history(text).wordle == [("2024-03-15", "crane")]


def test_plain_history_and_invalid_rows():
    history = read_history("crane, slate\ncat\n2024-02-30 whack\nBLACK")
    assert [answer.word for answer in history.wordle] == ["crane", "slate", "black"]
    assert history.skipped == 2


def test_an_ambiguous_date_is_settled_by_the_file_or_refused():
    assert read_history("01/02/2024 crane\n13/02/2024 slate").wordle[0].date == "2024-02-01"
    with pytest.raises(InputError, match="day first or month first"):
        read_history("01/02/2024 crane")


def test_both_bee_archives(tmp_path):
    old = {
        "20200101": {"center": "t", "others": "myrifo", "solutions": ["foot"]},
        "20200102": {"center": "t", "others": "myrifo", "solutions": ["roof"]},
        "20200103": {"center": "t", "others": "myrif", "solutions": ["mitt"]},
    }
    new = {"center_letter": "T", "outer_letters": list("MYRIFO"), "answers": ["trot"], "Good": 5}
    (tmp_path / "all.json").write_text(json.dumps(old))
    (tmp_path / "bee_20250710.json").write_text(json.dumps(new))
    (tmp_path / "dates.json").write_text(
        '{"current_date": "20260630", "valid_dates": ["20250710"]}'
    )
    history = load_history([tmp_path])
    assert history.bee == [("2020-01-01", "tfimory", "foot"), ("2025-07-10", "tfimory", "trot")]
    assert history.skipped == 2
    assert read_history(write_history(history)["bee"]).bee == history.bee


def test_a_version_1_export_opens_whole():
    assert stored.as_export(stored.read_export(EXPORT, "It")) == EXPORT
    history = load_history([SAMPLES / "export-v1.json"])
    assert (len(history.wordle), len(history.bee), len(history.verdicts)) == (3, 2, 2)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "newer"),
        ({"wordle": {"rows": [{"word": "crane", "marks": "zzzzz"}]}}, r"wordle.rows\[0\].marks"),
        ({"bee": {"date": "2026-02-30"}}, "bee.date"),
        ({"lists": {"length": True}}, "lists.length"),
        ({"memory": []}, "memory"),
    ],
)
def test_a_bad_export_is_refused_whole(change, cause):
    with pytest.raises(InputError, match=cause):
        stored.read_export(EXPORT | change, "It")


def test_version_1_links_open():
    links = json.loads((SAMPLES / "links-v1.json").read_text("utf-8"))
    assert open_link(links["bee"])["state"] == EXPORT["bee"]
    assert open_link(links["wordle"] + ").")["state"]["rows"] == [
        {"word": "sease", "marks": "yyyyb"}
    ]


def test_a_link_cut_anywhere_is_damaged():
    link = make_link("wordle", EXPORT["wordle"], 4)
    assert open_link(link) == {"game": "wordle", "state": EXPORT["wordle"], "ownLength": 4}
    for end in range(len(link)):
        with pytest.raises(InputError, match="damaged"):
            open_link(link[:end])
