"""Hints: the goal, the grid, the ladder and the Times' Hints."""

import pytest
from playwright.sync_api import expect

from tests.examples import ANSWERS, hints_text

from .bee import on_first_screen, open_grid, paste_hints, start


@pytest.fixture
def app(new_app):
    app = new_app(help="hints", now="2026-03-02T15:00:00Z").open()
    app.game("bee")
    return app


def shows(app, letters):
    expect(app(".bee-pattern")).to_have_text(letters)


def test_a_hint_is_on_the_first_screen_and_the_grid_waits_to_be_asked_for(app):
    start(app, "iacotnl").submit("#found", "coil")
    app.sees("#found-result", "COIL scores")
    assert on_first_screen(app, "#bee-left .primary") == 1
    expect(app(".bee-grid")).to_have_count(0)
    open_grid(app)
    expect(app(".bee-grid").first.locator("tbody tr")).to_have_count(7)
    widths = "[...document.querySelectorAll('.bee-grid button')].map((cell) => cell.offsetWidth)"
    assert min(app.page.evaluate(widths)) >= 40


def test_the_dialog_links_to_that_days_hints_and_takes_them(app):
    app.press("Paste the Times' Hints")
    page = "https://www.nytimes.com/2026/03/02/crosswords/spelling-bee-forum.html"
    expect(app("#hints-link")).to_have_attribute("href", page)
    app("#hints-text").fill("hello")
    app.press("Use these Hints")
    app.sees("#bee-hints output", "can't find the Hints")
    app("#hints-text").fill(hints_text())
    app.press("Use these Hints")
    app.sees("#bee-totals", "Official: 22 words")
    expect(app("#rank")).to_have_text("Beginner")
    app.tap("#open-hints")
    app.press("Remove the Hints")
    app.sees("#bee-totals", "Estimated")


def test_the_ladder_spoils_nothing_and_survives_a_restart(app):
    paste_hints(app)
    open_grid(app)
    app.press("1 left: M, 7 letters")
    app.press("What it means")
    for shown in ("mor", "mort"):
        app.press("One more letter")
        shows(app, shown)
    expect(app("#ladder .hint-list li")).to_have_count(1)
    app.reload().press("Hint for a pangram")
    shows(app, "mort")
    app.submit("#idea", "mortiff")
    app.sees("#idea-result", "It isn't MORTIFF")
    assert not any(word in app.page.content().lower() for word in ("mortify", "motif", "rotor"))
    app.submit("#idea", "mortify")
    shows(app, "mortify")
    app.sees("#bee-points", "14 points")
    app.press("The game rejected it")
    app.sees("#ladder", "we don't know it")
    app.sees("#bee-points", "0 points")


def test_the_ladder_reaches_queen_bee_past_a_rejected_word(app):
    answers = ["calf", "calla", "canal", "canna", "fanciful"]
    paste_hints(app, hints_text("cafilnu", answers))
    app.submit("#found", "calf calla canal fanciful")
    open_grid(app)
    app.press("1 left: C, 5 letters")
    app.sees("#ladder", "might not accept")
    expect(app("#ladder")).not_to_contain_text("rejected")
    app.submit("#idea", "calif")
    app.press("The game rejected it")
    for step in ("What it means", "Just show the word"):
        app.press(step)
    shows(app, "canna")
    app.press("The game accepted it")
    expect(app("#rank")).to_have_text("Queen Bee")


def test_a_word_that_we_lack_can_be_supplied(app):
    paste_hints(app, hints_text(answers=[*ANSWERS, "yotttttttt"]))
    open_grid(app)
    app.press("1 left: Y, 10 letters")
    app.sees("#ladder", "Starts with YO, 10 letters")
    app.submit("#idea", "yotttttttt")
    app.press("The game accepted YOTTTTTTTT")
    app.sees("#bee-points", "10 points")


def test_from_the_points_for_genius_to_the_occasion(app):
    start(app).submit("#found", "Genius 46")
    app.sees("#outlook", "46 points to go")
    app.submit("#found", "fort motor rotor fifty motif")
    app.press("Hint for one")
    app.sees("#ladder", "a word you found")
    app.press("Close")
    app.press("A clue for every word")
    first = app("#bee-clues li").first
    app.submit("#bee-clues li:first-child input", "mortiff")
    expect(first).to_contain_text("It isn't MORTIFF")
    app.submit("#bee-clues li:first-child input", "mortify")
    expect(first.locator(".solved")).to_contain_text("mortify")
    app.type("fortify\n")
    app.sees("#bee-clues-goal", "Genius: 4 points to go. One word")
    app.tap(app("#bee-clues form [type=button]").first)
    expect(app(".bee-pattern")).to_be_visible()
    app.press("Close")
    app.press("Close")
    app.submit("#found", "motto")
    expect(app("#rank")).to_have_text("Genius")
    assert "Genius, with 4 hints and the list" in app("#bee-reached textarea").input_value()
    app.page.get_by_label("Your goal").select_option("Queen Bee")
    expect(app("#bee-reached")).to_be_hidden()
    app.press("Points and ranks")
    app.submit("#genius", "")
    app.sees("#outlook", "About")


def test_any_hint_goes_on_into_the_possible_words(app):
    start(app).help("Answers")
    expect(app("[data-group=likely]")).to_be_visible()
    likely = app("[data-group=likely] .word").all_text_contents()
    app.help("Hints")
    app.submit("#found", " ".join(likely))
    app.sees("#bee-left h2", "No likely words left")
    app.press("Give me a hint")
    app.sees("#ladder", "might not accept")
