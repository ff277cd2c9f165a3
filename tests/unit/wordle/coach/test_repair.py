import random

from puzzle_core.wordle.coach.repair import diagnose
from puzzle_core.wordle.coach.state import describe
from puzzle_core.wordle.lexicon import standard_lexicon
from puzzle_core.wordle.position import Board
from puzzle_core.wordle.rules import Row, Rules, score
from tests.unit.helpers import board, position


def fixed(rows, repair):
    edits = {edit.row: edit.marks for edit in (repair, *repair.also)}
    return [row._replace(marks=edits.get(number, row.marks)) for number, row in enumerate(rows, 1)]


def slipped(rng, rows, times):
    rows = list(rows)
    for _ in range(times):
        n, place = rng.randrange(len(rows)), rng.randrange(5)
        marks = rows[n].marks
        rows[n] = rows[n]._replace(marks=marks[:place] + rng.choice("byg") + marks[place + 1 :])
    return rows


def stuck_games(seed, words, slips, count):
    """Pairs of true rows, and the same rows with slips that leave no word."""
    rng = random.Random(seed)
    while count:
        answer, *guesses = rng.sample(words, 4)
        true = [Row(guess, score(guess, answer)) for guess in guesses]
        if not standard_lexicon().fitting(rows := slipped(rng, true, slips)):
            count -= 1
            yield true, rows


def repairs_of(rows):
    return diagnose(Board(standard_lexicon(), Rules(), tuple(rows)))[1]


def test_impossible_marks_are_named_and_fixed():
    problem, repairs = diagnose(board("title:byyyg"))
    assert "Row 1 can't have those colors" in problem
    assert "the yellow goes to the first T" in problem
    assert (repairs[0].row, repairs[0].marks) == (1, "yybyg")
    assert "elite" in board("title:yybyg").candidates


def test_conflicting_rows_are_named():
    problem, _ = diagnose(board("crane:bbgbb slate:bbbbb"))
    assert problem == "Row 1 says the answer has A, but row 2 says there's no A."


def test_repairs_are_the_smallest_and_leave_words():
    lexicon, words = standard_lexicon(), board().candidates
    distinct = [word for word in lexicon.index.words[:400] if len(set(word)) == 5]
    for _, rows in stuck_games(3, distinct, slips=3, count=6):
        given = "".join(row.marks for row in rows)

        def tiles(marks, given=given):
            return sum(map(str.__ne__, "".join(marks), given))

        fewest = min(tiles(score(row.word, word) for row in rows) for word in words)
        repairs = repairs_of(rows)
        assert repairs
        for repair in repairs:
            assert tiles(row.marks for row in fixed(rows, repair)) == fewest
            assert lexicon.fitting(fixed(rows, repair)).bit_count() == repair.remaining > 0


def test_a_mis_tapped_first_k_is_restored():
    for marks in ("bbgby", "ybgby"):
        repairs = diagnose(board(f"slate:bbgbb knack:{marks}"))[1]
        assert (2, "gbgby") in [(repair.row, repair.marks) for repair in repairs]


def test_the_truth_is_among_the_repairs_of_any_one_slip():
    repeating = [word for word in standard_lexicon().index.words[:2000] if len(set(word)) < 5]
    for true, rows in stuck_games(8, repeating, slips=1, count=60):
        assert true in [fixed(rows, repair) for repair in repairs_of(rows)]


def test_only_obscure_words_get_a_gentle_question_and_are_not_called_likely():
    assert diagnose(board("crane:bybyb")) == (None, [])
    game = position("quilt:ggbbb aback:bbbbb queen:ggbbb")
    [state] = describe(game).boards
    assert state.remaining > 0
    assert "obscure" in state.problem
    assert state.repairs[0].remaining > 0
    for summary in (describe(game, tells).summary for tells in (True, False)):
        assert "very obscure" in summary
        assert "likely" not in summary


def test_the_row_just_touched_is_fixed_first():
    slip = board("crane:bgybb trail:yyybb")
    for touched in (0, 1):
        assert [r.row for r in diagnose(slip, touched)[1]] == [touched + 1, 2 - touched]


def test_words_that_are_known_but_unlikely_are_long_shots_and_not_obscure():
    plurals = position("spits:ggbgg")
    assert diagnose(plurals.board) == (None, [])
    assert describe(plurals, tells=False).summary == "3 words fit, all long shots."
