import pytest

from puzzle_core import InputError, review_wordle
from puzzle_core.base.jobs import finish
from puzzle_core.saved.games import WordleGame, veil
from puzzle_core.saved.ids import GameId
from puzzle_core.saved.past import History
from puzzle_core.saved.records import Saved
from puzzle_core.service.wordle.game import Game
from puzzle_core.service.wordle.review import answers_for_review
from puzzle_core.service.wordle.review import review as review_game
from puzzle_core.service.workspace import Workspace
from puzzle_core.wordle.past import PastAnswer
from puzzle_core.wordle.rules import Row, score

DAY = GameId("2024-03-15")
LOST = "crane light might sight fight tight"


def played(guesses, answer):
    return WordleGame(tuple(Row(guess, score(guess, answer)) for guess in guesses.split()))


def knowing(**answers):
    return Workspace(history=History([PastAnswer(date, word) for word, date in answers.items()]))


@pytest.mark.parametrize("hard", [False, True])
def test_the_engines_own_moves_get_full_skill(hard):
    own = [row["word"] for row in review_wordle("crest", ["crest"], hard=hard)["engine"]]
    review = review_wordle("crest", own, hard=hard)
    assert [(row["skill"], row["better"]) for row in review["rows"]] == [(100, None)] * len(own)


def test_a_review_explains_a_poor_move():
    review = review_wordle("whack", ["tarse", "cumin", "tarse", "whack"], date="2024-03-15")
    first, _, wasted, last = review["rows"]
    assert (review["lesson"]["row"], review["lesson"]["praise"]) == (3, False)
    assert first["before"] == 14_855 > first["likely_before"] > first["likely_after"]
    assert last["luck"] > 80
    assert wasted["skill"] < 20
    assert wasted["better"].upper() in wasted["why"]
    assert "there's no T" in wasted["ignored"]
    title, line, *_ = review["summary"].splitlines()
    assert title == "Word Nudge review of Wordle 1,000 4/6"
    assert f"{first['likely_after']} left" in line
    assert not any(word in review["summary"].lower() for word in ("whack", "tarse", "cumin"))


def test_an_illegal_word_gets_no_skill():
    guesses = ["tarse", "grill", "kudzu"]
    row = review_wordle("drill", guesses, hard=True)["rows"][-1]
    assert (row["skill"], "as good as" in row["why"]) == (0, False)
    assert "Hard mode doesn't allow" in row["warnings"][0]


def test_an_answer_that_contradicts_the_board_is_refused():
    with pytest.raises(
        InputError, match=r"WEIGH doesn't fit row 1. The E in CRANE would be yellow"
    ):
        finish(review_game(Game(Workspace(), DAY, played(LOST, "wight")), ["weigh"]))


@pytest.mark.parametrize(
    ("answer", "guesses", "cause"),
    [
        ("zzzzz", ["crane"], "isn't in the list"),
        ("crane", ["crane", "slate"], "after CRANE"),
        ("crane", ["slate"] * 7, "more than 6 rows"),
    ],
)
def test_a_review_that_cannot_be(answer, guesses, cause):
    with pytest.raises(InputError, match=cause):
        review_wordle(answer, guesses)


def test_the_history_gives_the_answer_of_a_lost_game_only():
    space = knowing(wight=DAY.date)
    assert answers_for_review(Game(space, DAY, played(LOST, "wight"))) == ["wight"]
    assert answers_for_review(Game(space, DAY, played("crane light", "wight"))) == [""]
    assert answers_for_review(Game(space, DAY, played(LOST, "night"))) == [""]


def test_past_answers_count_only_for_those_who_keep_the_list():
    def second_row(space, **settings):
        space.saved = Saved(settings=settings)
        game = Game(space, DAY, played("stole stove stoke", "stoke")._replace(hard=True))
        return finish(review_game(game, ["stoke"])).rows[1]

    fresh, spent = second_row(Workspace()), second_row(knowing(stove="2022-04-02"))
    assert spent == fresh
    kept = second_row(knowing(stove="2022-04-02"), pastAnswers=True)
    assert kept.judged.reason.kind == "past"
    assert kept.judged.grade.skill < fresh.judged.grade.skill


def test_history_on_the_command_line_counts(tmp_path):
    (past := tmp_path / "past.txt").write_text("2022-04-02 stove\n")
    review = review_wordle("stoke", ["stole", "stove"], hard=True, history=[past], date=DAY.date)
    assert review["rows"][1]["reason"]["kind"] == "past"


def test_equal_moves_score_equally():
    def last(word):
        row = review_wordle("stove", ["stole", "stone", "store", word], hard=True)["rows"][-1]
        return row["skill"], row["guesses_given_up"]

    assert last("stoke") == last("stove") == (100, 0)


def test_a_practice_game_is_reviewed_from_its_own_rows_with_the_answer_that_it_holds():
    entered = played(LOST, "wight")._replace(hidden=veil("wight"), given=4)
    game = Game(Workspace(), DAY._replace(copy="practice1"), entered)
    review = finish(review_game(game, answers_for_review(game)))
    assert [row.row for row in review.rows] == [5, 6]
    assert review.summary.startswith("Word Nudge review X/6")
    assert answers_for_review(
        Game(game.space, game.id, entered._replace(rows=entered.rows[:5]))
    ) == [""]
