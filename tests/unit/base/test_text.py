import pytest

from puzzle_core import InputError
from puzzle_core.base.text import decode, looks_like_json, parse_json


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"],
)
def test_unicode_needs_no_note(encoding):
    assert decode("señor\r\nчайка".encode(encoding)) == ("señor\nчайка", "")


@pytest.mark.parametrize(
    ("text", "encoding", "read_as"),
    [
        ("señor\ncrane", "cp1252", "1252"),
        ("чайка\nслово", "cp1251", "1251"),
        ("κόσμε\nλόγος", "cp1253", "1251"),
        ("чайка,12345,0.25\nслово,23456,0.5", "cp1251", "1252"),
    ],
)
def test_other_files_say_how_they_were_read(text, encoding, read_as):
    read, note = decode(text.encode(encoding), "It")
    assert (read == text) == encoding.endswith(read_as)
    assert note.startswith(f"It is not Unicode, so it was read as Windows-{read_as}")
    assert note.endswith("Save it as UTF-8.")


def test_a_file_that_is_no_text_is_refused():
    with pytest.raises(InputError, match="not a text file"):
        decode(b"PK\x03\x04\x14\x00\x00\x00\x08\x00\xff")


@pytest.mark.parametrize(
    "text", ['["a"]', " [\n[ 1, 2]]", "[]", "{}", '```json\n// a\n{"a": 1}\n```', '{"a": ', "[1]"]
)
def test_json_is_recognised(text):
    assert looks_like_json(text)


@pytest.mark.parametrize("text", ["[2024-03-15] crane", "[1] crane", "[crane, slate]", "{x} y", ""])
def test_other_brackets_are_text(text):
    assert not looks_like_json(text)


def test_json_lines_are_a_list():
    assert parse_json('{"a": 1}\n\n{"a": 2}\n', "It") == [{"a": 1}, {"a": 2}]
