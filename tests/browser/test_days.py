"""A new day, on a moved clock."""

import pytest
from playwright.sync_api import expect

from tests.examples import hints_text


def test_the_next_morning_opens_a_new_game_with_yesterdays_a_tap_away(new_app):
    app = new_app(now="2026-03-07T20:00-05:00", timezone_id="America/New_York").open()
    app.type("slatebbgbbwhackggggg")
    app.page.clock.set_system_time("2026-03-08T08:00-04:00")
    app.reload().sees("#day", "Today, Mar 8, 2026")
    app.press("Last game")
    app.press("Today's puzzle")
    app.type("crane")
    app.shows_board("crane:")
    app.menu("Settings")
    app.tap(app("summary").filter(has_text="Past puzzles"))
    app.sees("#settings", "1 past answer, the latest from Mar 7, 2026")
    app.press("Close")
    app.menu("Your last game")
    app.shows_board("slate:bbgbb whack:ggggg")
    app.press("Today's puzzle")
    app.shows_board("crane:")
    assert sorted(app.stored("wordle")) == ["2026-03-07", "2026-03-08"]


@pytest.mark.parametrize(
    ("zone", "evening", "midnight"),
    [
        ("Pacific/Auckland", "2026-04-04T23:58+13:00", "2026-04-05T00:01+13:00"),
        ("Europe/London", "2026-10-25T23:58+00:00", "2026-10-26T00:01+00:00"),
        ("America/Los_Angeles", "2026-03-08T23:58-07:00", "2026-03-09T00:01-07:00"),
    ],
)
def test_a_page_left_open_turns_at_local_midnight(new_app, zone, evening, midnight):
    app = new_app(now=evening, timezone_id=zone).open()
    app.type("whackggggg")
    expect(app("#ending")).to_be_visible()
    app.page.clock.set_system_time(midnight)
    app.type("crane")
    app.shows_board("crane:")
    assert sorted(app.stored("wordle")) == [evening[:10], midnight[:10]]


def test_a_game_under_way_at_midnight_goes_on_and_today_is_offered(new_app):
    app = new_app(now="2026-06-01T23:58Z", timezone_id="UTC").open()
    app.type("slatebbgbb")
    app.page.clock.set_system_time("2026-06-02T00:01Z")
    app.type("whackggggg")
    app.sees("#day", "Yesterday")
    app.press("Today's puzzle")
    app.shows_board("")
    assert [(day, len(game["rows"])) for day, game in app.stored("wordle").items()] == [
        ("2026-06-01", 2)
    ]


def test_the_bee_turns_at_three_in_new_york_wherever_the_player_is(new_app):
    app = new_app(now="2026-10-31T20:00+09:00", timezone_id="Asia/Tokyo").open()
    app.game("bee")
    app.paste(hints_text())
    app.submit("#found", "fifty")
    app.sees("main", "You've found 1 word")
    app.page.clock.set_system_time("2026-11-01T16:50+09:00")  # 2.50 there, as the clocks go back
    app.reload().sees("main", "You've found 1 word")
    expect(app("#day")).to_be_empty()
    app.page.clock.set_system_time("2026-11-01T17:05+09:00")
    app.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    app.sees("main", "Yesterday's answers")
    app.bee("ladiptu")
    assert app.stored("bee")["2026-11-01"] == {"letters": "ladiptu"}
    assert app.stored("bee")["2026-10-31"]["found"] == ["fifty"]


def test_choosing_a_date_opens_that_day_and_only_moving_moves_a_game(new_app):
    app = new_app(now="2026-06-10T12:00Z", timezone_id="UTC").open()
    app.type("whackggggg")
    app.menu("Another day")
    app("#menu [name=date]").fill("2026-06-01")
    app.press("Open")
    app.type("craneggggg")
    app.menu("Another day")
    app("#menu [name=date]").fill("2026-06-02")
    app.press("Move this game to that day")
    app.sees("#day", "Jun 2")
    won = {day: game["rows"][0]["word"] for day, game in app.stored("wordle").items()}
    assert won == {"2026-06-10": "whack", "2026-06-02": "crane"}
