import json
from itertools import count

import pytest

from puzzle_core import solve_wordle
from puzzle_core.api import Api

THREE = "frost:bbbbb cumin:ybbbb decay:bbyyb"
DAY = "2024-03-15"
IDS = count()


def game(rows=THREE, game_id=DAY, **fields):
    pairs = [row.split(":") for row in rows.split()]
    rows = [{"word": word, "marks": marks} for word, marks in pairs]
    return {"kind": "wordle", "id": game_id, "rows": rows, **fields}


def call(verb, changes=None, **args):
    api = Api()
    request = {"id": next(IDS), "verb": f"wordle.{verb}", "args": args, "changes": changes or {}}
    while "progress" in (reply := json.loads(api.handle(json.dumps(request)))):
        request.pop("changes", None)
    return reply.get("result", reply)


def history(lines):
    return {"sources": {"source00000000": {"name": "h", "date": DAY, "wordle": lines}}}


CASES = {
    "overview.load": ({}, lambda result: result is True),
    "overview.overview": (
        {"game": game(), "tells": True},
        lambda result: result["boards"][0]["remaining"] == 6,
    ),
    "overview.spelling": ({"game": game()}, lambda result: " whack " in result["words"]),
    "advice.words": (
        {"game": game(), "board": 1, "query": "w*k", "limit": 9},
        lambda result: [entry["word"] for entry in result["words"]] == ["whack"],
    ),
    "advice.advise": (
        {"game": game(), "opener": "adieu"},
        lambda result: result["suggestions"][0]["word"] in ("aback", "black", "whack"),
    ),
    "advice.compare": (
        {"game": game(), "text": "Fuzzy"},
        lambda result: "more guesses" in result["message"],
    ),
    "hints.idea": (
        {"game": game(), "text": "track"},
        lambda result: "there's no R or T" in result["message"],
    ),
    "hints.ladder": (
        {"game": game()},
        lambda result: (result["opened"], result["next"]) == ([], "A gentle hint"),
    ),
    "review.answers_for_review": (
        {"game": game("whack:ggggg")},
        lambda result: result == ["whack"],
    ),
    "review.review": (
        {"game": game("tarse: crest:"), "answers": ["crest"]},
        lambda result: [row["marks"] for row in result["rows"]] == ["ybygy", "ggggg"],
    ),
    "overview.read": (
        {"game": game(), "text": "crane bybbg"},
        lambda result: result == {"word": "crane", "marks": "bybbg"},
    ),
}


@pytest.mark.parametrize("verb", CASES)
def test_every_verb(verb):
    args, expected = CASES[verb]
    assert expected(call(verb, **args))


@pytest.mark.parametrize("any_word", [False, True])
def test_the_page_gets_the_public_functions_advice(any_word):
    changes = {"settings": {"anyWord": any_word}}
    advice = call("advice.advise", changes, game=game("slate:bybyb"), opener="")
    assert (
        advice["suggestions"] == solve_wordle("slate:bybyb", everyday=not any_word)["suggestions"]
    )


@pytest.mark.parametrize("unfinished", ["dec:", "decay:", "decay:bb-yb", ":bbyyb"])
def test_rows_count_as_far_as_the_first_unfinished_one(unfinished):
    reply = call(
        "overview.overview",
        tells=True,
        game=game(f"frost:bbbbb cumin:ybbbb {unfinished} black:bbggg"),
    )
    assert reply["boards"][0]["remaining"] == 78


def test_history_applies_to_the_standard_words_only():
    changes, asked = history("2024-01-01 black\n"), {"board": 1, "query": "black", "limit": 1}
    assert (
        "Jan 1, 2024" in call("advice.words", changes, game=game(""), **asked)["words"][0]["note"]
    )
    friends = game("", f"{DAY}/length5.1")
    assert call("advice.words", changes, game=friends, **asked)["words"][0]["note"] == ""


def test_history_is_mentioned_only_when_it_is_stale():
    def note(lines, game_id=DAY):
        return call("overview.overview", history(lines), game=game("", game_id), tells=True)[
            "history_note"
        ]

    assert "ends on Jan 1, 2024" in note("2024-01-01 black\n")
    assert (
        note("2024-03-01 black\n")
        == note("")
        == note("2024-01-01 black\n", f"{DAY}/length5.1")
        == ""
    )


def test_a_game_on_a_missing_list_says_so():
    assert (
        "word list"
        in call("overview.overview", tells=True, game=game("", f"{DAY}/list00000000.1"))["error"]
    )
