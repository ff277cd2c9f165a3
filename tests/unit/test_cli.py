import io
import json
import os
import subprocess
import sys

import pytest

from puzzle_core import solve_wordle
from puzzle_core.cli import main
from puzzle_core.saved import stored
from tests.examples import ANSWERS, SAMPLES, hints_text
from tools.environment import ROOT


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs a command that must succeed, in a folder that holds `files`."""
    monkeypatch.chdir(tmp_path)

    def run(command, **files):
        for name, text in files.items():
            (tmp_path / name).write_text(text, "utf-8")
        assert main(command.split()) == 0
        output, run.errors = capsys.readouterr()
        return json.loads(output) if "--json" in command else output

    return run


def test_wordle_json(run):
    result = run("wordle frost:bbbbb CUMIN:#//// --json decay:00110")
    assert result["remaining"] == len(result["candidates"]) == 6
    assert sum(entry["chance"] for entry in result["candidates"]) == pytest.approx(1)
    assert 1 < result["suggestions"][0]["expected_guesses"] < 3
    assert result == solve_wordle(["frost:bbbbb", "cumin:ybbbb", "decay:bbyyb"])


def test_own_answers_are_equally_likely_and_may_be_guessed(run):
    result = run("wordle --answers a --guesses g --json", a="zzzzz\nCRANE\ncat", g="slate")
    assert [entry["chance"] for entry in result["candidates"]] == [0.5, 0.5]
    assert {entry["word"] for entry in result["suggestions"]} == {"crane", "zzzzz"}
    assert "skipped 1 entry" in run.errors


def test_another_length_and_alphabet(run):
    result = run(
        "wordle маскаи\u0306:ggbbbb --length 6 --answers a --json", a="МАЛЕНЬ\nмаскай\nпривет"
    )
    assert [entry["word"] for entry in result["candidates"]] == ["малень"]


def test_no_candidates_is_a_result(run):
    result = run("wordle title:byyyg --json")
    assert (result["remaining"], result["suggestions"]) == (0, [])
    assert result["repairs"][0]["marks"] == "yybyg"
    assert "title:yybyg" in run("wordle title:byyyg")


def test_history_stops_at_the_puzzles_date(run):
    command = "wordle frost:bbbbb cumin:ybbbb decay:bbyyb --history h --date"
    assert "played 1 Jan 2024" in run(f"{command} 2024-01-02", h="2024-01-01 black")
    assert "played" not in run(f"{command} 2024-01-01")


def test_a_shared_result_takes_its_words_from_the_arguments(run):
    output = run("wordle cacti caput --paste p", p="Wordle 900 X/6*\n🟩🟩🟨🟨⬜\n🟩🟩⬜⬜🟩")
    assert "must use two Cs" in output


def test_hints_give_no_word_away(run):
    output = run(
        "wordle frost:bbbbb cumin:ybbbb decay:bbyyb --nudge first --hints-only --compare track"
    ).lower()
    assert "there is no t" in output
    assert "first letter" in output
    assert "ack" not in output.replace("track", "")


def test_prompting_row_by_row(run, monkeypatch):
    monkeypatch.setattr(
        "sys.stdin", io.StringIO("frost bbbbb\noops\nslate gbbbb\nundo\n/wh\nwhack +++++")
    )
    output = run("wordle -i")
    assert "2,458 words fit" in output
    assert output.endswith("Solved in 2.\n")
    assert "4 letters" in run.errors


def test_review_and_define(run):
    assert "skill 100" in run("wordle-review whack tarse whack")
    assert "bakes" in run("define Baker")


def test_bee_forms_agree(run):
    result = run("bee t myrifo --json")
    assert result == run("bee TMYRIFO --json")
    assert {"word", "points", "pangram", "chance"} <= result["words"][0].keys()
    assert "mortify* 14" in run("bee tmyrifo")


def test_bee_hints_only(run):
    output = run("bee --hints h --found f --hints-only", h=hints_text(), f="Fifty roof")
    assert "Left: 21 words" in output
    assert "ROOF has no T" in output
    assert "mortify" not in output


def test_verdicts_are_kept_in_the_export_format(run, tmp_path):
    sample = (SAMPLES / "export-v1.json").read_text("utf-8")
    run("bee --verdicts v --accept toroto,motto --reject foot --forget fifty", v=sample)
    run("bee --verdicts v --teach t", t=" ".join(ANSWERS))
    chances = {w["word"]: w["chance"] for w in run("bee tmyrifo --verdicts v --json")["words"]}
    assert chances["foot"] < 0.01 < chances["tyro"] < 0.5 < chances["toroto"]
    sections = stored.read_export(json.loads((tmp_path / "v").read_text()), "It")
    assert sections["lists"] == json.loads(sample)["lists"]
    assert [v["word"] for v in sections["memory"]["verdicts"]] == ["toroto", "motto", "foot"]


@pytest.mark.parametrize(
    "command",
    [
        *(
            "",
            "chess",
            "wordle crane",
            "wordle --nope",
            "wordle --answers missing",
            "wordle --length 9",
        ),
        *(
            "wordle --length 6",
            "wordle --date soon",
            "wordle --match (",
            "wordle --history missing",
        ),
        *("bee", "bee abc", "bee tm yrifo", "bee tmyrifo --accept foot", "bee tmyrifo --nudge 5"),
        "wordle-review crane",
        "wordle --answers ~nobody-at-all.txt",
    ],
)
def test_bad_input_is_one_line_and_exit_2(command, capsys):
    assert main(command.split()) == 2
    output, errors = capsys.readouterr()
    assert (output, errors.count("\n")) == ("", 1)


def test_a_wheel_carries_its_words(tmp_path):
    hatch = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(hatch, cwd=ROOT, check=True, capture_output=True)
    pip = [sys.executable, "-m", "pip", "install", "--no-index", "--target", tmp_path / "site"]
    subprocess.run([*pip, *tmp_path.glob("*.whl")], check=True, capture_output=True)
    command = [next(tmp_path.glob("site/bin/word-nudge*")), "bee", "tmyrifo"]
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    assert b"mortify" in subprocess.check_output(command, cwd=tmp_path, env=environment)
