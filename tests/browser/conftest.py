import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from puzzle_core.saved.past import History
from tools import chromium
from tools.site.assemble import build
from tools.site.server import SiteServer

from .app import App

SUB_PATH = "/word-nudge/"
expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    build(site, History())
    return site


@pytest.fixture
def site(built_site, tmp_path):
    """A copy, which a test may break or update."""
    return shutil.copytree(built_site, tmp_path / "site")


@pytest.fixture
def server(site):
    with SiteServer(site, SUB_PATH) as server:
        yield server


@pytest.fixture
def new_app(browser, server):
    """Makes phones that have not opened the site yet. Every test also checks that the page threw
    nothing, and asked for nothing outside its own path."""
    apps = []

    def make(**options):
        defaults = {"viewport": {"width": 360, "height": 740}, "service_workers": "block"}
        apps.append(App(browser.new_context(**defaults | options), server.url))
        return apps[-1]

    yield make
    for app in apps:
        app.page.context.close()
    assert [problem for app in apps for problem in app.problems] == []


@pytest.fixture
def app(new_app):
    return new_app().open()
