import json

from playwright.sync_api import expect

from tests.examples import ANSWERS, hints_text


def test_letters_centre_sorting_and_reload(app):
    app("#tab-bee").check()
    for letters, cause in {"myri": "too few", "myrifom": "M is repeated", "myrif0t": '"0"'}.items():
        app("#letters").fill(letters)
        app.sees("#letters-result", cause)
    app.bee("M, Y, R, I, F, O, T")
    app(".cell[data-key=t]").click()
    expect(app.tier("likely")).to_contain_text("fifty")
    expect(app.tier("long shot").locator("li").first).to_be_hidden()
    app.sees("#bee-totals", "Estimated")
    app("#order").select_option("points")
    app.reload()
    expect(app(".tier li").first).to_contain_text("mortify★ pangram14 pt")


def test_definitions_load_only_when_needed(app):
    requests = []

    def note(request):
        requests.extend(request.url.split("/words/")[1:])

    app.page.on("request", note)
    app.bee()
    assert requests == ["bee.txt"]
    app(".entry[data-key=foot]").click()
    app.sees(".details", "ankle")
    assert requests == ["bee.txt", "definitions/f.txt"]


def test_verdicts_last_and_can_be_undone_and_reviewed(app):
    app.bee()
    app.press("The game rejected motto")
    expect(app.tier("long shot")).to_contain_text("motto")
    app.press("The game rejected foot")
    app("#undo").click()
    app.press("My verdicts")
    app.submit("#missing", "Toroto")
    expect(app("#verdict-list .word")).to_have_text(["toroto", "motto"])
    app.reload()("#new-game").click()
    app.bee("omtrabc")
    expect(app.tier("long shot")).to_contain_text("motto")
    expect(app.tier("likely")).to_contain_text("toroto")
    app.press("My verdicts")
    app.press("Forget motto")
    expect(app.tier("likely")).to_contain_text("motto")


def test_teaching_a_past_puzzle(app):
    app.bee()
    app.press("Teach a past puzzle")
    app("#teach-text").fill("mortify fifty toot")
    app.press("Teach")
    app.sees("#teach-form output", "looks partial")
    app("#teach-text").fill("\n".join({*ANSWERS, "roti", "troy", "tyro"} - {"motto"}))
    app.press("Teach")
    expect(app.tier("likely")).not_to_contain_text("motto")
    app(".entry[data-key=foot]").click()
    app.sees(".details", "Accepted once on")


def test_hints_only_keeps_unfound_words_out_of_the_page(app):
    app("#hints-only").check()
    app("#tab-bee").check()
    app("#open-hints").click()
    app("#hints-text").fill(hints_text())
    app.press("Use these Hints")
    app.sees("#bee-totals", "Official: 22 words")
    app.submit("#found", "Fifty\nFORTY, roof")
    app.sees("#found-form output", "ROOF has no T")
    app.sees("#left", "20 words and 1 pangram (1 perfect) left")
    app.press("1 left: M, 7 letters")
    app.press("What it means")
    for shown in ("mor", "mort", "morti", "mortif"):
        app.press("One more letter")
        expect(app(".pattern")).to_have_text(shown)
        assert not any(word in app.page.content().lower() for word in ("mortify", "motif", "rotor"))
    app.press("Show the word")
    app.sees(".pattern", "mortify")
    app.press("The game accepted it")
    app.sees("#rank", "24 points")


def test_new_letters_are_a_new_game_but_a_mended_slip_is_not(app):
    app.bee()
    app.submit("#found", "foot fifty")
    app.sees("#rank", "6 points")
    app.bee("tmarifo")
    app.sees("#bee-notes", "1 word that you found no longer fits")
    app.bee("tofbcde")
    app.sees("#rank", "0 points")
    app("#undo").click()
    app.sees("#rank", "6 points")


def test_hints_for_another_hive(app):
    app.bee("ladiptu")
    app("#open-hints").click()
    app("#hints-text").fill(hints_text())
    app.press("Use these Hints")
    app.sees("#hints-form output", "another hive")
    app.press("Start a new game with them")
    expect(app("#letters")).to_have_value("tfimory")
    app("#undo").click()
    expect(app("#letters")).to_have_value("ladiptu")


def test_words_pasted_while_python_starts_are_found_words(new_app):
    saved = {"settings": {"game": "bee"}, "bee": {"letters": "tmyrifo"}}
    app = new_app().seed(
        {f"word-nudge:{name}": json.dumps({"version": 1, "data": saved[name]}) for name in saved}
    )
    app.page.goto(app.url)
    app.paste("fifty foot")
    app.sees("#rank", "6 points")
