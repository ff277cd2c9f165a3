"""Runs in the worker, and hands the page's requests to puzzle_core."""

import gc
import sys
from pathlib import Path
from typing import Any

# Importing straight from the archive starts sooner than unpacking it.
sys.path.insert(0, str(Path("core.zip").resolve()))

import puzzle_core
from puzzle_core.api import Api


def install(name: str, content: Any) -> None:
    """Adds an archive of further subpackages, given as a JavaScript array of bytes."""
    Path(name).write_bytes(content.to_bytes())
    puzzle_core.__path__.append(str(Path(name).resolve() / "puzzle_core"))


# What start-up made stays for good, so no collection need look at it.
gc.freeze()
gc.enable()

handle = Api().handle
__export__ = ["handle", "install"]
