import shutil

import pytest
from playwright.sync_api import expect

from puzzle_core.bee.past import PastHive
from puzzle_core.saved.past import History
from puzzle_core.wordle.past import PastAnswer
from puzzle_core.words.definitions import clue
from tools.site.assemble import build
from tools.site.server import _Handler

from .test_storage import has_history


@pytest.fixture(scope="session")
def next_version(tmp_path_factory):
    site = tmp_path_factory.mktemp("next")
    past = History([PastAnswer("2024-03-15", "whack")], [PastHive("2024-03-15", "tfimory", "foot")])
    build(site, past)
    return site


@pytest.fixture
def installed(new_app):
    app = new_app(real=True, service_workers="allow").open()
    app.sees("#offline-status", "Ready offline")
    return app


def publish(version, site):
    shutil.rmtree(site)
    # With new dates on the files, as a real deployment has.
    shutil.copytree(version, site, copy_function=shutil.copyfile)


def moves_to(version, app):
    """Waits for the page to reload itself."""
    expect(app(f"script[src*={next(version.glob('static-*')).name}]").first).to_be_attached()
    expect(app("html")).to_have_attribute("data-started", "true")
    has_history(app.ready(), "1 past answer")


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
    app.tap(app("#bee-words").get_by_text("foot", exact=True))
    app.sees("#bee-word", clue("foot"))


def test_it_is_installable(installed):
    devtools = installed.page.context.new_cdp_session(installed.page)
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert devtools.send("Page.getAppManifest")["errors"] == []


def test_an_update_is_one_tap_and_keeps_the_game(installed, site, next_version, server):
    app = installed
    app.page.evaluate("caches.open('another-site').then(() => {})")
    app.type("cranebybbb")
    other = app.second_tab()
    publish(next_version, site)
    has_history(app.reload(), "Wordle No history")
    app.press("Update")
    for tab in (app, other):
        moves_to(next_version, tab)
    assert app.board() == "crane:bybbb"
    version = next(site.glob("static-*")).name.removeprefix("static-")
    assert app.page.evaluate("caches.keys()") == [
        "another-site",
        f"word-nudge:/word-nudge/:{version}",
    ]
    go_offline(app, server)
    has_history(app.reload(), "1 past puzzle")
    app.bee()
    app.sees("#bee", "past puzzles ends on")


def test_update_works_after_a_hard_reload(installed, site, next_version):
    app = installed
    controlled = app.second_tab()  # which keeps the new version waiting
    publish(next_version, site)
    with app.page.expect_navigation():
        app.page.context.new_cdp_session(app.page).send("Page.reload", {"ignoreCache": True})
    assert app.ready().page.evaluate("navigator.serviceWorker.controller") is None
    with app.page.expect_navigation():
        app.press("Update")
    moves_to(next_version, controlled)
    app.ready().sees("#offline-status", "Ready offline")
    expect(app("#notice-update")).to_have_count(0)


def test_a_cached_page_whose_files_are_gone_recovers(new_app, site, next_version):
    stale = (site / "index.html").read_text("utf-8")
    publish(next_version, site)
    app = new_app(real=True)
    app.page.route(
        app.url, lambda route: route.fulfill(body=stale, content_type="text/html"), times=1
    )
    app.page.goto(app.url, wait_until="commit")
    moves_to(next_version, app)


def test_a_deploy_under_an_open_page_reloads_it(real_app, site, next_version):
    real_app.type("cranebybbb")
    publish(next_version, site)
    real_app.game("bee")
    real_app("#letters").fill("tmyrifo")
    moves_to(next_version, real_app)
    assert [game["rows"][0]["word"] for game in real_app.stored("wordle").values()] == ["crane"]


def test_the_address_without_its_slash_works_offline_where_the_host_allows(new_app, server):
    class Allowing(_Handler):
        def end_headers(self):
            self.send_header("Service-Worker-Allowed", server.prefix.removesuffix("/"))
            super().end_headers()

    server.RequestHandlerClass = Allowing
    app = new_app(real=True, service_workers="allow").open()
    app.sees("#offline-status", "Ready offline")
    bare = app.url.removesuffix("/")
    found = """async (url) => {
      const isActive = async () => (await navigator.serviceWorker.getRegistration(url))?.active;
      while (!(await isActive())) await new Promise(requestAnimationFrame);
    }"""
    app.page.evaluate(found, bare)
    go_offline(app, server)
    app.page.goto(f"{bare}?from=home")
    assert app.ready().page.url == f"{app.url}?from=home"
    app.problems.remove(f"asked for {bare}?from=home")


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
    has_history(installed, "Spelling Bee No history")
    expect(installed("#notice-update")).to_have_count(0)


def test_a_failed_first_install_says_so(new_app, site):
    glossary = next(site.glob("*/words/definitions/q.txt"))
    whole = glossary.read_bytes()
    glossary.unlink()
    app = new_app(real=True, service_workers="allow").open()
    app.sees("#offline-status", "Not saved")
    glossary.write_bytes(whole)
    app.press("Try again")
    app.sees("#offline-status", "Ready offline")


def test_a_return_visit_shows_results_before_python_is_up(real_app):
    app = real_app
    app.type("seaseyyyyb")
    advice = app.advice()
    app.sees("#word-list", "essay")
    app.page.route("**/worker.py", lambda route: None)
    app.page.reload()
    assert app.advice() == advice
    app.sees("#summary", "words fit")
    expect(app("html")).to_have_attribute("data-solver", "loading")


def test_two_builds_are_byte_identical(built_site, tmp_path):
    def contents(site):
        return {f.relative_to(site): f.read_bytes() for f in site.rglob("*") if f.is_file()}

    build(tmp_path, History())
    ours, theirs = contents(tmp_path), contents(built_site)
    assert ours.keys() == theirs.keys()
    assert [name for name in ours if ours[name] != theirs[name]] == []
