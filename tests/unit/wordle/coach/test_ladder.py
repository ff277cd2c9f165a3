import random
import re

from puzzle_core.wordle.coach.ladder import hints_taken, ladder_of, token
from puzzle_core.wordle.coach.nudges import Nudges, Subject
from puzzle_core.wordle.lexicon import standard_lexicon
from puzzle_core.wordle.rules import ORDINALS, score
from puzzle_core.words.definitions import clues
from tests.unit.helpers import position

STUCK = "stare:bbyyy regal:ygbgb"


def climbed(game, opened=(), answer=None):
    tokens = [rung.token for rung in ladder_of(game, opened, answer).rungs]
    return ladder_of(game, [*opened, *tokens], answer)


def texts(ladder):
    return {rung.token.partition(":")[2]: rung.text for rung in ladder.rungs}


def test_every_rung_is_true_of_one_word_and_new_to_the_board():
    rng, words = random.Random(5), standard_lexicon().index.words[:1500]
    for _ in range(150):
        answer, *guesses = rng.sample(words, rng.choice([2, 3, 4]))
        game = position(" ".join(f"{guess}:{score(guess, answer)}" for guess in guesses))
        tiles = [tile for row in game.rows for tile in enumerate(zip(*row, strict=True))]
        ladder = climbed(game)
        word, told = ladder.word, texts(ladder)
        assert all("% sure" in text or "for certain" in text for text in told.values())
        assert not any(word.upper() in text for kind, text in told.items() if kind != "word")
        if "repeat" in told:
            assert told["repeat"].startswith("No") == (len(set(word)) == 5)
        if "letter" in told:
            letter = re.search("letter ([A-Z])", told["letter"])[1].lower()
            assert letter in word
            assert letter not in "".join(guesses)
        if "first" in told:
            ordinal, letter = re.search(r"The (\w+) letter is (.)", told["first"]).groups()
            place = ORDINALS.index(ordinal)
            assert word[place] == letter.lower()
            assert (place, (word[place], "g")) not in tiles
        if clues(word):
            assert told["meaning"].startswith(f"Clue: {clues(word)[0]}")


def test_nothing_is_told_until_it_is_opened():
    ladder = ladder_of(position(STUCK), [])
    assert ladder.word is None
    assert not any(rung.text for rung in ladder.rungs)
    assert "%" in ladder.about


def test_it_moves_through_every_word_and_back():
    game, opened, seen = position(STUCK), [], []
    for _ in game.candidates:
        ladder = climbed(game, opened)
        seen.append(ladder.word)
        opened += [rung.token for rung in ladder.rungs] + ladder.another.add
        opened = [entry for entry in opened if entry not in ladder.another.remove]
    assert seen == list(game.candidates)
    assert ladder_of(game, opened).word == seen[0]
    assert hints_taken(opened) == len(opened)


def test_it_stays_on_its_word_while_that_fits():
    opened = [token("debar", "meaning")]
    assert climbed(position("stare:bbyyy"), opened).word == "debar"
    assert texts(ladder_of(position(STUCK), opened))["meaning"]
    moved_on = ladder_of(position(f"{STUCK} debar:ygbgg"), opened)
    assert not any(rung.text for rung in moved_on.rungs)


def test_a_known_answer_makes_it_certain():
    ladder = climbed(position(STUCK), answer="debar")
    assert (ladder.word, ladder.another) == ("debar", None)
    assert all(text.endswith("for certain.") for text in texts(ladder).values())


def test_what_the_board_shows_is_no_rung():
    nudges = Nudges(position("speed:gbggb"), Subject("sheet"))
    assert "repeat" not in nudges.steps()
    assert nudges.text("first").startswith("The second letter is H")
    assert "letter" not in Nudges(position("least:yygyy"), Subject("stale")).steps()
