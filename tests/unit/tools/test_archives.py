"""build.py history, against git repositories on this disk."""

import json
import os
import subprocess
from itertools import product

import pytest

from puzzle_core.base.dates import days_after
from puzzle_core.base.days import today
from tools import commands
from tools.archives.sources import SOURCES, ArchiveSource

WORDS = list(map("".join, product("bcf", repeat=5)))
PUZZLE = {"centerLetter": "t", "outerLetters": [*"myrifo"], "answers": ["foot"]}


def answers(count, first="2024-03-01"):
    return {"past.json": json.dumps({days_after(first, n): WORDS[n] for n in range(count)})}


def hives(days):
    return {f"days/2024-03-{day:02}.json": json.dumps(PUZZLE) for day in days}


def commit(repository, files):
    def git(*arguments):
        who = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
        return subprocess.check_output(["git", "-C", repository, *who, *arguments], text=True)

    for name, text in files.items():
        (repository / name).parent.mkdir(parents=True, exist_ok=True)
        (repository / name).write_text(text)
    git("init", "--quiet")
    git("add", "--all")
    git("commit", "--quiet", "--message=Add puzzles")
    return git("rev-parse", "HEAD").strip()


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs build.py, and gives its status, its output and the history that it built with."""
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    commit(tmp_path / "live", answers(10))
    pin = commit(tmp_path / "ended", hives([1, 2, 3]))
    commit(tmp_path / "ended", hives([4]))
    sources = (
        ArchiveSource("live", (tmp_path / "live").as_uri(), "past.json", "wordle", 10),
        ArchiveSource("ended", (tmp_path / "ended").as_uri(), "days", "bee", 3, pin),
    )
    built = []
    monkeypatch.setattr(commands, "SOURCES", sources)
    monkeypatch.setattr(commands, "FOLDER", tmp_path / "cache")
    monkeypatch.setattr(commands, "build", lambda out, history: built.append(history))

    def run(*arguments):
        built.clear()
        status = commands.main(list(arguments), "")
        sizes = [(len(history.wordle), len(history.bee)) for history in built]
        return status, "".join(capsys.readouterr()), sizes

    return run


def test_later_builds_use_what_was_fetched_and_say_so(run, tmp_path):
    status, output, built = run()
    assert (status, built) == (0, [(0, 0)])
    assert "python build.py history" in output
    assert run("history")[0] == 0
    (tmp_path / "live").rename(tmp_path / "gone")
    _, output, built = run()
    assert built == [(10, 3)]
    assert "live: 10 Wordle answers to 10 Mar 2024." in output
    assert run("--no-archives")[2] == [(0, 0)]


def test_a_live_archive_is_followed_and_an_ended_one_is_fetched_once(run, tmp_path):
    run("history")
    commit(tmp_path / "live", answers(12))
    (tmp_path / "ended").rename(tmp_path / "gone")
    assert "left out" not in run("history")[1]
    assert run()[2] == [(12, 3)]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (None, "git failed"),
        (answers(5), "far fewer"),
        (answers(10, today("wordle")), "future"),
        ({"past.json": json.dumps(WORDS[:20])}, "20 puzzles for 0 days"),
        (
            {"past.json": "\n".join(f"2024-03-{n // 2 + 1} {WORDS[n]}" for n in range(40))},
            "20 days",
        ),
        ({"past.json": "\n".join(f"2024-03-01 {word}" for word in WORDS)}, "one answer a day"),
        ({"past.json": '{"2024-'}, "damaged"),
    ],
    ids=range(7),
)
def test_a_bad_archive_is_left_out_with_a_warning(run, tmp_path, files, cause):
    if files:
        commit(tmp_path / "live", files)
    else:
        (tmp_path / "live").rename(tmp_path / "gone")
    status, output, _ = run("history")
    assert status == 0
    assert "live was left out" in output
    assert cause in output
    assert run()[2] == [(0, 3)]


def test_a_good_copy_outlives_its_archive(run, tmp_path):
    commit(tmp_path / "live", answers(20))
    run("history")
    commit(tmp_path / "live", answers(10))
    assert "far fewer than 20. The earlier copy stays" in run("history")[1]
    assert run()[2] == [(20, 3)]


def test_no_archive_at_all_is_an_error(run, tmp_path):
    for name in ("live", "ended"):
        (tmp_path / name).rename(tmp_path / f"gone-{name}")
    status, output, _ = run("history")
    assert status == 2
    assert "no archive could be fetched" in output


def test_each_source_has_a_copy_of_its_own():
    assert len({source.name for source in SOURCES}) == len(SOURCES)
