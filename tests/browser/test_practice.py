"""Practice, as it is played on a phone."""

from playwright.sync_api import expect

from puzzle_core.saved.veil import unveil

from .test_offline import go_offline
from .test_wordle import tap_keys
from .test_wordle_screens import in_view

MOVING = "document.querySelector('#board').getAnimations({ subtree: true }).length"
LAST_FACE_DOWN = "(c) => [...document.querySelectorAll('.face-down')].at(-1)?.textContent === c"


def open_practice(app):
    app.tap("#new-game")
    app.tap("#new-practice")


def test_a_friends_word_with_the_coach(new_app):
    sender = new_app().open()
    open_practice(sender)
    sender.submit("#challenge-word", "Watch")
    sender.sees("#challenge-result", ".")
    app = new_app()
    app.open("#" + sender("#challenge-link").input_value().partition("#")[2])
    app.sees("#coach", "A friend chose a word of 5 letters")
    app.type("dizzy\nbatch\nwxtch\n")
    app.sees("#coach", "WXTCH is not in the word list")
    for _ in range(7):
        app.page.keyboard.press("Backspace")
    tap_keys(app, [*"botch", "Enter"])
    app.sees("#coach", "Play it anyway?")
    assert (in_view(app, "#board .row"), in_view(app, "#coach button")) == (6, 3)
    app.press("Play it")
    app.press("Groups")
    app.sees("#coach-sheet", "hatch")
    expect(app("#coach-sheet .columns > div")).to_have_count(1)
    app.press("Show a better guess")
    expect(app("#coach-sheet .columns > div")).to_have_count(2)
    app.page.go_back()
    app.reload()
    expect(app("#coach .score")).to_be_visible()
    assert "watch" not in app.page.content().lower()
    app.check_accessible()
    app.press("Take it back")
    app.shows_board("dizzy:bbbbb batch:bgggg")
    app.press("Hint")
    app.tap(app("#nudge-actions button").first)
    expect(app("#nudge-list li").first).to_be_visible()
    app.press("Close")
    app.type("watch\n")
    app.sees("#coach", "in 3, with hints and 1 guess taken back")
    app.enlarge()
    app.check_fits()
    app.press("Leave practice")
    app.advice()
    assert app.board() == ""
    assert all(".practice" in key for key in app.stored("wordle"))


def test_a_tile_keeps_its_color_back_until_it_has_turned(app):
    open_practice(app)
    app.tap("#practice-word")
    app.sees("#coach", "everyday word")
    for word in ("fuzzy", "mamma", "queue"):
        app.type(f"{word}\n")
        app.page.wait_for_function(LAST_FACE_DOWN, arg=word[-1])  # polled at every frame
        app.press("Take it back")
        expect(app(".face-down")).to_have_count(0)


def test_nothing_moves_for_someone_who_asks_for_no_motion(new_app):
    app = new_app(reduced_motion="reduce").open()
    open_practice(app)
    app.tap("#practice-word")
    app.sees("#coach", "everyday word")
    app.page.evaluate("() => { Element.prototype.animate = () => { throw Error('It moved.'); }; }")
    app.type("fuzzy\nwxtch\n")
    app.sees("#coach", "WXTCH is not in the word list")
    assert app.page.evaluate(MOVING) == 0


def test_practice_loads_when_used_and_works_offline(new_app, server):
    app = new_app(real=True, service_workers="allow").open()
    app.sees("#offline-status", "Ready offline")
    go_offline(app, server)
    app.open()
    loaded = "performance.getEntriesByType('resource').map(({ name }) => name).join()"
    assert "bundled/extras-" not in app.page.evaluate(loaded)
    open_practice(app)
    app.tap("#practice-word")
    app.sees("#coach", "everyday word")
    assert "bundled/extras-" in app.page.evaluate(loaded)
    (record,) = app.stored("wordle").values()
    app.type(f"fuzzy\n{unveil(record['hidden'])}\n")
    app.page.wait_for_function(f"() => {MOVING} > 4")
    app.sees("#coach", "Solved in 2")
    app.press("Review")
    app.tap(app.page.get_by_role("button", name="Try this position again").first)
    app.sees("#coach", "drawn afresh")
    assert len(app.stored("wordle")) == 1
