"""The page's door."""

import json
from dataclasses import dataclass, field

import pytest

from puzzle_core.api import Api
from puzzle_core.base.jobs import Progress
from puzzle_core.base.plain import INLINE, OPTIONAL, plain
from puzzle_core.saved.kinds import KINDS
from puzzle_core.service import sharing
from puzzle_core.wordle.rules import Row


def send(api, **request):
    return json.loads(api.handle(json.dumps(request)))


@pytest.fixture
def counting(monkeypatch):
    def count(space, start):
        yield Progress(0.5, Row("so", "far"))
        return 1 / start

    monkeypatch.setattr(sharing, "VERBS", (count,))
    api = Api()
    return lambda request, **more: send(api, id=request, verb="sharing.count", **more)


def test_two_jobs_of_one_verb_run_side_by_side(counting):
    assert counting(1, args={"start": 1}) == {
        "progress": 0.5,
        "soFar": {"word": "so", "marks": "far"},
    }
    counting(2, args={"start": 2})
    assert [counting(1), counting(2)] == [{"result": 1}, {"result": 0.5}]


def test_a_dropped_job_is_forgotten(counting):
    counting(1, args={"start": 1})
    counting(2, args={"start": 2}, drop=[1])
    assert "progress" in counting(1, args={"start": 1})


def test_an_unexpected_exception_fails_that_request_alone(counting):
    counting(1, args={"start": 0})
    counting(2, args={"start": 2})
    assert "ZeroDivisionError" in counting(1)["error"]
    assert counting(2) == {"result": 0.5}


def test_records_become_plain_data():
    @dataclass
    class Result:
        row: Row = field(metadata=INLINE)
        rows: tuple
        problem: None = None
        check: None = field(default=None, metadata=OPTIONAL)

    row = {"word": "a", "marks": "b"}
    assert plain(Result(Row("a", "b"), (Row("a", "b"),))) == {**row, "rows": [row], "problem": None}


@pytest.mark.parametrize("verb", ["sharing.read_link", "sharing.nothing", "nothing.share", ""])
def test_only_a_listed_function_is_a_verb(verb):
    assert "error" in send(Api(), id=1, verb=verb, args={})


@pytest.mark.parametrize("kind", KINDS)
def test_a_game_is_opened_by_its_kind(monkeypatch, kind):
    def describe(game):
        return game.kind, str(game.id), game.entered.opened, type(game).__module__

    monkeypatch.setattr(sharing, "VERBS", (describe,))
    game = {"kind": kind, "id": "2026-12-25", "opened": ["a"]}
    module = f"puzzle_core.service.{KINDS[kind].family}.game"
    reply = send(Api(), id=1, verb="sharing.describe", args={"game": game})
    assert reply == {"result": [kind, "2026-12-25", ["a"], module]}
