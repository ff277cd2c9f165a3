"""How long a phone's screenshot takes in Chromium, from the chosen file to the stored game."""

import gzip
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import CDPSession, Page, sync_playwright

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
_REPEATS = 4
_CHOOSING = 2000  # ms that a person takes over the file chooser, at the least
_ADDED = ("pictures.zip", "words/letters.txt")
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
            browser = chromium.launch(playwright)
            page = browser.new_page(service_workers="block")
            system = browser.new_browser_cdp_session()
            page.goto(server.url)
            page.wait_for_selector("html[data-solver=ready]")
            page.get_by_role("button", name="I'm stuck").click()
            for name, screen in _screens().items():
                picture = encoded(screen.image)
                runs = [_seconds(page, system, picture) for _ in range(_REPEATS)]
                for kind, (first, *later) in zip(
                    ("clock", "processor"), zip(*runs, strict=True), strict=True
                ):
                    line(
                        f"{name}: {kind}",
                        f"first {first:.2f} s, then {statistics.median(later):.2f} s",
                    )


def _seconds(page: Page, system: CDPSession, picture: bytes) -> tuple[float, float]:
    """By the clock, and of the processor, which a busy machine changes less."""

    def used() -> float:
        processes = system.send("SystemInfo.getProcessInfo")["processInfo"]
        return float(sum(each["cpuTime"] for each in processes if each["type"] == "renderer"))

    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="screenshot").first.click()
    page.wait_for_timeout(_CHOOSING)
    before = used()
    chooser.value.set_files({"name": "screen.png", "mimeType": "image/png", "buffer": picture})
    return page.wait_for_function(_SECONDS, polling=50).json_value(), used() - before


SUITES = {"screenshots-page": Suite(run)}
