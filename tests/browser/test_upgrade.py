"""From formats 1 to 3."""

import json

import pytest
from playwright.sync_api import expect

from tests.examples import SAMPLES

from .test_storage import DAY, FILL_STORAGE, NOW

STORAGE = json.loads((SAMPLES / "storage-v1.json").read_text("utf-8"))
STORAGE_2 = json.loads((SAMPLES / "storage-v2.json").read_text("utf-8"))
STORAGE_3 = json.loads((SAMPLES / "storage-v3.json").read_text("utf-8"))
EXPORT_3 = json.loads((SAMPLES / "export-v3.json").read_text("utf-8"))


def section(name, **data):
    return {f"word-nudge:{name}": json.dumps({"version": 1, "data": data})}


def old_keys(app):
    return set(app.page.evaluate("Object.keys(localStorage)")) & {*STORAGE, *STORAGE_2, *STORAGE_3}


def test_storage_of_version_1_opens_whole(new_app):
    app = new_app(real=True, help=None).seed(STORAGE).open()
    app.shows_board("caña:bbgb pi:")
    expect(app("html")).to_have_attribute("data-theme", "dark")
    expect(app("#front-door")).to_be_hidden()
    app.game("bee")
    app.sees("#bee", "22 words")
    app.sees("#bee-found", "fifty")
    kept = [len(app.stored(name)) for name in ("verdicts", "wins", "taught", "sources", "lists")]
    assert (kept, old_keys(app)) == ([2, 1, 1, 1, 1], set())


def test_storage_of_version_2_opens_whole_and_so_does_what_its_tab_writes_later(new_app):
    app = new_app(help=None, now="2026-12-20T18:00:00Z").seed(STORAGE_2).open()
    app.sees("#bee-found", "fifty")
    expect(app("html")).to_have_attribute("data-theme", "dark")
    assert (len(app.stored("wordle")), len(app.stored("lists")), old_keys(app)) == (5, 1, set())
    app.submit("#found", "foot")
    app.sees("#bee-found", "foot")
    late = {"word-nudge:2:bee:2026-12-20": '{"letters":"tfimory","found":["trot"]}'}
    app.seed(late).open().sees("#bee-found", "trot")
    assert app.stored("bee")["2026-12-20"]["found"] == ["fifty", "wood", "foot", "trot"]


def test_a_full_storage_of_version_2_moves_over_and_opens_on_the_new_day(new_app):
    app = new_app(help=None, now="2026-12-21T18:00:00Z").seed(STORAGE_2)
    app.page.evaluate(FILL_STORAGE)
    app.open().sees("#day", "Today, Dec 21")
    assert (len(app.stored("wordle")), old_keys(app)) == (5, set())


@pytest.mark.parametrize("is_full", [False, True])
def test_storage_of_version_3_opens_whole_and_takes_typing_before_python_is_up(new_app, is_full):
    begun = {"word-nudge:3:wordle:2026-12-20": '{"rows":[{"word":"crane","marks":"bybbb"}]}'}
    view = {"word-nudge:3:view:game": '"wordle"'}
    app = new_app(help=None, now="2026-12-20T18:00:00Z").seed(STORAGE_3 | begun | view)
    if is_full:
        app.page.evaluate(FILL_STORAGE)
    app.page.route("**/solver/*-*-*", lambda route: None)
    app.page.goto(app.url)
    app.type("moist")
    app.shows_board("crane:bybbb moist:")
    assert old_keys(app) == set()
    for name in EXPORT_3.keys() - {"format", "version", "view"}:
        assert app.stored(name).items() >= EXPORT_3[name].items()


def test_the_theme_of_version_3_holds_from_the_first_paint(new_app):
    looks = {"word-nudge:3:settings:theme": '"dark"', "word-nudge:3:settings:contrast": "true"}
    app = new_app().seed(looks)
    app.page.route("**/main.js", lambda route: route.abort())
    app.page.goto(app.url)
    expect(app("html[data-theme=dark][data-contrast=true]")).to_be_attached()


def test_what_a_tab_of_version_3_writes_later_joins_in(new_app):
    app = new_app(help=None, now="2026-12-20T18:00:00Z").seed(STORAGE_3).open()
    late = {
        "word-nudge:3:bee:2026-12-20": '{"found":["trot"]}',
        "word-nudge:3:dordle:2026-12-19": '{"rows":[{"word":"crane","marks":","}]}',
    }
    app.seed(late).open()
    app.page.wait_for_function("() => !Object.keys(localStorage).some((k) => k.includes(':3:'))")
    assert app.stored("bee")["2026-12-20"]["found"] == ["fifty", "trot"]
    assert app.stored("dordle")["2026-12-19"] == {"rows": [{"word": "crane", "marks": ""}]}


def test_what_is_typed_while_the_upgrade_waits_is_kept_too(new_app):
    app = new_app(now=NOW).seed(
        section("wordle", rows=[{"word": "crane", "marks": "bybbb"}], date=DAY)
    )
    held = []
    app.page.route("**/solver/*-*-*", held.append, times=1)
    with app.page.expect_request("**/solver/*-*-*"):
        app.page.goto(app.url)
    app.type("slatebbbbb")
    app.shows_board("slate:bbbbb")
    held[0].continue_()
    app.sees("#notice-upgrade", "Both are in your journal")
    assert sorted(game["rows"][0]["word"] for game in app.stored("wordle").values()) == [
        "crane",
        "slate",
    ]


def test_an_unreadable_section_is_kept_aside_and_the_rest_opens(new_app):
    app = new_app().seed({"word-nudge:wordle": '{"version":1,"da', **section("bee", letters="abc")})
    app.open().sees("#notice-aside", "couldn't be read")
    assert list(app.downloaded("Download").values()) == ['{"version":1,"da']
    assert list(app.stored("bee").values()) == [{"letters": "abc"}]


def test_the_old_keys_stay_until_there_is_room_for_the_new(new_app):
    app = new_app(help=None).seed(STORAGE)
    app.page.evaluate(FILL_STORAGE)
    app.open().shows_board("caña:bbgb pi:")
    app.sees("#notice-storage", "full")
    assert old_keys(app) == STORAGE.keys()


def test_a_history_too_large_to_hold_twice_moves_over(new_app):
    lines = "".join(f"2024-01-05 o/fimrty: {'foot ' * 600}roof\n" for _ in range(1000))
    app = new_app().seed(section("history", bee=lines)).open()
    app.page.wait_for_function("() => !('word-nudge:history' in localStorage)")
    assert [source["bee"] for source in app.stored("sources").values()] == [lines]
    expect(app("#notice-storage")).to_have_count(0)
