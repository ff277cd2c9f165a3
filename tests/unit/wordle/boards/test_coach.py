import pytest

from puzzle_core.base.errors import InputError
from puzzle_core.base.jobs import finish
from puzzle_core.wordle.boards.coach.advice import advise
from puzzle_core.wordle.coach.reasons.several import effect_of
from puzzle_core.wordle.boards.coach.judgement import judge
from puzzle_core.wordle.boards.coach.ladder import ladder
from puzzle_core.wordle.boards.coach.review import review
from puzzle_core.wordle.boards.coach.state import describe_game, marks_of_every_word
from puzzle_core.wordle.search.several.engine import BoardsEngine

from .games import WORDS, played, typed, weighed

OPEN = played("fight round", "thigh")  # five words in -IGHT, and six others
ONE_SURE = played("pound crane", "jumpy thigh")  # POUND; and CRANE, CRAZE or SALON


@pytest.mark.parametrize(
    ("position", "guess", "reason"),
    [
        (ONE_SURE, "pound", "Solves board 1, and settles board 2."),
        (ONE_SURE, "crane", "Could solve board 2 (33%), and settles it if not."),
        (ONE_SURE, "vivid", "Leaves about 3 likely words a board."),
        (OPEN, "films", "Settles board 1."),
        (OPEN, "salon", "Could solve board 2 (17%), and often settles boards 1 and 2."),
        (OPEN, "fight", "Could solve board 1 (20%), and leaves about 5 likely words a board."),
        (played("pound wound", "round"), "pound", "Solves board 1 or 2, and settles them."),
        (played("pound crane", "crane jumpy"), "pound", "Solves board 1."),
        (typed("round:bgggg,", lexicon=weighed({"wound": 500})), "pound", "Should solve board 1."),
    ],
)
def test_reasons(position, guess, reason):
    assert effect_of(position, guess).caption == reason


def test_advice_gives_figures_for_the_whole_game():
    best = finish(advise(BoardsEngine(), ONE_SURE)).suggestions[0]
    assert (best.word, best.solves, best.settles, best.labels) == (
        "pound",
        [1],
        [2],
        ["Best guess"],
    )
    assert best.figures == ["about 4.0 rows in all", "can't lose with our advice"]
    risky = finish(advise(BoardsEngine(), played("crane fight", "crane thigh", rows=3)))
    assert risky.suggestions[0].figures[1] == "75% risk of losing"
    assert finish(advise(BoardsEngine(), typed("jumpy:bybyb,"))).suggestions[0].figures == []


@pytest.mark.parametrize(
    ("position", "guess", "skill", "line"),
    [
        (ONE_SURE, "pound", 100, "POUND solves board 1, and settles board 2."),
        (ONE_SURE, "crane", 33, "There was a word all but sure to solve board 1. It would have"),
        (OPEN, "films", 70, "FILMS could not win, and another word had a 17% chance."),
        (
            OPEN,
            "fight",
            43,
            "FIGHT leaves about 5 likely words a board, and the best guess about 2.",
        ),
        (played("crane fight", "crane thigh"), "light", 50, "LIGHT settles no board for sure"),
        (played("fight round", "thigh", rows=3), "films", 22, "Every row had to solve a board"),
    ],
)
def test_a_guess_is_judged_without_naming_the_better_one(position, guess, skill, line):
    judged = finish(judge(BoardsEngine(), position, guess))
    assert (judged.grade.skill, judged.line[: len(line)]) == (skill, line)
    assert not judged.better or judged.better.upper() not in judged.line


def test_a_repair_counts_rows_as_the_game_does():
    state = describe_game(typed("vivid:bbbbg,", "thigh:bbbbb,yyyyb", "jumpy:bybyb,bbyyb"))
    assert (state.status, state.summary) == ("stuck", "Check the colours of board 2.")
    first, second = state.boards
    assert (first.status, first.greens, first.yellows) == ("playing", "____d", "pu")
    assert [row.remaining for row in first.rows] == [3, 3, 1]
    assert second.problem == "No word in the list fits row 3."
    assert second.repairs[0][:3] == (3, "jumpy", "bbybb")
    assert second.repairs[0].message.startswith("Row 3: make P grey.")


@pytest.mark.parametrize(
    ("position", "status", "summary"),
    [
        (played("pound crane", "crane jumpy pound"), "solved", "Solved in 3."),
        (
            played("pound crane", "crane jumpy", 2),
            "lost",
            "Out of rows, with 1 of 2 boards solved.",
        ),
        (
            played("pound crane", "vivid", 2),
            "playing",
            "0 of 2 boards solved, 1 row left: too few to win.",
        ),
        (
            typed("crane:ggggg,,,bbbbb"),
            "playing",
            "1 of 4 boards solved, 8 rows left. "
            "Advice leaves out boards 2 and 3, with no colours yet.",
        ),
        (typed("crane:ggggg,ggggg"), "stuck", "Check the colours of boards 1 and 2."),
    ],
)
def test_summaries(position, status, summary):
    assert describe_game(position)[:2] == (status, summary)


