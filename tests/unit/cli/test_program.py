import os
import subprocess
import sys

import pytest

from puzzle_core.cli import main
from tools.environment import ROOT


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
            "wordle --length 8",
            "wordle --date soon",
            "wordle --match (a*)*(a*)*(a*)*(.*)*(.*)*b",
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
