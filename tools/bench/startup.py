"""Time to solver-ready beside a bare stock PyScript page, and the size of the download."""

import gzip
import shutil
import statistics
import tempfile
from collections.abc import Iterable
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from puzzle_core.saved.past import History
from tools import chromium
from tools.environment import node_modules
from tools.site.assemble import build
from tools.site.server import SiteServer

from .report import line
from .suite import Suite

_RUNS = 7
_READY_AT = "performance.getEntriesByName('solver-ready')[0]?.startTime"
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


def run(history: History) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        ours, stock = Path(folder) / "ours", Path(folder) / "stock"
        build(ours, history)
        _build_stock(stock)
        browser = chromium.launch(playwright)
        with SiteServer(ours) as our_server, SiteServer(stock) as stock_server:
            # In turns, so that a busy moment on the machine touches both alike.
            runs = [
                (*_visit(browser, our_server.url, True), *_visit(browser, stock_server.url, False))
                for _ in range(_RUNS)
            ]
            requests = _first_requests(browser, our_server.url)
        cold, cached, stock_cold, stock_cached = map(statistics.median, zip(*runs, strict=True))
        for name, own, other in (("cold", cold, stock_cold), ("cached", cached, stock_cached)):
            line(f"Start-up, {name}", f"{own / other:.2f} of stock ({own:.2f} s, {other:.2f} s)")
        everything = _gzipped(file for file in ours.rglob("*") if file.is_file())
        for game, paths in requests.items():
            line(f"Gzipped, to {game}", f"{_gzipped(ours / path for path in paths):.2f} MB")
        line("Gzipped, all that is cached", f"{everything:.2f} MB")


def _build_stock(site: Path) -> None:
    modules = node_modules("site")
    shutil.copytree(modules / "pyodide", site / "pyodide")
    shutil.copytree(modules / "@pyscript/core/dist", site / "pyscript")
    (site / "index.html").write_text(_STOCK_PAGE, "utf-8")
    (site / "empty.py").write_text("pass\n", "utf-8")


def _visit(browser: Browser, url: str, installs: bool) -> tuple[float, float]:
    """Seconds for a first visit, and for a second."""
    with browser.new_context() as context:
        page = context.new_page()
        cold = _ready_after(page, url)
        if installs:
            page.wait_for_selector("html[data-offline=ready]")
        page.goto("about:blank")
        page.wait_for_timeout(1500)  # lets the first visit's work die down
        return cold, _ready_after(page, url)


def _ready_after(page: Page, url: str) -> float:
    page.goto(url)
    return float(page.wait_for_function(_READY_AT, polling=100).json_value()) / 1000


def _first_requests(browser: Browser, url: str) -> dict[str, set[str]]:
    requested: set[str] = set()

    def paths() -> set[str]:
        return {r.removeprefix(url) or "index.html" for r in requested if r.startswith(url)}

    with browser.new_context(service_workers="block") as context:
        context.on("request", lambda request: requested.add(request.url))
        page = context.new_page()
        page.goto(url)
        page.click("#choose-answers")
        page.wait_for_selector("#suggestions li")
        first = paths()
        page.check("#tab-bee")
        page.click("#choose-answers")
        page.click("#bee-example")
        page.wait_for_selector("#bee-words .word")
    return {"the first answer": first, "the first answer in both games": paths()}


def _gzipped(files: Iterable[Path]) -> float:
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6


SUITES = {"startup": Suite(lambda given: run(given.history))}
