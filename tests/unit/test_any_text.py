"""Every parser gives a result or a one-line InputError, whatever it is given."""

import json
import random
import time
from contextlib import suppress

import pytest

from puzzle_core import InputError, solve_bee
from puzzle_core.base.dates import parse_date
from puzzle_core.base.errors import MAX_FILE, MAX_PASTE
from puzzle_core.base.text import decode, parse_json
from puzzle_core.bee.archive import Archive
from puzzle_core.bee.found import read_found
from puzzle_core.bee.hints import parse_hints
from puzzle_core.bee.hive import parse_hive
from puzzle_core.bee.teach import read_answers
from puzzle_core.saved import stored
from puzzle_core.saved.history import read_history
from puzzle_core.saved.links import make_link, open_link
from puzzle_core.wordle.coach.patterns import compile_pattern
from puzzle_core.wordle.notation import parse_paste
from puzzle_core.words.lists import read_words
from tests.examples import ANSWERS, SAMPLES, hints_text

EXPORT = (SAMPLES / "export-v1.json").read_text("utf-8")
NOISE = [
    *"\n\t :,-#/()[]{}*+?\\\"'09aZΣİßñ٣²\0\ud800🟩⬜",
    "null",
    "<b>",
    "9" * 30,
    "true",
    "\u0301",
]
PARSERS = {
    "rows": (lambda text: parse_paste(text, 5), "crane:bygbb\nSLATE / # + / /"),
    "shared": (lambda text: parse_paste(text, 5), "Wordle 1,921 2/6*\n⬜🟨⬜⬜🟩\n🟩🟩🟩🟩🟩"),
    "pattern": (lambda text: compile_pattern(text, 5), r"(?=.*a)(b|[c-e]){1,2}(.)\1?(?(1)x|y)"),
    "hive": (parse_hive, "t, m, y, r, i, f, o"),
    "found": (lambda text: read_found(text, parse_hive("tmyrifo")), "You have found 2 words Foot"),
    "teach": (lambda text: read_answers(text, "", Archive()), " ".join(ANSWERS)),
    "hints": (parse_hints, hints_text()),
    "fitted hints": (lambda text: solve_bee("tmyrifo", hints=text), hints_text()[55:]),
    "date": (parse_date, "March 15, 2024 10:30"),
    "words": (lambda text: read_words(text, 5), "word,count\ncrane,1\n'slate'"),
    "bytes": (lambda text: decode(text.encode("utf-16", "surrogatepass")[1:]), "crane\nslate"),
    "history": (read_history, "2024-03-15 crane\n3/16/2024,slate\n2024-03-15 t/fimory: foot"),
    "archive": (
        read_history,
        '{"20200101": {"center": "t", "others": "myrifo", "answers": ["foot"]}}',
    ),
    "export": (lambda text: stored.read_export(parse_json(text, "It"), "It"), EXPORT),
    "export as history": (read_history, EXPORT),
    "link": (open_link, make_link("bee", json.loads(EXPORT)["bee"])),
}


def mutated(rng, text):
    for _ in range(rng.choice([1, 1, 2, 8])):
        start = rng.randrange(len(text) + 1)
        end = start + rng.choice([0, 1, 1, 4, 25])
        text = (
            text[:start] + rng.choice(["", text[start:end] * 2, *rng.sample(NOISE, 3)]) + text[end:]
        )
    return text


@pytest.mark.parametrize("name", PARSERS)
def test_a_result_or_a_clear_error(name):
    parse, sample = PARSERS[name]
    rng = random.Random(name)
    for _ in range(600):
        try:
            assert parse(mutated(rng, sample)) is not None
        except InputError as error:
            assert str(error).isprintable()
            assert 10 < len(str(error)) < 300


@pytest.mark.parametrize("name", PARSERS)
def test_long_runs_take_no_more_than_linear_time(name):
    """A pattern that backtracks would take minutes on these, so the bound can be loose."""
    for unit in (" ", "a", "1", "a ", "1 ", "🟩", "\n", "[", "Aaaa"):
        start = time.process_time()
        with suppress(InputError):
            PARSERS[name][0](unit * (MAX_PASTE // len(unit)))
        assert time.process_time() - start < 10, unit


@pytest.mark.parametrize("name", ["rows", "pattern", "hive", "found", "teach", "hints", "link"])
def test_pastes_past_the_limit_are_refused(name):
    with pytest.raises(InputError, match="limit"):
        PARSERS[name][0]("a" * (MAX_PASTE + 1))


def test_files_past_the_limit_are_refused():
    with pytest.raises(InputError, match="limit"):
        decode(b"a" * (MAX_FILE + 1))
