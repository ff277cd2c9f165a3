"""Reads past puzzles from files and folders on disk."""

from collections.abc import Iterable
from pathlib import Path

from ..base.errors import InputError
from ..base.files import AnyPath, expanded, read_text
from .history import read_history
from .past import History

_HISTORY_SUFFIXES = (".json", ".txt", ".csv", ".tsv")


def load_history(paths: Iterable[AnyPath]) -> History:
    """In a folder, a file that holds no puzzle is passed over, and a damaged one is counted."""
    history = History()
    for given in paths:
        path, found = expanded(given), History()
        if path.is_dir():
            for file in _history_files(path):
                try:
                    found.extend(read_history(read_text(file), file.name))
                except InputError:
                    found.skipped.add("in a damaged file", file.name)
        else:
            found = read_history(read_text(given), path.name)
        if not found:
            raise InputError(f"{given} holds no past Wordle answers or Spelling Bee puzzles.")
        history.extend(found)
    return history


def _history_files(folder: Path) -> list[Path]:
    return sorted(
        file
        for file in folder.rglob("*")
        if file.suffix.lower() in _HISTORY_SUFFIXES
        and file.is_file()
        and not any(part.startswith(".") for part in file.relative_to(folder).parts)
    )
