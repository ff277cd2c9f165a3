"""Runs in the worker, and hands the page's requests to puzzle_core."""

import sys
from pathlib import Path

# Importing straight from the archive starts sooner than unpacking it.
sys.path.insert(0, str(Path("core.zip").resolve()))

from puzzle_core.api import Api

handle = Api().handle
__export__ = ["handle"]
