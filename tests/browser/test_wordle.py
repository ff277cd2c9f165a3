from playwright.sync_api import expect

from puzzle_core import solve_wordle
from puzzle_core.wordle.rules import score

THREE_ROWS = "frost:bbbbb cumin:ybbbb decay:bbyyb"


def test_a_game_by_touch(app):
    for turn in range(6):
        word = app.advice()[0]
        app("#suggestions button").first.click()
        for place, mark in enumerate(score(word, "kefir")):
            for _ in range("byg".index(mark)):
                app(".row").nth(turn).locator(".tile").nth(place).click()
        if word == "kefir":
            break
    app.sees("#wordle-status", "Solved in")
    assert [game["word"] for game in app.stored("memory")["solved"]] == ["kefir"]
    app("#undo").click()
    assert app.stored("memory")["solved"] == []


def test_typing_while_python_loads_and_across_a_reload(new_app):
    app, held = new_app(), []
    app.page.route("**/worker.py", lambda route: held.append(route))
    app.page.goto(app.url)
    app.type("frost/////cumin ybx-.decay00110gho")
    assert app.board() == f"{THREE_ROWS} gho:"
    expect(app("#loading")).to_be_visible()
    app.page.unroute_all(behavior="ignoreErrors")
    app.reload()
    expect(app(".row-count b")).to_have_text(["2,458", "78", "6", "…"])
    assert app.page.evaluate("performance.getEntriesByName('solver-ready').length") == 1


def test_letters_that_are_also_marks_begin_a_word(app):
    for letter in "cranebyway":
        app(f".key[data-key={letter}]").click()
    app.type("\ngybed")
    assert app.board() == "crane:bbbbb byway:bbbbb gybed:bbbbb"


def test_the_page_gives_the_command_lines_advice_and_never_stale_advice(app):
    app("#hard").check()
    app.type("qajaq")
    expect(app("#advice-progress")).to_be_visible()
    app("#new-game").click()
    app.type("slatebbbbb")
    wanted = [entry["word"] for entry in solve_wordle("slate:bbbbb", hard=True)["suggestions"]]
    assert app.advice() == wanted
    app.submit("#own", "fuzzy")
    app.sees("#own-result", "more guesses")
    assert app.advice() == wanted


def test_editing_removing_and_undoing(app):
    app.paste(THREE_ROWS.replace(" ", "\n"))
    app.sees("#wordle-status", "6 words fit")
    app(".row-count").nth(1).click()
    app.submit("#row-word", "CUBIC")
    expect(app("#row-editor")).to_be_hidden()
    app(".row-count").first.click()
    app.press("Remove this row")
    assert app.board() == "cubic:ybbbb decay:bbyyb"
    app("#new-game").click()
    assert app.board() == ""
    for _ in range(3):
        app.page.keyboard.press("Control+z")
    assert app.board() == THREE_ROWS


def test_browsing_the_words(app):
    app("#wordle-example").click()
    app("#filter").fill("wha")
    expect(app("#word-list .word").first).to_have_text("whack")
    app("#filter").fill("((.*)*)*!")
    app.sees("#filter-result", "too long")
    app("#filter").fill("[a")
    app.sees("#filter-result", "not a valid expression")
    app("#board").focus()
    app.type("!rand\n")
    expect(app("#word-list li")).to_have_count(10)


def test_warnings_and_repair(app):
    app("#hard").check()
    app.type("cactiggyybcaput")
    app.sees("#trouble", "must use two Cs")
    app("#new-game").click()
    app.type("titlebyyyg")
    app.sees("#trouble", "No word could ever give")
    app(".repair").first.click()
    assert app.board() == "title:yybyg"
    app.sees("#word-list", "elite")


def test_nudges_reveal_nothing_until_asked(app):
    app.paste(THREE_ROWS)
    app.sees("#word-list", "whack")
    app("#hints-only").check()
    app.sees("#wordle-status", "likely words left")
    app.press("What it means")
    app.sees("#nudge-list", "The likeliest word")
    app.submit("#own", "track")
    app.sees("#own-result", "there is no R")
    assert "whack" not in app.page.content().lower()
    app.press("The likely words")
    app.sees("#nudge-list", "WHACK")
    expect(app.reload()("#hints-only")).to_be_checked()


