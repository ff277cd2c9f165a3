"""How long a phone's screenshot takes in Chromium, from the chosen file to the stored game."""

import gzip
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from puzzle_core.bee.dictionary import words_for
from puzzle_core.bee.hive import Hive
from puzzle_core.saved.past import History
from tools import chromium
from tools.drawing import DARK, Screen, encoded
from tools.site.assemble import build
from tools.site.server import SiteServer

from .report import line
from .suite import Inputs, Suite

_LETTERS = "tacrilp"
_REPEATS = 5
_CHOOSING = 1500  # ms that a person takes over the file chooser, at the least
_ADDED = ("pictures.zip", "words/letters.txt", "js/pictures/*.js")
_SECONDS = """() => {
  const [given, read] = ["given", "read"].map((mark) => performance.getEntriesByName(`screenshot-${mark}`)[0]);
  if (!read) return false;
  performance.clearMarks();
  return (read.startTime - given.startTime) / 1000;
}"""  # noqa: E501


def _screens() -> dict[str, Screen]:
    chances = words_for(Hive.of(_LETTERS))
    words = sorted(sorted(chances, key=lambda word: -chances[word])[:38])
    return {
        "A board": Screen(DARK).board("crane:bybgb moist:bgbbb").keyboard(),
        "A honeycomb": Screen().rank().latest(words[:3]).honeycomb(_LETTERS),
        f"A list of {len(words)} words": Screen().rank().words(words, len(words)),
    }


def run(_: Inputs) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder), History())
        added = (file for pattern in _ADDED for file in Path(folder).glob(f"*/{pattern}"))
        size = sum(len(gzip.compress(file.read_bytes())) for file in added)
        line("The reader, gzipped", f"{size / 1000:.0f} kB")
        with SiteServer(Path(folder)) as server:
            page = chromium.launch(playwright).new_page(service_workers="block")
            page.goto(server.url)
            page.wait_for_selector("html[data-solver=ready]")
            for name, screen in _screens().items():
                first, *later = (_seconds(page, encoded(screen.image)) for _ in range(_REPEATS))
                line(name, f"first {first:.2f} s, then {statistics.median(later):.2f} s")


def _seconds(page: Page, picture: bytes) -> float:
    with page.expect_file_chooser() as chooser:
        page.click(".toolbar [data-screenshot]")
    page.wait_for_timeout(_CHOOSING)
    chooser.value.set_files({"name": "screen.png", "mimeType": "image/png", "buffer": picture})
    return float(page.wait_for_function(_SECONDS).json_value())


SUITES = {"screenshots-page": Suite(run)}
