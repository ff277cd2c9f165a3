"""The help that Wordle gives: words, hints and the review."""

import json

from playwright.sync_api import expect

from .test_wordle import THREE_ROWS, double_tap

LOST = "crane:bbbbb light:bgggg might:bgggg sight:bgggg fight:bgggg tight:bgggg"


def test_figures_and_other_guesses_are_one_tap_away(app):
    app.paste(THREE_ROWS)
    app.sees("#suggestions", "Could win now")
    expect(app("#suggestions .figures").first).to_be_hidden()
    expect(app("#suggestions li").nth(1)).to_be_hidden()
    app.press("Others")
    app.press("Figures")
    expect(app("#suggestions .figures").nth(1)).to_be_visible()
    expect(app.reload()("#suggestions .figures").first).to_be_visible()


def test_finding_words_and_no_search_outlives_its_board(app):
    app.paste("frost:bbbbb cumin:ybbbb")
    app.sees("#words-title", "78 words fit")
    app.press("Find")
    app("#filter").fill("?ha?k")
    expect(app("#word-list .word")).to_have_text(["whack"])
    app("#filter").fill("[a")
    app.sees("#filter-result", "not a valid expression")
    app("#filter").fill("")
    app("#board").focus()
    app.type("!rand")
    expect(app("#word-list li")).to_have_count(10)
    app.start_over()
    expect(app("#word-list li")).to_have_count(20)
    expect(app("#filter")).to_be_hidden()


def test_nothing_is_spoilt_before_the_first_question_is_answered(new_app):
    app = new_app(help=None).open()
    app.tap("#wordle-example")
    app.sees("#wordle-status", "likely words left")
    assert app.board() == "frost:bbbbb cumin:ybbbb"
    assert "whack" not in app.page.content().lower()


def test_hints_open_one_by_one_and_survive_a_restart(app):
    app.paste(THREE_ROWS)
    app.sees("#word-list", "whack")
    app("#hints-only").check()
    app.press("The first letter")
    app.sees("#nudge-list", "The first letter is W")
    app.submit("#own", "track")
    app.sees("#own-result", "there is no R")
    assert not any(word in app.page.content().lower() for word in ("whack", "aback"))
    app.reload().sees("#nudge-list", "The first letter is W")
    app.press("Another word")
    app.sees("#hints-about", "another word")
    expect(app("#nudge-list .told")).to_have_count(0)
    show = app.page.get_by_role("button", name="Show the word")
    show.scroll_into_view_if_needed()
    double_tap(app, show)
    app.sees("#nudge-list", "The word is")
    assert app.board() == THREE_ROWS
    app.press("The likely words")
    app.sees("#giveaway-list", "WHACK")


def test_history_makes_hints_certain_if_asked(new_app):
    app = new_app(help="hints", now="2024-03-15T12:00:00Z", timezone_id="UTC")
    source = {"name": "h", "date": "2024-03-15", "wordle": "2024-03-15 black\n"}
    app.seed({"word-nudge:2:sources:source00000000": json.dumps(source)}).open()
    app.paste(THREE_ROWS)
    app.sees("#hints-about", "chance")
    app("#certain").check()
    app.sees("#hints-about", "certain")
    app.press("The first letter")
    app.sees("#nudge-list", "B, for certain")


def test_a_won_game_is_reviewed_at_once(new_app):
    app = new_app(now="2024-03-15T12:00:00Z", timezone_id="UTC").open()
    app.paste("slate:bbgbb crank:ybgbg whack:ggggg")
    app.press("Review my game")
    expect(app(".review-rows > li")).to_have_count(3)
    expect(app("#review-form")).to_be_hidden()
    app.tap(app(".review-rows summary").nth(1))
    app.sees(".review-rows details[open]", "quack")
    app.sees("#review-body textarea", "Wordle 1,000 3/6")


def test_a_lost_game_asks_for_an_answer_that_fits(app):
    app.paste(LOST)
    app.press("Review my game")
    app.sees("#review-body", "wight")
    expect(app("#review .refused")).to_have_count(0)
    app.submit("#review-answer", "weigh")
    app.sees("#review-body", "WEIGH doesn't fit the board")
    app.page.keyboard.press("Escape")
    app.tap("#word-list [data-key=wight]")
    app.sees("#review-body textarea", "X/6")
    app.reload().press("Review my game")
    app.sees("#review-body textarea", "X/6")


def test_a_review_from_guesses_and_the_answer(app):
    app.type("slatecumin")
    app.tap("#review-any")
    app.submit("#review-answer", "whack")
    expect(app(".review-rows .small-row").nth(1)).to_have_accessible_name(
        "CUMIN: yellow, grey, grey, grey, grey"
    )
