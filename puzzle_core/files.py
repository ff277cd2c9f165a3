"""Reads people's files and folders from disk, with one-line errors."""

import sys
from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from .errors import MAX_FILE, InputError
from .history import read_history
from .records import History
from .text import decode

AnyPath = str | PathLike[str]
_HISTORY_SUFFIXES = (".json", ".txt", ".csv", ".tsv")


def expanded(path: AnyPath) -> Path:
    try:
        return Path(path).expanduser()
    except RuntimeError:  # no such user: the ~ is part of the name
        return Path(path)


def read_text(path: AnyPath) -> str:
    """The path "-" is standard input."""
    try:
        if path == "-":
            return decode(sys.stdin.buffer.read(MAX_FILE + 1), "The input")
        with expanded(path).open("rb") as file:
            return decode(file.read(MAX_FILE + 1), str(path))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None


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
                    found.skipped += 1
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
