import pytest

from puzzle_core.base.jobs import finish
from puzzle_core.wordle.coach.hints.ladder import Ladder, word_to_hint
from puzzle_core.wordle.coach.hints.plan import describe_plan
from puzzle_core.wordle.coach.hints.statements import Statement
from puzzle_core.wordle.search.one.engine import OneBoardEngine as Engine
from puzzle_core.wordle.search.value import Value
from puzzle_core.words.definitions import clue
from tests.unit.helpers import position

from ..small import small
from .games import IGHT, among

FIGHT = "fight:bgggg"
THREE_ROWS = f"queue:bbbbb pappy:bbbbb {FIGHT}"
FIVE_ROWS = f"{THREE_ROWS} {FIGHT} {FIGHT}"
OPEN = "brick clown dumpy"


def describe_clue(game, answer, word):
    hints = Ladder(game, [answer] if answer else [], word).hints
    return next(hint.text for hint in hints if hint.kind == "clue")


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        (
            among(IGHT, THREE_ROWS),
            "Six words differ only in their first letter, and you have three rows. "
            "Test several of those letters at once.",
        ),
        (among(IGHT, THREE_ROWS, hard=True), "Hard mode lets you try only one at a time"),
        (among(f"{IGHT} hoist", "queue:bbbbb"), "Six of the seven likely words differ only"),
        (among("light might night", FIGHT), "five rows. You can afford to go for the win."),
        (among("light might night", f"{THREE_ROWS} {FIGHT}"), "two rows. Test several"),
        (among(IGHT, FIVE_ROWS), "Six likely words fit, and this is your last row."),
        (among(IGHT, FIGHT, weights={"light": 1000}), "but one is a clear favorite."),
        (
            among("light might", FIGHT, weights={"light": 900}, played=["might"]),
            "Two likely words fit, but only one hasn't been an answer before.",
        ),
        (among("light might", FIGHT), "Two likely words fit. Try either"),
        (among(OPEN, "sheet:bbbbb " * 3), "and you have three rows, so you can afford"),
        (among(OPEN, "sheet:bbbbb " * 4), "too many to try in your two rows."),
        (among("light", FIGHT, weights={"wight": 9}), "Only one likely word fits."),
        (among("light", FIGHT, weights={"wight": 90}), "but the answer may be a rarer one."),
        (among("crane", FIGHT, weights={"wight": 9}), "No likely word fits."),
        (position(), "Most common among those you haven't tried: E, A, R and O."),
    ],
)
def test_the_kind_of_spot(game, expected):
    assert expected in describe_plan(game)


def test_the_spot_does_not_point_away_from_a_known_answer():
    game = among("light might", FIGHT, weights={"light": 900, "wight": 1})
    assert "favorite" not in describe_plan(game, "might")
    assert "isn't one of the likely words" in describe_plan(game, "wight")


@pytest.mark.parametrize(
    ("weight", "odds"),
    [
        *((1, "a 1%"), (9, "an 8%"), (12, "an 11%"), (50, "a 33%")),
        *((400, "an 80%"), (5000, "a 98%"), (50_000, "over a 99%")),
    ],
)
def test_a_clue_gives_its_odds(weight, odds):
    game = among("light might", FIGHT, weights={"light": weight})
    expected = f"A clue to a word with {odds} chance to win: {clue('light')}."
    assert describe_clue(game, None, "light") == expected


def test_a_clue_says_what_its_word_is_for():
    assert describe_clue(among(IGHT, FIGHT), "light", "light").startswith("A clue to the answer:")
    assert describe_clue(among(IGHT, FIGHT), None, "mourn").startswith(
        "A clue to a word that tests useful letters"
    )
    assert describe_clue(among("light", FIGHT), None, "light").startswith("A clue to the only word")
    assert describe_clue(among(IGHT), None, "light").startswith("A clue to a good opener:")


@pytest.mark.parametrize(
    ("game", "could_win"),
    [
        (among(IGHT, THREE_ROWS), False),
        (among(IGHT, THREE_ROWS, hard=True), True),
        (among(IGHT, FIVE_ROWS), True),
        (among("light might night", FIGHT), True),
    ],
)
def test_the_clued_word_could_win_unless_a_test_is_much_better(game, could_win):
    assert (finish(word_to_hint(Engine(everyday=True), game)) in game.board.likely) == could_win


@pytest.mark.parametrize(
    ("word", "rows", "told", "expected"),
    [
        ("paddy", "wreck:bbbbb", "", ["P A _ _ _", "A D D P Y"]),
        ("paddy", "sandy:bgbgg", "", ["P A _ D Y"]),
        ("paddy", "tangy:bgbbg", "p....", ["P A D _ Y"]),
        ("graft", "great:ggbyg", "", ["G R _ F T"]),
        ("light", FIGHT, "", []),
        ("mourn", FIGHT, "", ["M O _ _ _", "M N O R U"]),
    ],
)
def test_letters_add_to_what_is_known_and_stop_short_of_the_word(
    word, rows, told, expected, monkeypatch
):
    monkeypatch.setattr(Ladder, "facts", [])
    facts = [(1, Statement("", told))] if told else []
    _spot, _clue, *letters, last = Ladder(among(f"{word} light", rows), (), word, facts).hints
    assert [hint.text[-10:-1] for hint in letters] == expected
    assert last.text == f"That word is {word.upper()}."


class Ranked:
    """An engine whose best guess only tests letters, and which rates any other word the same."""

    def __init__(self, behind):
        self.behind = behind

    def rank(self, _):
        yield from ()
        return [Value("films", 2, 0)]

    def evaluate(self, _, guess):
        yield from ()
        return Value(guess, 2 + self.behind, 0)


@pytest.mark.parametrize(("behind", "word"), [(0.14, "grave"), (0.16, "films")])
def test_a_word_that_could_win_is_sought_beyond_the_ranking(behind, word):
    words = small("grave frame trade", "films", weights=(3, 2, 2))
    game = position("crane:bggbg", lexicon=words)
    assert finish(word_to_hint(Ranked(behind), game)) == word
