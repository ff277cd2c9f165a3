"""python build.py bench [SUITE ...] [--lists DIR] [--history PATH] [--bee-puzzles PATH]"""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from puzzle_core.errors import InputError
from puzzle_core.files import load_history
from tools.environment import BuildError

from . import bee, page, rivals, startup, wordle
from .report import line


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench", description="Run the benchmarks.")
    add = parser.add_argument
    add("suites", nargs="*", metavar="SUITE", help="lists, real, bee, rivals, page or startup")
    add("--lists", type=Path, metavar="DIR", help="the published word lists, for `lists`")
    add("--history", action="append", default=[], metavar="PATH", help="for `real` and `bee`")
    add("--bee-puzzles", action="append", default=[], metavar="PATH", help="to measure `bee` on")
    options = parser.parse_args()
    history, puzzles = load_history(options.history), load_history(options.bee_puzzles).bee
    suites: dict[str, tuple[Callable[[], None], object, str]] = {
        "lists": (lambda: wordle.published_lists(options.lists), options.lists, "--lists"),
        "real": (lambda: wordle.real_answers(history.wordle), history.wordle, "Wordle --history"),
        "bee": (
            lambda: bee.run(puzzles, history.bee),
            puzzles and history.bee,
            "--bee-puzzles and Bee --history",
        ),
        "rivals": (rivals.run, True, ""),
        "page": (lambda: page.run(history), True, ""),
        "startup": (lambda: startup.run(history), True, ""),
    }
    if unknown := set(options.suites) - suites.keys():
        parser.error(f"no such suite: {', '.join(sorted(unknown))}")
    for name in options.suites or suites:
        run, has_data, needs = suites[name]
        if has_data:
            run()
        else:
            line(name, f"not run: it needs {needs}")


if __name__ == "__main__":
    try:
        main()
    except (BuildError, InputError, OSError) as error:
        sys.exit(f"build.py: {error}")
