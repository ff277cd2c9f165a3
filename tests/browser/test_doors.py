"""The front door, the three ways in, and the menu."""

import pytest
from playwright.sync_api import expect

from .test_wordle_screens import in_view

DOORS = ["I'm stuck", "Review my game", "Practice"]
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("#app *")]
  .filter((node) => node.checkVisibility() && !node.closest(".unseen"))
  .filter((node) => [...node.childNodes].some((child) => child.data?.trim()))
  .map((node) => parseFloat(getComputedStyle(node).fontSize)))"""


def test_a_first_visit_shows_the_name_and_three_doors(new_app):
    app = new_app(help=None).open()
    expect(app("h1")).to_have_text("Word Nudge")
    expect(app("main button:visible")).to_have_text(DOORS)
    assert in_view(app, "#front-door button") == 3
    app.check_accessible()
    app.press("I'm stuck")
    expect(app("#prompt .primary")).to_contain_text("screenshot")
    app.reload()
    expect(app("#front-door")).to_have_count(0)
    expect(app("#doors button")).to_have_text(DOORS)
    assert in_view(app, "#doors button, h1, #prompt button, .key") == 3 + 1 + 3 + 28


@pytest.mark.parametrize(
    ("door", "place", "text"),
    [
        ("I'm stuck", "#prompt", "type a guess"),
        ("Review my game", "#prompt", "ending with the answer"),
        ("Practice", "#practice", "New game"),
    ],
)
def test_each_door_is_one_tap_away_on_any_visit(new_app, door, place, text):
    for help in (None, "hints"):
        app = new_app(help=help).open()
        app.press(door)
        app.sees(place, text)


def test_typing_goes_past_the_front_door_and_each_game_asks_once_how_much_help(new_app):
    app = new_app(help=None).open()
    app.type("seaseyyyyb")
    expect(app("#help-question")).to_be_visible()
    assert "essay" not in app.page.content()
    app.tap(app("#help-question button").filter(has_text="Show answers"))
    app.sees("#word-list", "essay")
    app.bee()
    expect(app("#help-question")).to_be_visible()
    assert "mortify" not in app.page.content()
    app.tap("#help-question .primary")
    app.reload()
    expect(app.page.get_by_role("radio", name="Hints")).to_be_checked()
    app.game("wordle")
    expect(app.page.get_by_role("radio", name="Answers")).to_be_checked()


def test_an_empty_board_shows_nothing_that_has_nothing_to_say(new_app):
    app = new_app(help="hints").open()
    expect(app("#board .row:visible")).to_have_count(6)
    expect(app("#hints, #history-note, .segments")).to_have_count(0)
    app.press("Menu")
    expect(app("#menu")).not_to_contain_text("Share")


def test_starting_over_says_so_and_no_message_outlives_its_cause(app):
    app.type("cranebybbb")
    app.start_over()
    app.sees("#toast", "Cleared")
    app.tap("#toast button")
    app.shows_board("crane:bybbb")
    app.start_over()
    app.type("s")
    expect(app("#toast")).to_be_empty()


def test_a_friends_wordle_leaves_todays_alone(app):
    app.type("cranebybbb")
    app.menu("A friend's Wordle")
    app.press("6 letters")
    app.type("planetgggbbb")
    app.sees("#day", "A friend's Wordle")
    app.sees("#word-list", "plasma")
    app.press("Today's puzzle")
    app.shows_board("crane:bybbb")


def test_a_double_tap_is_one_tap(app):
    app.type("cranebybbb")
    app.menu("A friend's Wordle")
    app.page.mouse.move(0, 0)
    app.page.evaluate("seen = 0; document.addEventListener('click', () => seen++)")
    app.page.get_by_role("button", name="6 letters").dblclick()
    assert app.page.evaluate("seen") == 1


def test_the_page_has_its_own_typeface_and_all_its_text_grows(app):
    app.paste("crony:bybbb,gbbbb,ybybb,bbbgb")
    app.advice()
    loaded = "[...document.fonts].map(({ family, status }) => `${family} ${status}`)"
    assert set(app.page.evaluate(loaded)) == {"Libre Franklin loaded"}
    app.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert app.page.evaluate(SMALLEST_TEXT) >= 16
