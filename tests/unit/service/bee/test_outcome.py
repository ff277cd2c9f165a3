from puzzle_core.bee.past import PastHive
from puzzle_core.saved.games import BeeGame
from puzzle_core.saved.ids import GameId
from puzzle_core.saved.past import History
from puzzle_core.service.bee.game import Game
from puzzle_core.service.bee.outcome import summarise
from puzzle_core.service.workspace import Workspace
from tests.examples import ANSWERS, hints_text

DAY = GameId("2021-03-01")
GAME = BeeGame("tmyrifo", found=tuple(ANSWERS[:7]))


def test_a_summary_says_what_in_it_is_exact():
    known = Workspace(history=History(bee=[PastHive(DAY.date, "tfimory", " ".join(ANSWERS))]))
    summaries = [
        summarise(Game(Workspace(), DAY, GAME)),
        summarise(Game(Workspace(), DAY, GAME._replace(hints=hints_text()))),
        summarise(Game(known, DAY, GAME)),
    ]
    assert [s.exact for s in summaries] == [False, True, True]
    assert {(s.points, s.missed[0]) for s in summaries} == {(21, "mortify")}
    assert (summaries[2].rank, summaries[2].missed) == ("Nice", ANSWERS[7:])


def test_unfinished_letters_have_no_summary():
    assert summarise(Game(Workspace(), DAY, BeeGame("tmy"))) is None
