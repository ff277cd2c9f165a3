import json

import pytest
from playwright.sync_api import expect

from tests.examples import SAMPLES

EXPORT = json.loads((SAMPLES / "export-v1.json").read_text("utf-8"))


def downloaded(app, button):
    with app.page.expect_download() as download:
        app.press(button)
    return json.loads(download.value.path().read_text("utf-8"))


def check_sample_is_open(app):
    assert app.board() == "caña:bbgb pi:"
    app("#open-settings").click()
    assert downloaded(app, "Export") == EXPORT
    app.page.keyboard.press("Escape")
    app.sees("#word-list", "niño")
    app("#tab-bee").check()
    app.sees("#bee-totals", "Official: 22 words")


def test_version_1_storage_opens_whole(new_app):
    items = json.loads((SAMPLES / "storage-v1.json").read_text("utf-8"))
    check_sample_is_open(new_app().seed(items).open())


def test_an_export_moves_everything_and_a_bad_one_nothing(app):
    app.type("crane")
    app("#open-settings").click()
    app.upload("#import", json.dumps(EXPORT | {"lists": {"length": 3}}))
    app.sees("#import-result", "lists.length is not valid")
    assert (app.board(), app("html").get_attribute("data-theme")) == ("crane:bbbbb", "auto")
    app.upload("#import", json.dumps(EXPORT))
    app.sees("#import-result", "Imported")
    app.page.keyboard.press("Escape")
    check_sample_is_open(app)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"version":1,"data":{"ro', "could not be read"),
        ('{"version":1,"data":{"rows":[5]}}', "could not be read"),
        ('{"version":99,"data":{"rows":"future"}}', "newer version"),
    ],
)
def test_unreadable_data_is_kept_aside(new_app, text, cause):
    app = new_app().seed({"word-nudge:wordle": text, "word-nudge:last-shown": "{"}).open()
    app.sees("#notice-aside", cause)
    app.type("seaseyyyyb")
    app.sees("#wordle-status", "21 words fit")
    assert list(downloaded(app, "Download").values()) == [text]


def test_blocked_storage(new_app, site):
    block = """for (const name of ["localStorage", "indexedDB", "caches"]) {
      const get = () => { throw new DOMException("denied", "SecurityError"); };
      Object.defineProperty(globalThis, name, { get, configurable: true });
    }"""
    interpreter = next(site.rglob("interpreter.js"))
    interpreter.write_text(block + interpreter.read_text("utf-8"), "utf-8")
    app = new_app()
    app.page.add_init_script(block)
    app.open().type("seaseyyyyb")
    app.sees("#notice-storage", "full or blocked")
    app.sees("#word-list", "essay")
    app.page.wait_for_function("() => history.state?.sections.wordle?.rows[0].marks === 'yyyyb'")
    assert app.reload().board() == "sease:yyyyb"
    # PyScript's page script also opens IndexedDB, once a load, and carries on when refused.
    assert app.problems == ["denied"] * 2
    app.problems.clear()


def test_full_storage(app):
    app.advice()
    app.page.evaluate(
        """() => {
          localStorage.clear();
          for (let size = 1 << 22; size >= 1; size >>= 1) {
            try { localStorage[`filler ${size}`] = "x".repeat(size); } catch {}
          }
        }"""
    )
    app.type("seaseyyyyb")
    app.sees("#notice-storage", "full or blocked")
    assert downloaded(app, "Export")["wordle"]["rows"] == [{"word": "sease", "marks": "yyyyb"}]
    app.page.evaluate("localStorage.clear()")
    app.press("Retry")
    expect(app("#notice-storage")).to_have_count(0)
    assert app.stored("wordle")["rows"][0]["word"] == "sease"


def test_two_tabs_keep_each_others_verdicts(app):
    app.bee()
    other = app.second_tab()
    app.press("The game rejected motto")
    other.press("The game rejected foot")
    app.press("The game rejected trot")
    app("#undo").click()
    app("#undo").click()
    expect(other.tier("likely")).to_contain_text("motto")
    assert [verdict["word"] for verdict in other.stored("memory")["verdicts"]] == ["foot"]


def test_persistence_is_asked_for_once_there_is_something_to_lose(new_app):
    app = new_app()
    app.page.add_init_script("asked = 0; navigator.storage.persist = async () => ++asked")
    app.open().bee()
    assert app.page.evaluate("asked") == 0
    app.press("The game rejected motto")
    assert app.page.evaluate("asked") == 1
