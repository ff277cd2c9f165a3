"""How soon the solver is ready and the board takes typing, and the size of the download."""

import gzip
import shutil
import statistics
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from puzzle_core.saved.past import History
from tools import chromium
from tools.environment import node_modules
from tools.site.assemble import build
from tools.site.server import SiteServer
from tools.site.visitor import choose_help

from .report import line
from .suite import Inputs, Suite

_RUNS = 7
_TYPING_RUNS = 15  # these times are short, so they vary more
_MARKED_AT = "mark => performance.getEntriesByName(mark)[0]?.startTime"
# Presses a key from the page's first moment, until the board draws its letter.
_TYPE_UNTIL_SHOWN = """{
  const key = sessionStorage.typed ? "z" : "q";  // a second visit has the first one's letter
  const press = () => document.body?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const typing = setInterval(press, 5);
  const isShown = (tile) => tile.textContent === key && tile.checkVisibility();
  requestAnimationFrame(function look() {
    if (![...document.querySelectorAll("#board .tile")].some(isShown)) return requestAnimationFrame(look);
    performance.mark("typed");
    clearInterval(typing);
    sessionStorage.typed = true;
  });
}"""  # noqa: E501
_STOCK_PAGE = """<!doctype html>
<py-config>interpreter = "pyodide/pyodide.mjs"</py-config>
<script type="py" worker src="empty.py"></script>
<script type="module">
  const { whenDefined } = await import("./pyscript/core.js");
  await whenDefined("py");
  await document.querySelector("script[worker]").xworker.ready;
  performance.mark("solver-ready");
</script>
"""


class Visits(NamedTuple):
    """Seconds for a first visit, and for a second."""

    cold: float
    cached: float


def start_up(history: History) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        ours, stock = Path(folder) / "ours", Path(folder) / "stock"
        build(ours, history)
        _build_stock(stock)
        browser = chromium.launch(playwright)
        with SiteServer(ours) as our_server, SiteServer(stock) as stock_server:
            # In turns, so that a busy moment on the machine touches both alike.
            runs = [
                (_visit(browser, our_server.url), _visit(browser, stock_server.url, installs=False))
                for _ in range(_RUNS)
            ]
            requests = _first_requests(browser, our_server.url)
        _compare("Start-up", "stock", runs)
        everything = _gzipped(file for file in ours.rglob("*") if file.is_file())
        for game, paths in requests.items():
            line(f"Gzipped, to {game}", f"{_gzipped(ours / path for path in paths):.2f} MB")
        line("Gzipped, all that is cached", f"{everything:.2f} MB")


def typing(given: Inputs) -> None:
    assert given.earlier_site
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder), given.history)
        browser = chromium.launch(playwright)
        with SiteServer(Path(folder)) as ours, SiteServer(given.earlier_site) as earlier:
            runs = [
                (_visit(browser, ours.url, "typed"), _visit(browser, earlier.url, "typed"))
                for _ in range(_TYPING_RUNS)
            ]
        _compare("A board that takes typing", "the earlier site", runs)


def _compare(what: str, other: str, runs: Sequence[tuple[Visits, Visits]]) -> None:
    for visit in Visits._fields:
        own, theirs = (statistics.median(getattr(run[n], visit) for run in runs) for n in (0, 1))
        line(f"{what}, {visit}", f"{own / theirs:.2f} of {other} ({own:.3f} s, {theirs:.3f} s)")


def _build_stock(site: Path) -> None:
    modules = node_modules("site")
    shutil.copytree(modules / "pyodide", site / "pyodide")
    shutil.copytree(modules / "@pyscript/core/dist", site / "pyscript")
    (site / "index.html").write_text(_STOCK_PAGE, "utf-8")
    (site / "empty.py").write_text("pass\n", "utf-8")


def _visit(browser: Browser, url: str, mark: str = "solver-ready", installs: bool = True) -> Visits:
    with browser.new_context() as context:
        page = context.new_page()
        if mark == "typed":
            page.add_init_script(f"if (location.protocol === 'http:') {_TYPE_UNTIL_SHOWN}")
        cold = _seconds_to(mark, page, url)
        if installs:
            page.wait_for_selector("[data-offline=ready]", state="attached")
        page.goto("about:blank")
        page.wait_for_timeout(1500)  # lets the first visit's work die down
        return Visits(cold, _seconds_to(mark, page, url))


def _seconds_to(mark: str, page: Page, url: str) -> float:
    page.goto(url)
    return float(page.wait_for_function(_MARKED_AT, arg=mark, polling=100).json_value()) / 1000


def _first_requests(browser: Browser, url: str) -> dict[str, set[str]]:
    requested: set[str] = set()

    def paths() -> set[str]:
        return {r.removeprefix(url) or "index.html" for r in requested if r.startswith(url)}

    with browser.new_context(service_workers="block") as context:
        context.on("request", lambda request: requested.add(request.url))
        page = context.new_page()
        choose_help(page, "answers")
        page.goto(url)
        page.wait_for_selector("#suggestions .word")
        first = paths()
        page.get_by_role("combobox", name="Game").select_option("bee")
        page.get_by_role("button", name="Try an example").click()
        page.wait_for_selector("#bee-words .word")
    return {"the first answer": first, "the first answer in both games": paths()}


def _gzipped(files: Iterable[Path]) -> float:
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6


SUITES = {
    "startup": Suite(lambda given: start_up(given.history)),
    "typing": Suite(typing, ("earlier_site",)),
}
