"""CPU time and memory beside the first release, as whole processes in one run."""

import os
import random
import subprocess
import sys
import tempfile
from itertools import cycle, product
from pathlib import Path
from typing import NamedTuple

from puzzle_core.wordle.lexicon import standard_lexicon
from puzzle_core.wordle.rules import score
from tools.environment import ROOT, BuildError, node, node_modules, run

from .games import mode
from .report import line
from .suite import Suite

RELEASE = "2a43821"
OPENERS = {
    "common": ("crane", "slate", "adieu", "audio", "raise"),
    "poor": ("qajaq", "fuzzy", "mamma", "vivid", "puppy"),
}
_SECOND_MOVES = """
import sys
sys.path.insert(0, "/work" if sys.platform == "emscripten" else ".")
from puzzle_core import solve_wordle
solve_wordle(["crane:ggggg"])
for row in {rows}:
    solve_wordle([row], hard={hard})
"""
_WORST_CASES = (
    "wordle --hard --opener queue",
    "wordle-review --hard watch queue mamma batch watch",
    "wordle-review --hard shave qajaq vivid",
)


class Usage(NamedTuple):
    seconds: float
    megabytes: float


def second_rows(openers: tuple[str, ...], games: int) -> list[str]:
    """First rows against answers drawn by weight, each position once."""
    weights = standard_lexicon().weights
    answers = random.Random(1).choices(list(weights), list(weights.values()), k=games)
    return list(dict.fromkeys(f"{o}:{score(o, a)}" for o, a in zip(cycle(openers), answers)))


def beside_release(in_pyodide: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        release, script = Path(folder) / "release", Path(folder) / "moves.py"
        release.mkdir()
        run("git", "archive", f"--output={release}.tar", RELEASE, "puzzle_core", "static/words")
        run("tar", "-xf", f"{release}.tar", cwd=release)

        def seconds(tree: Path, rows: list[str], hard: bool) -> float:
            script.write_text(_SECOND_MOVES.format(rows=rows, hard=hard), "utf-8")
            if not in_pyodide:
                return _usage(tree, sys.executable, script).seconds
            runner, pyodide = ROOT / "tools/site/compile.mjs", node_modules("site") / "pyodide"
            return _usage(tree, node(), runner, pyodide, tree, script).seconds

        # The first run of each leaves its bytecode behind.
        idle = {tree: min(seconds(tree, [], False) for _ in range(2)) for tree in (ROOT, release)}
        for hard, kind in product((False, True), OPENERS):
            rows = second_rows(OPENERS[kind], 10 if in_pyodide else 25)
            ours, theirs = ((seconds(t, rows, hard) - idle[t]) / len(rows) for t in idle)
            name = f"Second moves, {mode(hard)}, {kind} openers{', Pyodide' * in_pyodide}"
            line(name, f"{ours / theirs:.2f} of the release ({ours:.2f} s, {theirs:.2f} s)")
        for command in () if in_pyodide else _WORST_CASES:
            new, old = (_usage(t, sys.executable, "-m", "puzzle_core", *command.split()) for t in idle)
            line(
                command,
                f"{new.seconds / old.seconds:.2f} of the release ({new.seconds:.1f} s, "
                f"{old.seconds:.1f} s); {new.megabytes:.0f} MB against {old.megabytes:.0f}",
            )


def _usage(tree: Path, *command: str | Path) -> Usage:
    process = subprocess.Popen(command, cwd=tree, stdout=subprocess.DEVNULL)
    _, process.returncode, used = os.wait4(process.pid, 0)
    if process.returncode:
        raise BuildError(f"this command failed: {' '.join(map(str, command))}")
    units_a_megabyte = 1e6 if sys.platform == "darwin" else 1e3
    return Usage(used.ru_utime + used.ru_stime, used.ru_maxrss / units_a_megabyte)


SUITES = {
    "speed": Suite(lambda _: beside_release(in_pyodide=False)),
    "pyodide": Suite(lambda _: beside_release(in_pyodide=True)),
}
