"""Accessibility, small screens and awkward input."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from puzzle_core.base.errors import MAX_FILE, MAX_LINK, MAX_PASTE
from tests.examples import hints_text

MARKUP = "<img src=x><b>"
CLIPPED = """[...document.querySelectorAll("body *")].filter((node) => {
  const { left, right, width } = node.getBoundingClientRect();
  return width > 1 && !node.closest(".scrolls") && (left < -0.5 || right > innerWidth + 0.5);
}).map((node) => node.outerHTML.slice(0, 80))"""


def views(app):
    """Brings up each view in turn."""
    app.advice()
    yield "empty board"
    app.type("titlebyyyg")
    app(".repair").first.wait_for()
    yield "repairs"
    app(".repair").first.click()
    app.submit("#own", "crane")
    app("#own-result button").wait_for()
    yield "advice"
    app("#hints-only").check()
    app.press("The first letter")
    yield "nudges"
    app("#show-answers").check()
    app.submit("#entry", "elite ggggg")
    for opener, shown in [
        ("#open-review", ".chart"),
        (".row-count >> nth=0", "#row-word"),
        ("#open-settings", "#theme"),
        ("#share-game", "#share-result:not(:empty)"),
    ]:
        yield from dialog(app, opener, shown)
    app.page.evaluate("location.hash = '#game=1.x'")
    app.sees("#link-result", "damaged")
    yield "spoiler warning"
    app.press("Not now")
    app("#tab-bee").check()
    yield "empty hive"
    app.bee("ontcaiv")
    app.submit("#found", "convocation")
    app(".entry").first.click()
    app("#found-title").click()
    yield "answers"
    app("#hints-only").check()
    app(".grid").wait_for()
    yield "what is left"
    for opener, shown in [
        (".grid button >> nth=0", ".pattern"),
        ("#open-hints", "#hints-text"),
        ("#open-verdicts", ".lines li"),
        ("#open-teach", "#teach-text"),
    ]:
        yield from dialog(app, opener, shown)


def dialog(app, opener, shown):
    app(opener).click()
    app(shown).wait_for()
    yield opener
    app.page.keyboard.press("Escape")


@pytest.mark.parametrize("contrast", [False, True], ids=["normal", "high contrast"])
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_no_axe_violation_and_nothing_clipped(new_app, scheme, contrast):
    # A desktop window at 200% zoom is 640 pixels wide.
    width = {("light", True): 640, ("dark", False): 1280}.get((scheme, contrast), 320)
    viewport = {"width": width, "height": 640}
    app = new_app(viewport=viewport, color_scheme=scheme, reduced_motion="reduce").open()
    app("#open-settings").click()
    app("#contrast").set_checked(contrast)
    app.page.keyboard.press("Escape")
    for view in views(app):
        results = Axe().run(app.page)
        assert results.violations_count == 0, f"{view}: {results.generate_report()}"
        assert app.page.evaluate(CLIPPED) == [], view
        assert app.page.evaluate("document.getAnimations().length") == 0, view


def tab_to(app, selector):
    for _ in range(60):
        app.page.keyboard.press("Tab")
        if app(f"{selector}:focus-visible").count():
            return
    pytest.fail(f"Tab never reaches {selector}")


def test_both_games_by_keyboard_alone(app):
    keys = app.page.keyboard
    app.type("sease")
    tab_to(app, ".tile")
    expect(app(".tile:focus")).to_have_css("outline-style", "solid")
    for _ in range(4):
        keys.press("Space")
        keys.press("ArrowRight")
    expect(app("#wordle-status[role=status]")).to_contain_text("21 words fit")
    best = app.advice()[0]
    expect(app("#advice-spoken[role=status]")).to_contain_text(best)
    tab_to(app, ".suggestion")
    keys.press("Enter")
    assert app.board() == f"sease:yyyyb {best}:bbbbb"
    tab_to(app, "#tab-wordle")
    keys.press("ArrowRight")
    app.type("myrifot")
    tab_to(app, ".cell[data-key=t]")
    keys.press("Enter")
    expect(app(".cell-0")).to_be_focused()
    expect(app.tier("likely")).to_contain_text("fifty")
    app.type("fifty\nmortify\nfoot\n")
    app.sees("#rank", "20 points")


def test_composed_text_loses_no_letters(app):
    devtools = app.page.context.new_cdp_session(app.page)

    def compose(selector, word):
        app(selector).focus()
        for end in range(1, len(word) + 1):
            text = {"text": word[:end], "selectionStart": end, "selectionEnd": end}
            devtools.send("Input.imeSetComposition", text)
        devtools.send("Input.insertText", {"text": word})

    compose("#entry", "Sease")
    app.type(" yyyyb\n")
    app.sees("#wordle-status", "21 words fit")
    app("#tab-bee").check()
    compose("#letters", "Tmyrifo")
    expect(app("#letters")).to_have_value("Tmyrifo")
    app("#found").wait_for()
    compose("#found", "mortify")
    app.type("\n")
    app.sees("#rank", "14 points")


def test_markup_stays_text(app):
    images = app("img").count()
    app.submit("#entry", MARKUP)
    app.sees("#entry-form output", '"<img"')
    app("#filter").fill(f"{MARKUP}(")
    app.sees("#filter-result", MARKUP)
    app("#open-settings").click()
    app.upload("#import", "{", name=MARKUP)
    app.sees("#import-result", MARKUP)
    app.page.keyboard.press("Escape")
    app.bee()
    app("#open-hints").click()
    app("#hints-text").fill(f"{MARKUP}\n{hints_text()}")
    app.press("Use these Hints")
    app.sees("#bee-totals", "Official")
    assert app("img").count() == images


def test_the_policy_blocks_inline_scripts(app):
    app.page.evaluate(
        "document.head.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
    )
    assert app.page.evaluate("globalThis.ran") is None


def test_input_past_the_limits_is_refused(app):
    app.paste("a" * (MAX_PASTE + 1))
    app.sees("#entry-form output", "the limit is 200,000")
    app("#open-settings").click()
    app.upload("#import", bytes(MAX_FILE + 1))
    app.sees("#import-result", "the limit is 30,000,000")
    app.page.goto(f"{app.url}#game=1.{'a' * MAX_LINK}")
    app.sees("#link-result", "the limit is 8,000")
