"""The page's advice for several boards, beside its second move for one, in its own Pyodide."""

import tempfile
from itertools import cycle
from pathlib import Path

from puzzle_core.wordle.lexicon import clone_lexicon
from puzzle_core.wordle.rules import score

from .boards import NAMES, seeded
from .report import line
from .suite import Suite
from .wordle_speed import OPENERS, pyodide_command, usage_of

_GAMES = 15
_REQUESTS = """
import json, sys
sys.path.insert(0, "/work")
from puzzle_core.api import Api
api = Api()
for verb, args in {requests}:
    request = json.dumps(dict(id=1, verb=verb, args=args))
    while "progress" in (reply := json.loads(api.handle(request))):
        pass
    reply["result"]
"""

Request = tuple[str, dict[str, object]]


def second_moves(boards: int, openers: tuple[str, ...], count: int = _GAMES) -> list[Request]:
    requests: list[Request] = []
    for word, answers in zip(cycle(openers), seeded(sorted(clone_lexicon().likely), boards, count)):
        rows = [{"word": word, "marks": ",".join(score(word, answer) for answer in answers)}]
        game = {"id": "2026-01-01", "kind": NAMES.get(boards, "wordle").lower(), "rows": rows}
        requests.append(("wordle.advice.advise", {"game": game}))
    return requests


def run() -> None:
    warming = [*second_moves(1, ("slate",), 1), *second_moves(2, ("slate",), 1)]
    with tempfile.TemporaryDirectory() as folder:

        def seconds(requests: list[Request]) -> float:
            script = Path(folder) / "moves.py"
            script.write_text(_REQUESTS.format(requests=warming + requests), "utf-8")
            return usage_of(*pyodide_command(script)).seconds

        idle = min(seconds([]) for _ in range(2))  # the first run leaves bytecode behind
        wordle = (seconds(second_moves(1, OPENERS["poor"])) - idle) / _GAMES
        line("Wordle's second move, poor openers, Pyodide", f"{wordle:.2f} s")
        for boards, name in NAMES.items():
            for kind, openers in OPENERS.items():
                ours = (seconds(second_moves(boards, openers)) - idle) / _GAMES
                line(f"{name}, {kind} openers", f"{ours:.2f} s, {ours / wordle:.2f} of that")


SUITES = {"boards-pyodide": Suite(lambda _: run())}
