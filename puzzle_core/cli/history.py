"""Fetches the public archives of past puzzles, for the other commands to use. It needs git."""

import argparse
from functools import partial

from ..history import archives
from . import common


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(options: argparse.Namespace) -> None:
    folder = archives.cache_folder()
    say: archives.Say = common.note if options.json else partial(print, flush=True)
    archives.update(archives.SOURCES, folder, say, common.warn)
    if options.json:
        kept = archives.read_copies(archives.SOURCES, folder)
        wordle, bee = ({puzzle.date for puzzle in game} for game in (kept.wordle, kept.bee))
        common.print_json({"folder": str(folder), "wordle": len(wordle), "bee": len(bee)})
    else:
        print(f"Saved in {folder}. `wordle` and `bee` use them from now on.")
