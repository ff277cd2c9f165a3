"""Ten years of daily play: the room that it takes, and how fast the page opens beside one day's."""

import json
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from puzzle_core.base.days import today
from puzzle_core.saved.past import History
from puzzle_core.saved.records import Saved
from tools import chromium
from tools.site.assemble import build
from tools.site.server import SiteServer

from .invented import invent, storage_of
from .report import line
from .suite import Inputs, Suite

DAYS = 3653
_RUNS = 4
_SAFARI_BYTES = 5 * 1024 * 1024
_ADVICE = {"wordle": "#suggestions .word", "bee": "#bee-words .word"}
_TAP = "(control) => (control.click(), performance.now())"
# Notes when each selector first matches. It runs before any script of the page.
_WATCH = """(stages) => {
  window.reached = {};
  new MutationObserver(() => {
    for (const [name, selector] of Object.entries(stages)) {
      if (!(name in reached) && document.querySelector(selector)) reached[name] = performance.now();
    }
  }).observe(document, { subtree: true, childList: true, attributes: true });
}"""


def size(_: Inputs) -> None:
    items = storage_of(invent(DAYS, today("wordle")))
    characters = Counter[str]()
    for key, value in items.items():
        characters[key.split(":")[2]] += len(key) + len(value)
    texts = [*items, *items.values()]
    used = sum(len(text) * (2 if max(text) > "\xff" else 1) for text in texts)
    for collection, count in characters.most_common():
        line(f"Ten years, {collection}", f"{count:,} characters")
    line("Ten years, in all", f"{characters.total():,} characters in {len(items):,} keys")
    line("Of Safari's 5 MB", f"{used / _SAFARI_BYTES:.0%}")


def opening(_: Inputs) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder), History())
        browser = chromium.launch(playwright)
        with SiteServer(Path(folder)) as server:
            for game in _ADVICE:
                compare(browser, server.url, game, _RUNS)


def compare(browser: Browser, url: str, game: str, runs: int) -> None:
    """In turns, and by the best run of each, since a busy machine only ever adds time."""
    journals = [storage_of(_in_play(days, game)) for days in (DAYS, 1)]
    visits = [[_visit(browser, url, game, items) for items in journals] for _ in range(runs)]
    for stage in visits[0][0]:
        long, short = (min(pair[which][stage] for pair in visits) / 1000 for which in (0, 1))
        line(
            f"Ten years, {game}: {stage}",
            f"{long / short:.2f} of one day ({long:.2f} s, {short:.2f} s)",
        )


def _in_play(days: int, game: str) -> Saved:
    """Today's two games are under way, and are the same however many days came before."""
    date = today(game)
    saved = invent(days, date)
    wordle, bee = saved.wordle[date], saved.bee[date]
    return replace(
        saved,
        wordle=saved.wordle | {date: wordle._replace(rows=wordle.rows[:1], answer="")},
        bee=saved.bee | {date: bee._replace(found=bee.found[:10])},
        taught={key: hive for key, hive in saved.taught.items() if hive.date < date},
        settings={"wordleHelp": "answers", "beeHelp": "answers", "warned": True},
        view={"game": game},
    )


def _visit(browser: Browser, url: str, game: str, items: dict[str, str]) -> dict[str, float]:
    stages = {
        "board drawn": "html[data-started]",
        "solver ready": "html[data-solver=ready]",
        "first advice": _ADVICE[game],
    }
    shown = {"charts": ".journal-figures", "list": "#journal-games"}
    with browser.new_context(service_workers="block") as context:
        _store(context, url, items)
        page = context.new_page()
        page.add_init_script(f"({_WATCH})({json.dumps(stages | shown)})")
        before = _cpu_seconds(browser)
        page.goto(url)
        page.wait_for_selector(_ADVICE[game], state="attached", timeout=120_000)
        spent = sum(now - before.get(n, 0) for n, now in _cpu_seconds(browser).items())
        times: dict[str, float] = page.evaluate("reached") | {"CPU to first advice": 1000 * spent}
        controls = {
            "charts": page.get_by_role("button", name="Journal"),
            "list": page.get_by_role("radio", name="Games"),
        }
        for name, control in controls.items():
            tapped = control.evaluate(_TAP)
            page.wait_for_selector(shown[name])
            times[f"a tap to the {name}"] = page.evaluate("reached")[name] - tapped
        return times


def _store(context: BrowserContext, url: str, items: dict[str, str]) -> None:
    """Writes reach storage in the background, so this waits until another tab has them all."""
    writer, reader = context.new_page(), context.new_page()
    for page in (writer, reader):
        page.goto(url + "manifest.webmanifest")
    writer.evaluate("text => void Object.assign(localStorage, JSON.parse(text))", json.dumps(items))
    reader.wait_for_function(f"localStorage.length === {len(items)}", polling=100)
    for page in (writer, reader):
        page.close()


def _cpu_seconds(browser: Browser) -> dict[int, float]:
    """Of each of the browser's processes."""
    session = browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    return {process["id"]: process["cpuTime"] for process in processes}


SUITES = {"journal-size": Suite(size), "journal-opening": Suite(opening)}
