import json

import pytest

from puzzle_core.api import Api
from puzzle_core.saved.veil import unveil, veil
from puzzle_core.wordle.coach.hints.tokens import hints_taken
from puzzle_core.wordle.rules import score

ANSWERS = ("gloat", "bongo")


def game(guesses="", answers=ANSWERS, **fields):
    words = guesses.split()
    rows = [
        {"word": w, "marks": ",".join(score(w, a) * (a not in words[:n]) for a in answers)}
        for n, w in enumerate(words)
    ]
    return {"kind": "dordle", "id": "2024-03-15", "rows": rows, **fields}


@pytest.fixture(scope="module")
def call():
    api = Api()

    def call(verb, **args):
        request = json.dumps({"id": 1, "verb": f"boards.{verb}", "args": args})
        while "progress" in (reply := json.loads(api.handle(request))):
            pass
        return reply.get("result", reply)

    return call


def test_a_word_that_waits_has_its_settled_marks_and_takes_no_row(call):
    waiting = game("irate clogs")
    waiting["rows"] += [{"word": "gloat", "marks": ""}, {"word": "xx", "marks": ""}]
    overview = call("game.overview", game=waiting, tells=True)
    assert overview["game"]["rows_left"] == 5
    assert overview["settled"][0] == ["-----", "-----"]
    assert overview["settled"][2] == ["ggggg", "ybybb"]
    # With Nudges, typing a word must not say whether it is the answer.
    assert call("game.overview", game=waiting, tells=False)["settled"][2] == ["-gg--", "-bybb"]


def test_hints_are_climbed_one_token_at_a_time_and_outlast_a_row(call):
    opened, texts = [], []
    while not (hints := call("game.ladder", game=game("irate clogs", opened=opened)))["takes_idea"]:
        assert len(hints["opened"]) == len(opened)
        opened.append(hints["token"])
        texts = hints["opened"]
    assert texts[0] == "Look at board 1: only one likely word fits it."
    assert "gloat" not in json.dumps(hints).lower()
    asked = game("irate clogs", opened=opened)
    wrong = call("game.idea", game=asked, text="bongo")
    assert wrong == {"message": "Not that word. BONGO fits board 2.", "token": None}
    opened.append(call("game.idea", game=asked, text="Gloat")["token"])
    assert call("game.ladder", game=asked)["word"] == "gloat"
    assert hints_taken(opened) == len(opened) - 1
    later = call("game.ladder", game=game("irate clogs vivid", opened=opened))
    assert (later["opened"], later["earlier"][0]["title"]) == ([], "Board 1, after row 2")
    assert call("game.ladder", game=game("irate clogs gloat", opened=opened))["earlier"] == []


def test_practice_keeps_the_rows_and_the_solved_boards(call):
    record = call("practice.start", game=game("irate gloat", limit=8), rows=2)
    first, second = unveil(record["hidden"]).split(",")
    assert (first, record["given"], record["limit"]) == ("gloat", 2, 8)
    assert record["rows"] == game("irate gloat")["rows"]
    assert call("practice.play", game=game() | record, word=second) == ",ggggg"
    assert call("practice.play", game=game() | record, word="ab") == {
        "error": "Not enough letters."
    }


def test_practice_names_the_cause_when_two_boards_share_their_one_vetted_word(call):
    alike = game("chose goose loose", ("moose", "noose"))
    assert "No word that we would set" in call("practice.start", game=alike, rows=3)["error"]


def test_the_answers_of_practice_are_kept_back_until_it_is_over(call):
    hidden = veil(",".join(ANSWERS))
    assert call("game.answers", game=game("gloat", hidden=hidden)) == ["gloat", ""]
    assert call("game.answers", game=game("gloat irate", hidden=hidden, limit=2)) == list(ANSWERS)
    assert (
        "damaged" in call("practice.play", game=game(hidden=veil("gloat")), word="irate")["error"]
    )
