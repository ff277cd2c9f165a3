import pytest

from puzzle_core.base.jobs import finish
from puzzle_core.wordle.lexicon import (
    FRIEND_LENGTHS,
    friend_lexicon,
    level_lexicon,
    standard_lexicon,
)
from puzzle_core.wordle.likelihood import with_history
from puzzle_core.wordle.past import PastAnswer
from puzzle_core.wordle.search.one.engine import OneBoardEngine as Engine
from puzzle_core.wordle.search.one.ranking import Ranker
from puzzle_core.wordle.search.pool import Repertoire
from puzzle_core.words import data
from tests.unit.helpers import position
from tests.unit.wordle.search.games import best_guess
from tools.words import openers


@pytest.mark.parametrize(("hard", "everyday"), [(False, False), (True, True)])
def test_the_shipped_openers_match_the_search(hard, everyday):
    start = position(hard=hard)
    shipped = finish(Engine(everyday).evaluate(start, "audio"))
    live = finish(Ranker(start.board, Repertoire(start.lexicon, everyday)).evaluate(shipped.guess))
    assert live[1:] == pytest.approx(shipped[1:], abs=1e-4), "run: python build.py words --wordle"


@pytest.mark.parametrize("length", [0, *FRIEND_LENGTHS])
def test_every_shipped_list_opens_without_a_search(length):
    lexicon = friend_lexicon(length) if length else standard_lexicon()
    for hard in (False, True):
        start = position(hard=hard, lexicon=lexicon)
        assert list(Engine().rank(start)) == list(Engine(everyday=True).rank(start)) == []
        words = {value.guess for value in finish(Engine(everyday=True).rank(start))}
        assert len(words & lexicon.vetted) == 5


@pytest.mark.parametrize("hard", [False, True])
def test_a_review_opens_without_a_search(hard):
    start, engine = position(hard=hard, lexicon=level_lexicon()), Engine(everyday=True)
    assert list(engine.rank(start)) == list(engine.evaluate(start, "adieu")) == []


def test_a_build_ranks_the_openers_for_its_history(tmp_path, monkeypatch):
    spent = [word for word in position().board.likely if "e" in word]
    history = [PastAnswer("2024-01-01", word) for word in spent]
    file = tmp_path / "openers.txt"
    file.write_text(shipped := data.read("openers.txt"))
    openers.add_for_history(file, history[:20])
    assert file.read_text() == shipped

    monkeypatch.setattr(openers, "_SETTINGS", [(False, False)])
    openers.add_for_history(file, history)
    usual = best_guess(Engine(), position())
    monkeypatch.setitem(data._provided, "openers.txt", file.read_text())
    before, after = (
        position(lexicon=with_history(standard_lexicon(), history, day))
        for day in ("2023-01-01", "2025-01-01")
    )
    assert "e" in usual == best_guess(Engine(), before)
    assert "e" not in best_guess(Engine(), after)