def test_a_shared_result_waits_for_its_words_and_is_reviewed(app):
    app.paste("Wordle 1,000 3/6*\n⬛⬛⬛⬛⬛\n⬛⬛🟦🟦⬛\n🟧🟧🟧🟧🟧")
    app.sees("#wordle-status", "type your words")
    app.type("frostdecaywhack")
    assert app.board() == "frost:bbbbb decay:bbyyb whack:ggggg"
    expect(app("#hard")).to_be_checked()
    expect(app("#date")).to_have_value("2024-03-15")
    app.press("Review my game")
    expect(app(".review-rows li")).to_have_count(3)
    app.press("Copy spoiler-free summary")
    app.sees("#review-body textarea", "review 3/6*")


def test_a_review_from_guesses_and_the_answer(app):
    app.type("frostcumin")
    app("#review-any").click()
    app.submit("#review-answer", "whack")
    expect(app(".review-rows .small-row").last).to_have_accessible_name(
        "CUMIN: yellow, grey, grey, grey, grey"
    )


def test_history_and_an_opener(app):
    app.sees("#source", "No history")
    app("#open-settings").click()
    app.submit("#opener", "Adieu")
    app.sees("#opener-form", "ADIEU is your opener")
    app.upload("#import", "2024-03-15 whack\n2999-01-01 black\nnonsense".encode("utf-16"))
    app.sees("#import-result", "2 Wordle answers (skipped 1")
    app.page.keyboard.press("Escape")
    assert app.advice()[0] == "adieu"
    app.paste(THREE_ROWS)
    app.sees("#source", "1 past answer, the latest from 15 Mar 2024")
    app.sees("#word-list", "played 15 Mar 2024")
    app("#date").fill("2024-03-15")
    expect(app("#word-list")).not_to_contain_text("played")


def test_own_words_in_another_alphabet(app):
    app("#open-settings").click()
    app.upload("#answers-file", "ПРИВЕТ\r\nмашина\r\nмалина\r\nработа\r\nкот")
    app.press("Use these lists")
    app.sees("#lists-form", "4 answers of 6 letters (skipped 1 entry)")
    app.reload()
    for letter in "машина":
        app(f".key[data-key={letter}]").click()
    app.type("++/+++")
    assert app.advice() == ["малина"]
    app("#open-settings").click()
    app.press("Back to the default words")
    expect(app(".row").first.locator(".tile")).to_have_count(5)


def test_a_link_opens_behind_a_warning_and_spares_the_game(app):
    app.type("seaseyyyyb")
    app("#share-game").click()
    expect(app("#share-link")).not_to_have_value("")
    link = app("#share-link").input_value()
    app.page.keyboard.press("Escape")
    app("#new-game").click()
    app.type("crane")
    app.page.goto(link)
    expect(app("#open-link")).to_be_visible()
    assert app.board() == "crane:bbbbb"
    app.press("Show the game")
    app.type("essay")
    assert app.board() == "sease:yyyyb essay:bbbbb"
    app.press("Back to mine")
    assert app.board() == "crane:bbbbb"
    app.page.goto(link[:-6])
    app.sees("#link-result", "damaged")


def test_a_chosen_date_outlasts_erasing_and_wins_follow_undo(app):
    app("#date").fill("2024-03-15")
    app("#board").focus()
    app.type("c")
    app.page.keyboard.press("Backspace")
    expect(app("#date")).to_have_value("2024-03-15")
    app.paste("crane bbybb\nwhack ggggg")
    app.sees("#wordle-status", "Solved")
    app("#undo").click()
    assert app.stored("memory")["solved"] == []
    app.type("whack+++++")
    for _ in range(5):
        app.page.keyboard.press("Backspace")
    assert app.stored("memory")["solved"] == [{"word": "whack", "date": "2024-03-15"}]
