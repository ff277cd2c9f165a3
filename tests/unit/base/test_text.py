import pytest

from puzzle_core import InputError
from puzzle_core.base.text import decode, looks_like_json, parse_json


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"],
)
def test_unicode_is_read(encoding):
    assert decode("señor\r\nчайка".encode(encoding)) == "señor\nчайка"


@pytest.mark.parametrize(
    "content", ["señor".encode("cp1252"), "чайка".encode("cp1251"), b"PK\x03\x04\x14\x00\x00"]
)
def test_any_other_file_is_refused_with_the_way_to_fix_it(content):
    with pytest.raises(InputError, match=r"^It isn't Unicode text.*UTF-8"):
        decode(content, "It")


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
