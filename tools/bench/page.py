"""How long advice takes in Chromium, from the last key to the drawn list, and the memory used."""

import random
import tempfile
from itertools import cycle
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from puzzle_core.saved.past import History
from puzzle_core.wordle.lexicon import standard_lexicon
from puzzle_core.wordle.rules import ROWS, score
from tools import chromium
from tools.site.assemble import build
from tools.site.server import SiteServer

from .report import line, spread
from .suite import Suite

_OPENERS = {
    "common": ("crane", "slate", "adieu", "audio", "raise"),
    "poor": ("qajaq", "fuzzy", "mamma", "vivid", "puppy"),
}
_GAMES = 50  # for each kind of opener, in each mode
_KEEP_MEMORY = """
const unwatched = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
  const result = await unwatched(source, imports);
  globalThis.pythonMemory = result.instance.exports.memory ?? imports.env.memory;
  return result;
};
"""
_TIME_A_ROW = """keys => new Promise((resolve) => {
  const [advice, start] = [document.getElementById("advice"), performance.now()];
  let first;
  const observer = new MutationObserver(() => {
    const now = (performance.now() - start) / 1000;
    if (!advice.classList.contains("stale")) first ??= now;
    if (advice.getAttribute("aria-busy") === "true") return;
    observer.disconnect();
    resolve([first, now, advice.querySelector(".word")?.textContent]);
  });
  observer.observe(advice, { attributes: true });
  for (const key of keys) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
})"""  # noqa: E501


def run(history: History) -> None:
    weights = standard_lexicon().weights
    answers = random.Random(1).choices(list(weights), list(weights.values()), k=_GAMES)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder), history)
        with next(Path(folder).glob("*/js/solver/interpreter.js")).open("a") as script:
            script.write(_KEEP_MEMORY)
        with SiteServer(Path(folder)) as server:
            page = chromium.launch(playwright).new_page(service_workers="block")
            page.goto(server.url)
            page.wait_for_selector("#advice[aria-busy=false]")
            for mode in ("normal", "hard"):
                page.set_checked("#hard", mode == "hard")
                for kind, openers in _OPENERS.items():
                    times = _second_moves(page, openers, answers)
                    name = f"Second move, {mode} mode, {kind} openers"
                    line(f"{name}: first", spread([first for first, _ in times]))
                    line(f"{name}: final", spread([final for _, final in times]))
            size = page.workers[0].evaluate("pythonMemory.buffer.byteLength") / 1e6
            line(f"Python's memory after {4 * _GAMES} games", f"{size:.0f} MB")


def _second_moves(
    page: Page, openers: tuple[str, ...], answers: list[str]
) -> list[tuple[float, float]]:
    """A position met again is answered from memory, so it counts at the time it first took."""
    first_times: dict[str, tuple[float, float]] = {}
    return [
        first_times.setdefault(opener + score(opener, answer), _play(page, opener, answer))
        for opener, answer in zip(cycle(openers), answers)
    ]


def _play(page: Page, guess: str, answer: str) -> tuple[float, float]:
    """Plays the whole game, and gives the times for its second move."""
    page.evaluate("document.getElementById('new-game').click()")
    page.wait_for_selector("#advice[aria-busy=false]")
    times: list[tuple[float, float]] = []
    while guess and len(times) < ROWS:
        first, final, guess = page.evaluate(_TIME_A_ROW, guess + score(guess, answer))
        times.append((first, final))
    return times[0]


SUITES = {"page": Suite(lambda given: run(given.history))}
