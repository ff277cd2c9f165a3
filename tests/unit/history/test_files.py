import json
import os

import pytest

from puzzle_core import InputError
from puzzle_core.bee.past import PastHive
from puzzle_core.history.files import load_history
from puzzle_core.history.reader import describe_contents
from tests.examples import ANSWERS, SAMPLES


def test_a_folder_says_what_it_took_and_skipped(tmp_path):
    puzzle = {"center_letter": "T", "outer_letters": [*"MYRIFO"], "answers": ANSWERS, "Good": 5}
    (tmp_path / "bee_20250710.json").write_text(json.dumps(puzzle))
    (tmp_path / "dates.json").write_text(
        '{"current_date": "20260630", "valid_dates": ["20250710"]}'
    )
    (tmp_path / "cut.json").write_text('{"20200101": ')
    (tmp_path / "old.txt").write_bytes("2024-03-16 slate # olé".encode("cp1252"))
    (tmp_path / "new.txt").write_text("2024-03-15 crane")
    (tmp_path / ".git").mkdir()
    (tmp_path / ".git/hidden.txt").write_text("slate")
    (tmp_path / "loop").symlink_to(tmp_path)
    history = load_history([tmp_path])
    assert history.bee == [PastHive("2025-07-10", "tfimory", " ".join(ANSWERS))]
    assert history.wordle == [("2024-03-15", "crane")]
    assert not history.skipped
    assert '"cut.json" is damaged JSON' in describe_contents(history)
    assert "old.txt isn't Unicode" in describe_contents(history)


def test_an_export_opens_whole_whatever_its_history(tmp_path):
    history = load_history([SAMPLES / "export-v1.json"])
    assert (len(history.wordle), len(history.bee), len(history.verdicts)) == (3, 2, 2)
    crowded = {"wordle": "2024-03-15 crane\n2024-03-15 slate\n2024-03-15 whack\n", "bee": ""}
    export = {"format": "word-nudge", "version": 1, "history": crowded}
    (tmp_path / "export.json").write_text(json.dumps(export))
    assert len(load_history([tmp_path]).wordle) == 3


def test_one_answer_a_day_holds_across_files(tmp_path):
    for word in ("crane", "slate", "whack"):
        (tmp_path / f"{word}.txt").write_text(f"2024-03-15 {word}")
    with pytest.raises(InputError, match="one answer a day"):
        load_history([tmp_path])


def test_a_file_with_nothing_says_why(tmp_path):
    (tmp_path / "bee.txt").write_text("2024-03-15 t/fimory: roof")
    with pytest.raises(InputError, match=r"has no past .* doesn't fit"):
        load_history([tmp_path])
    (tmp_path / "bee.txt").write_text("{}")
    with pytest.raises(InputError, match=r"has no past .* like 2024-03-15 crane"):
        load_history([tmp_path / "bee.txt"])


def test_each_path_must_agree_with_what_is_known(tmp_path):
    for word in ("crane", "slate"):
        (tmp_path / word).write_text(f"2024-03-15 {word}")
    with pytest.raises(InputError, match="slate contradicts"):
        load_history([tmp_path / "crane", tmp_path / "slate"])
    with pytest.raises(InputError, match="slate contradicts"):
        load_history([tmp_path / "slate"], load_history([tmp_path / "crane"]))


def test_paths_that_cannot_be_read(tmp_path, monkeypatch):
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    for path in (tmp_path / "loop", tmp_path / ("x" * 5000), tmp_path / "none", "a\0b"):
        with pytest.raises(InputError, match=r"^Can't read .{1,250}$"):
            load_history([path])

    def refuse(path):  # permissions would not stop a test that runs as root
        raise PermissionError(13, "Permission denied", path)

    monkeypatch.setattr(os, "scandir", refuse)
    with pytest.raises(InputError, match="Permission denied"):
        load_history([tmp_path])
