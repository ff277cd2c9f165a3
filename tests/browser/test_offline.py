import shutil

import pytest
from playwright.sync_api import expect

from puzzle_core.bee.past import PastHive
from puzzle_core.saved.past import History
from puzzle_core.wordle.past import PastAnswer
from tools.site.assemble import build


@pytest.fixture(scope="session")
def next_version(tmp_path_factory):
    site = tmp_path_factory.mktemp("next")
    past = History([PastAnswer("2024-03-15", "whack")], [PastHive("2024-03-15", "tfimory", "foot")])
    build(site, past)
    return site


@pytest.fixture
def installed(new_app):
    app = new_app(service_workers="allow").open()
    app.sees("#offline-status", "Ready offline")
    return app


def publish(version, site):
    shutil.rmtree(site)
    # With new dates on the files, as a real deployment has.
    shutil.copytree(version, site, copy_function=shutil.copyfile)


def go_offline(app, server):
    app.page.context.new_cdp_session(app.page).send("Network.clearBrowserCache")
    server.stop()


def test_both_games_work_with_the_server_gone(installed, server):
    go_offline(installed, server)
    app = installed.open("?from=home")
    app.type("seaseyyyyb")
    assert app.advice()
    app.sees("#word-list", "essay")
    app.bee()
    app(".entry[data-key=foot]").click()
    app.sees(".details", "ankle")


def test_it_is_installable(installed):
    devtools = installed.page.context.new_cdp_session(installed.page)
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert devtools.send("Page.getAppManifest")["errors"] == []


def test_an_update_is_one_tap_and_keeps_the_game(installed, site, next_version, server):
    app = installed
    app.page.evaluate("caches.open('another-site').then(() => {})")
    app.type("crane")
    other = app.second_tab()
    publish(next_version, site)
    app.reload().sees("#source", "No history")
    app.press("Update")
    for tab in (app, other):
        tab.sees("#source", "1 past answer")
    assert app.board() == "crane:bbbbb"
    version = next(site.glob("static-*")).name.removeprefix("static-")
    assert app.page.evaluate("caches.keys()") == [
        "another-site",
        f"word-nudge:/word-nudge/:{version}",
    ]
    go_offline(app, server)
    app.reload().bee()
    app.sees("#source", "1 past puzzle")


def test_a_half_downloaded_update_leaves_the_old_version(installed, site, next_version, server):
    publish(next_version, site)
    next(site.glob("*/words/history/bee.txt")).write_text("2024")
    state = installed.page.evaluate(
        """async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          await new Promise((resolve) => installing.addEventListener("statechange", resolve));
          return installing.state;
        }"""
    )
    assert state == "redundant"
    go_offline(installed, server)
    installed.reload().bee()
    installed.sees("#source", "No history")
    expect(installed("#notice-update")).to_have_count(0)


def test_a_failed_first_install_says_so(new_app, site):
    glossary = next(site.glob("*/words/definitions/q.txt"))
    whole = glossary.read_bytes()
    glossary.unlink()
    app = new_app(service_workers="allow").open()
    app.sees("#offline-status", "Not saved")
    glossary.write_bytes(whole)
    app.press("Try again")
    app.sees("#offline-status", "Ready offline")


def test_a_return_visit_shows_results_before_python_is_up(app):
    app.type("seaseyyyyb")
    advice = app.advice()
    app.sees("#word-list", "essay")
    app.page.route("**/worker.py", lambda route: None)
    app.page.reload()
    assert app.advice() == advice
    app.sees("#wordle-status", "21 words fit")
    expect(app("html")).to_have_attribute("data-solver", "loading")


def test_two_builds_are_byte_identical(built_site, tmp_path):
    def contents(site):
        return {f.relative_to(site): f.read_bytes() for f in site.rglob("*") if f.is_file()}

    build(tmp_path, History())
    ours, theirs = contents(tmp_path), contents(built_site)
    assert ours.keys() == theirs.keys()
    assert [name for name in ours if ours[name] != theirs[name]] == []
