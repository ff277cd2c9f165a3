"""Every parser gives a result or a one-line InputError, whatever it is given."""

import json
import random
import re
import time
from contextlib import suppress

import pytest

from puzzle_core import InputError, solve_bee
from puzzle_core.base.dates import parse_date
from puzzle_core.base.errors import MAX_FILE, MAX_PASTE
from puzzle_core.base.text import decode, parse_json
from puzzle_core.bee.archive import Archive
from puzzle_core.bee.found import read_found
from puzzle_core.bee.hive import parse_hive
from puzzle_core.bee.official.answers import read_answers
from puzzle_core.bee.official.hints import parse_hints
from puzzle_core.history.reader import read_history
from puzzle_core.saved.exports import read_export
from puzzle_core.service.sharing import read_link
from puzzle_core.wordle.coach.patterns import compile_pattern
from puzzle_core.wordle.paste.rows import parse_paste
from puzzle_core.wordle.rules import Rules
from puzzle_core.words.lists import read_lists
from tests.examples import ANSWERS, SAMPLES, hints_text

EXPORT = (SAMPLES / "export-v1.json").read_text("utf-8")
LINKS = json.loads((SAMPLES / "links-v1.json").read_text("utf-8"))
DAYS = {"wordle": "2026-09-22", "bee": "2026-09-22"}
NOISE = [
    *"\n\t :,-#/()[]{}*+?\\\"'09aZΣİßñ٣²\0\ud800🟩⬜",
    "null",
    "<b>",
    "9" * 30,
    "true",
    "\u0301",
]
PARSERS = {
    "rows": (lambda text: parse_paste(text, Rules()), "crane:bygbb\nSLATE / # + / /"),
    "shared": (
        lambda text: parse_paste(text, Rules()),
        "Wordle 1,921 2/6*\n⬜🟨⬜⬜🟩\n🟩🟩🟩🟩🟩",
    ),
    "guesses": (
        lambda text: parse_paste(text, Rules()),
        "Scoredle 2/6\n⬜🟨⬜⬜🟩 ||CRANE|| (7)\nslate 🟩🟩🟩🟩🟩",
    ),
    "typed boards": (lambda text: parse_paste(text, Rules(rows=9), 4), "adieu:ggbyb,yybyb,,yybyb"),
    "shared boards": (
        lambda text: parse_paste(text, Rules(rows=7), 2),
        "Daily Dordle 15 1&2/7\n🟩🟩🟩🟩🟩 ⬜🟨⬜⬜⬜\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩",
    ),
    "pattern": (lambda text: compile_pattern(text, 5), r"(?=.*a)(b|[c-e]){1,2}(.)\1?(?(1)x|y)"),
    "hive": (parse_hive, "t, m, y, r, i, f, o"),
    "found": (
        lambda text: read_found(text, parse_hive("tmyrifo")),
        "You have found 2 words Footfoot",
    ),
    "teach": (lambda text: read_answers(text, Archive()), " ".join(ANSWERS)),
    "hints": (parse_hints, hints_text()),
    "grid": (parse_hints, "\t4\t5\t7\tΣ\nF:\t1\t1\t\t2\nM:\t\t\t1\t1"),
    "fitted hints": (lambda text: solve_bee("tmyrifo", hints=text), hints_text()[55:]),
    "date": (parse_date, "March 15, 2024 10:30"),
    "words": (lambda text: read_lists([("It", text)], 5), "word,count\ncrane,1\n'slate'"),
    "code": (lambda text: read_lists([("It", text)], 5), "x = {crane: {a: 1}, 'slate': 'b'}"),
    "json words": (
        lambda text: read_lists([("It", text)], 5),
        '[{"word": "crane"}, [["slate", 1], []], {"a": 1}]',
    ),
    "bytes": (lambda text: decode(text.encode("utf-16", "surrogatepass")[1:]), "crane\nslate"),
    "history": (read_history, "2024-03-15 crane\n3/16/2024,slate\n2024-03-15 t/fimory: foot"),
    "lone dates": (read_history, "March 2024\ncrane\n2024-03-15\nslate, total\n16 Mar 2024"),
    "table": (read_history, 'date,centre,letters,words\n45366,t,fimory,"foot, fort"\n,,,crane'),
    "json tables": (
        read_history,
        '[[["date", "word"], ["2024-03-15", "crane"], []], {"dates": [45366], "words": [null]}]',
    ),
    "archive": (
        read_history,
        '{"20200101": {"center": "t", "others": "myrifo", "answers": ["foot"]}}',
    ),
    "export": (lambda text: read_export(parse_json(text, "It"), "It"), EXPORT),
    "export as history": (read_history, EXPORT),
    "link": (lambda text: read_link(text, DAYS), LINKS["bee"]),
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


def seconds(parse, text):
    start = time.process_time()
    with suppress(InputError):
        parse(text)
    return time.process_time() - start


def grows_linearly(parse, start, unit):
    """Ten times the text takes ten times as long, or a hundred if the time is quadratic.

    Processor time, a floor for the clock's step and three tries let it pass on a busy machine.
    """
    small, large = (start + unit * (size // len(unit)) for size in (2_000, 20_000))
    return any(seconds(parse, large) < 30 * seconds(parse, small) + 0.04 for _ in range(3))


def test_quadratic_time_would_be_noticed():
    assert not grows_linearly(re.compile("[ab]+c").search, "", "a")


@pytest.mark.parametrize("name", [name for name in PARSERS if name != "fitted hints"])
def test_long_runs_take_linear_time(name):
    parse, sample = PARSERS[name]
    for unit in (
        " ",
        "a",
        "1",
        "a ",
        "1 ",
        "🟩",
        "🟨 \n",
        "\n",
        "[",
        "(",
        "Aaaa",
        "\t",
        "*",
        "1/6 ",
    ):
        for start in ("", sample):
            assert grows_linearly(parse, start, unit), (unit, bool(start))


@pytest.mark.parametrize("name", ["rows", "pattern", "hive", "found", "teach", "hints", "link"])
def test_pastes_past_the_limit_are_refused(name):
    with pytest.raises(InputError, match="limit"):
        PARSERS[name][0]("a" * (MAX_PASTE + 1))


def test_files_past_the_limit_are_refused():
    with pytest.raises(InputError, match="limit"):
        decode(b"a" * (MAX_FILE + 1))
