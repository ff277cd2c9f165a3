"""python build.py pictures: the PNG icons from the SVG, and the README's screenshot."""

import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from puzzle_core.saved.past import History

from . import chromium
from .environment import ROOT
from .site.assemble import build
from .site.server import SiteServer

_ICONS = ROOT / "static/icons"


def draw_icons(browser: Browser) -> None:
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.goto((_ICONS / "icon.svg").as_uri())
        page.screenshot(path=_ICONS / f"icon-{size}.png")


def take_screenshot(browser: Browser, site: Path) -> None:
    build(site, History())
    with SiteServer(site) as server:
        page = browser.new_page(viewport={"width": 1100, "height": 760}, service_workers="block")
        page.goto(server.url)
        page.keyboard.type("crane/#/#/")
        page.wait_for_selector("#advice[aria-busy=false]")
        page.screenshot(path=ROOT / "docs/screenshot.png")


if __name__ == "__main__":
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = chromium.launch(playwright)
        draw_icons(browser)
        take_screenshot(browser, Path(folder))