def test_repairs_stop_at_the_first_rows_of_a_long_muddle():
    rows = [f"{word}:{marks},bbbbb" for word in WORDS[:7] for marks in ("ygbyb", "bbyyg")]
    board = describe_game(typed(*rows)).boards[0]
    assert max(edit.row for repair in board.repairs for edit in (repair, *repair.also)) <= 6


def test_marks_are_settled_where_every_word_agrees():
    assert [marks_of_every_word(board, "night") for board in OPEN.boards] == ["-gggg", "-bbbb"]


def test_hints_say_first_which_board_to_look_at():
    board, rungs = finish(ladder(BoardsEngine(), played("crane pound", "jumpy thigh")))
    assert (board, rungs[0].text) == (2, "Look at board 2: only one likely word fits it.")
    assert [rung.text for rung in rungs if "POUND" in rung.text] == ["That word is POUND."]
    board, rungs = finish(ladder(BoardsEngine(), OPEN, ["sight", "round"]))
    assert rungs[0].text == "Look at board 1: 5 likely words fit it, the fewest."
    assert rungs[-1].text == "The answer is SIGHT."


def reviewed(answers, game, given=0):
    return finish(review(BoardsEngine(), game.before(0), answers.split(), game.turns, given))


def test_a_review_teaches_the_costliest_guess():
    result = reviewed("fight round", played("fight round", "thigh vivid round light fight"))
    assert [row.judged.grade.skill for row in result.rows] == [27, 17, 100, 50, 100]
    assert [(row.luck, row.solved) for row in result.rows[2:]] == [(62, 2), (38, None), (83, 1)]
    assert result.lesson[:4] == (2, "vivid", False, "Test letters with a word that could also win")
    assert (result.solved, result.skill, result.luck) == (True, 59, 56)
    assert {"fight", "round"} <= set(result.engine)
    assert result.summary.startswith("Word Nudge review, 2 boards 5/9\nRow 1: skill 27, luck 48")


@pytest.mark.parametrize(
    ("answers", "guesses", "message"),
    [
        ("fight", "thigh", "Give 2 answers"),
        ("fight fight", "thigh", "FIGHT is given twice"),
        ("fight films", "thigh", "FILMS is not in the list of possible answers"),
        ("round fight", "thigh", "ROUND doesn't fit board 1 in row 1, THIGH"),
        ("fight round", "fight round thigh", "guesses after the last board was solved"),
        ("fight round", "", "Make a guess"),
    ],
)
def test_a_review_refuses(answers, guesses, message):
    with pytest.raises(InputError, match=message):
        reviewed(answers, played("fight round", guesses))


def test_a_good_game_is_praised_for_a_real_choice():
    result = reviewed("sight crane", played("sight crane", "crane films sight"), given=1)
    assert result.lesson[:4] == (2, "films", True, "FILMS was as good as any guess")
    assert not any(row.judged.poor for row in result.rows)
    assert result.summary.splitlines()[2] == "Row 3: skill 100, luck 50, solved board 1"
    assert [row.likely_after for row in result.rows] == [[1, 0], [0, 0]]


@pytest.mark.parametrize(("rows", "turns"), [(2, "X/2"), (3, "-/3")])
def test_the_text_to_share_tells_a_loss_from_a_game_in_play(rows, turns):
    summary = reviewed("sight crane", played("sight crane", "crane fight", rows)).summary
    assert summary.startswith(f"Word Nudge review, 2 boards {turns}\n")


def test_a_board_counts_rows_as_the_game_does():
    solved, lost = describe_game(played("crane sight", "jumpy crane", 2)).boards
    assert (solved.summary, [row.row for row in solved.rows]) == ("Solved in row 2.", [1, 2])
    assert lost.status == "lost"


@pytest.mark.parametrize(
    ("position", "board", "spot"),
    [
        (
            played("sight crane", "crane"),
            "Look at board 1: 4 likely words fit it.",
            "No board is sure yet, and you have 7 rows to spare. "
            "Think of a few words, and play one that tells them apart.",
        ),
        (
            played("pound wound", "round", rows=4),
            "Look at board 1: 2 likely words fit it.",
            "No board is sure yet, and you have 1 row to spare. "
            "Test letters that several boards need, with a word that fits one if you can.",
        ),
        (
            played("pound wound", "round", rows=3),
            "Look at board 1: 2 likely words fit it.",
            "You have no row to spare, so play only a word that fits a board.",
        ),
        (
            played("pound crane", "crane jumpy"),
            "Look at board 1: only one likely word fits it.",
            "Go for the win while a board is all but sure.",
        ),
    ],
)
def test_the_board_and_the_spot_are_told_as_they_are(position, board, spot):
    rungs = {rung.kind: rung.text for rung in finish(ladder(BoardsEngine(), position)).rungs}
    assert (rungs["board"], rungs["spot"]) == (board, spot)
