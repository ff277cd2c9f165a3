"""CPU time and memory, of whole processes."""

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
from tools.environment import ROOT, BuildError, node, node_modules

from .games import mode
from .report import line
from .suite import Suite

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
_GAMES_IN_THE_PAGE = """
import json, sys
sys.path.insert(0, "/work")
import pyodide_js
from puzzle_core.api import Api
from puzzle_core.wordle.rules import Rules, score
api = Api()
def ask(verb, **args):
    request = json.dumps(dict(id=1, verb="wordle." + verb, args=args))
    while "progress" in (reply := json.loads(api.handle(request))):
        pass
    return reply["result"]
for guess, answer, hard in {games}:
    game = dict(kind="wordle", id="2026-01-01", hard=hard, rows=[])
    while guess != answer and len(game["rows"]) < Rules().rows - 1:
        game["rows"].append(dict(word=guess, marks=score(guess, answer)))
        ask("overview.overview", game=game, tells=True)
        ask("advice.words", game=game, board=1, limit=60)
        guess = ask("advice.advise", game=game)["suggestions"][0]["word"]
print(pyodide_js._module.HEAPU8.length)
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
    return list(dict.fromkeys(f"{o}:{score(o, a)}" for o, a in _games(openers, games)))


def memory() -> None:
    """The page's requests, put to its Pyodide under Node."""
    kinds = product((False, True), OPENERS.values())
    games = [(*game, hard) for hard, openers in kinds for game in _games(openers, 50)]
    with tempfile.TemporaryDirectory() as folder:
        (script := Path(folder) / "games.py").write_text(_GAMES_IN_THE_PAGE.format(games=games))
        size = int(subprocess.check_output(pyodide_command(script)))
    line(f"Python's memory after {len(games)} games", f"{size / 1e6:.0f} MB")


def processor_time(in_pyodide: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder) / "moves.py"

        def seconds(rows: list[str], hard: bool) -> float:
            script.write_text(_SECOND_MOVES.format(rows=rows, hard=hard), "utf-8")
            return usage_of(
                *(pyodide_command(script) if in_pyodide else (sys.executable, script))
            ).seconds

        idle = min(seconds([], False) for _ in range(2))  # the first run leaves bytecode behind
        for hard, kind in product((False, True), OPENERS):
            rows = second_rows(OPENERS[kind], 25)
            name = f"Second moves, {mode(hard)}, {kind} openers{', Pyodide' * in_pyodide}"
            line(name, f"{(seconds(rows, hard) - idle) / len(rows):.2f} s")
    for command in () if in_pyodide else _WORST_CASES:
        used = usage_of(sys.executable, "-m", "puzzle_core", *command.split())
        line(command, f"{used.seconds:.1f} s, {used.megabytes:.0f} MB")


def _games(openers: tuple[str, ...], count: int) -> list[tuple[str, str]]:
    weights = standard_lexicon().weights
    answers = random.Random(1).choices(list(weights), list(weights.values()), k=count)
    return list(zip(cycle(openers), answers))


def pyodide_command(script: Path) -> tuple[str | Path, ...]:
    return node(), ROOT / "tools/site/compile.mjs", node_modules("site") / "pyodide", ROOT, script


def usage_of(*command: str | Path) -> Usage:
    process = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL)
    _, process.returncode, used = os.wait4(process.pid, 0)
    if process.returncode:
        raise BuildError(f"this command failed: {' '.join(map(str, command))}")
    units_a_megabyte = 1e6 if sys.platform == "darwin" else 1e3
    return Usage(used.ru_utime + used.ru_stime, used.ru_maxrss / units_a_megabyte)


SUITES = {
    "speed": Suite(lambda _: processor_time(in_pyodide=False)),
    "pyodide": Suite(lambda _: processor_time(in_pyodide=True)),
    "memory": Suite(lambda _: memory()),
}
