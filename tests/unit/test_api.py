import base64
import json

from puzzle_core.api import Api
from puzzle_core.saved import stored
from tests.examples import SAMPLES


def call(api, verb, resume=False, **args):
    return json.loads(api.handle(json.dumps({"verb": verb, "args": args, "resume": resume})))


def game(word):
    return {"rows": [{"word": word, "marks": "bbbbb"}], "hard": False, "date": "2026-01-01"}


def upload(content):
    return {"name": "file", "content": base64.b64encode(content).decode()}


def test_a_new_request_drops_the_old_job():
    api = Api()
    assert call(api, "wordle.advise", game=game("vivid"), opener="")["soFar"]["suggestions"]
    reply = call(api, "wordle.advise", game=game("slate"), opener="")
    while "progress" in reply:
        reply = call(api, "wordle.advise", resume=True)
    assert reply["result"]["suggestions"][0]["worst_left"] < 200


def test_hints_only_sends_no_unfound_word():
    bee = stored.DEFAULTS["bee"] | {"letters": "tmyrifo", "found": ["foot"], "date": "2026-01-01"}
    reply = call(Api(), "bee.solve", game=bee, order="letter", hints_only=True)
    assert [entry["word"] for entry in reply["result"]["words"]] == ["foot"]
    assert "mortify" not in json.dumps(reply)


def test_import_merges_and_one_bad_file_stops_all():
    export = upload((SAMPLES / "export-v1.json").read_bytes())
    reply = call(Api(), "transfer.import_files", files=[export, upload(b"2026-02-02 black")])
    assert reply["result"]["sections"]["history"]["wordle"].count("\n") == 3
    assert "damaged" in call(Api(), "transfer.import_files", files=[export, upload(b"{")])["error"]


def test_import_spares_the_board_and_keeps_it_in_step_with_the_lists():
    def imported(**sections):
        api, file = Api(), upload(json.dumps(stored.as_export(sections)).encode())
        lists = {"length": 6, "answers": ["sextet"], "guesses": []}
        api.handle(json.dumps({"verb": "wordle.start", "context": {"lists": lists}}))
        return call(api, "transfer.import_files", files=[file])["result"]["sections"]

    assert imported(wordle={"hard": True}).keys() == {"memory", "history"}
    assert imported(wordle=game("crane"))["lists"]["length"] == 5
