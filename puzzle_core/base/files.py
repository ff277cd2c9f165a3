"""Reads people's files from disk, with one-line errors."""

import sys
from os import PathLike
from pathlib import Path

from .errors import MAX_FILE, InputError
from .text import Decoded, decode

AnyPath = str | PathLike[str]


def expanded(path: AnyPath) -> Path:
    try:
        return Path(path).expanduser()
    except RuntimeError:  # no such user: the ~ is part of the name
        return Path(path)


def read_text(path: AnyPath) -> str:
    return read_file(path).text


def read_file(path: AnyPath) -> Decoded:
    """The path "-" is standard input."""
    try:
        if path == "-":
            return decode(sys.stdin.buffer.read(MAX_FILE + 1), "The input")
        with expanded(path).open("rb") as file:
            return decode(file.read(MAX_FILE + 1), str(path))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
