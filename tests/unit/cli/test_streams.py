"""Trouble with files and the standard streams is one line, as bad input is."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from puzzle_core.cli import main
from tools.environment import ROOT

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell, and links")
ROW = "frost:bbbbb cumin:ybbbb decay:bbyyb --hints-only"
FULL_DISK = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        pytest.param(f"wordle {ROW} >/dev/full", "No space left", marks=FULL_DISK),
        pytest.param("--help >/dev/full", "No space left", marks=FULL_DISK),
        (f"wordle {ROW} >&-", "closed"),
        ("wordle --paste - <&-", "closed"),
        ("bee <&-", "Enter the seven letters"),
        (f"wordle -i {ROW} <&-", "closed"),
    ],
)
def test_a_stream_that_fails(command, cause):
    line = f'"{sys.executable}" -m puzzle_core {command}'
    done = subprocess.run(line, shell=True, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    assert cause in done.stderr


@pytest.mark.parametrize("flag", ["--history", "--found", "--hints", "--verdicts"])
@pytest.mark.parametrize("name", ["loop", "x" * 300])
def test_a_path_that_cannot_be_read(tmp_path, capsys, flag, name):
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    assert main(["bee", "tmyrifo", flag, str(tmp_path / name)]) == 2
    assert capsys.readouterr().err.count("\n") == 1


def test_a_list_that_is_not_unicode_is_refused_in_one_line(tmp_path, capsys):
    (tmp_path / "greek.txt").write_bytes("κόσμε\nλόγος".encode("cp1253"))
    assert main(["wordle", "--answers", str(tmp_path / "greek.txt")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "greek.txt isn't Unicode" in line
