import random
import re

import pytest

from puzzle_core.wordle.coach.hints import named
from puzzle_core.wordle.coach.hints.facts import facts_for, holds, untold_places
from puzzle_core.wordle.coach.hints.shown import ShownLetters
from puzzle_core.wordle.coach.hints.statements import Statement, choices, shapes
from puzzle_core.wordle.lexicon import friend_lexicon, lexicon_for, standard_lexicon
from puzzle_core.wordle.rules import score
from tests.unit.helpers import board, random_words

from .games import among


def games(lexicon, count):
    rng, words = random.Random(5), lexicon.index.words[:2500]
    for _ in range(count):
        answer, *guesses = rng.sample(words, rng.choice([2, 3, 3, 4, 5]))
        rows = " ".join(f"{guess}:{score(guess, answer)}" for guess in guesses)
        yield board(rows, lexicon=lexicon), answer


@pytest.mark.parametrize(
    ("words", "count"),
    [
        (standard_lexicon, 30),
        (lambda: friend_lexicon(7), 8),
        (lambda: lexicon_for(random_words(random.Random(1), 80, 4, "абвг"), length=4), 40),
    ],
)
def test_facts_are_true_and_new_and_never_spell_the_word(words, count):
    stated = 0
    for game, answer in games(words(), count):
        imagined = ShownLetters(game).imagined
        assert all(score(word, text) == marks for text in imagined for word, marks in game.rows)
        for fact in facts_for(game):
            true = fact.true_of(game.candidates)
            assert set(game.likely) <= set(true)
            assert sum(map(game.chance, true)) >= 0.99
            assert len(fact.true_of(imagined)) < len(imagined)
            stated += 1
        known = facts_for(game, answer)
        assert all(re.fullmatch(fact.pattern, answer) for fact in known)
        assert not known or untold_places(ShownLetters(game), answer, known)
        assert known == sorted(known, key=lambda fact: fact.bluntness)
    assert stated > count / 5


@pytest.mark.parametrize(
    ("text", "true_of", "false_of"),
    [
        ("A letter repeats.", "rarer radar", "brick"),
        ("No letter repeats.", "brick", "rarer"),
        ("It has the same letter twice in a row.", "berry", "rarer"),
        ("It has a second R.", "rarer berry", "brook"),
        ("You've already found all of its letters.", "rarar", "radar"),
        ("It has a vowel you haven't tried.", "brick", "early"),
        ("It has no vowels besides A.", "brand", "braid brady"),
        ("It has two vowels in a row.", "braid", "rayon"),
        ("It starts with two consonants.", "brand", "byway"),
        ("It ends in two consonants.", "brand", "dairy"),
        ("It starts with a vowel.", "abhor", "yearn"),
        ("It ends in a consonant.", "brand", "dairy"),
        ("The R can only be second or last.", "brand friar", "rumor blank"),
        ("The A is third.", "brand", "friar"),
        ("It starts with B or F.", "brand friar", "drain"),
        ("It starts with BR- or FL-.", "brand flair", "blair"),
        ("It ends in -IR or -ND.", "brand flair", "friar"),
        ("It has a B or an F.", "abhor flair", "drain"),
    ],
)
def test_a_pattern_means_what_its_text_says(text, true_of, false_of):
    shown = ShownLetters(board("earth:byybb"))
    groups = (["brand", "flair"], ["brand"])
    found = {
        s.text: s for words in groups for kind in (shapes, choices) for s in kind(shown, words)
    }
    assert found[text].true_of(f"{true_of} {false_of}".split()) == true_of.split()


@pytest.mark.parametrize(("long_shot", "is_stated"), [(2, True), (3, False)])
def test_a_fact_needs_99_in_100_of_the_chance(long_shot, is_stated):
    game = among("light might", "crane:bbbbb", weights={"wight": long_shot}).board
    assert holds(Statement("", "[lm].*"), game) == is_stated
    assert named.first(game, None) == f"It starts with {'L or M' if is_stated else 'L, M or W'}."


def test_a_fact_holds_for_a_likely_word_however_small_its_chance():
    game = among("light might tight", "crane:bbbbb", weights={"tight": 1}).board
    assert named.first(game, None) == "It starts with L, M or T."
    assert named.repeat(game, None) == "It's too soon to tell whether a letter repeats."
    assert named.repeat(game, "tight") == "A letter repeats."
    assert named.first(game, "tight") == "It starts with T."


def test_the_last_letter_is_narrowed_and_not_named():
    game = among("glide", "glade:ggbgg").board
    halves = {s.text: s.pattern for s in choices(ShownLetters(game), ["glide"]) if "half" in s.text}
    assert halves == {"The third letter is in the first half of the alphabet.": "..[a-m].."}
    assert not any(" I" in fact.text for fact in facts_for(game))
    assert not any("M" in fact.text for fact in facts_for(among("midge", "index:ybgyb").board))


def test_what_was_told_is_not_told_again():
    game = among("batch catch watch", "match:bgggg").board
    told = tuple(facts_for(game))
    assert [fact.text for fact in told] == ["It starts with B, C or W."]
    assert facts_for(game, None, told) == []


def test_named_hints_say_what_is_open():
    game = board("crane:bbbbb")
    assert named.first(game, None) == "It's too soon to tell the first letter."
    assert named.letter(board(), None) == "It's too soon to tell which other letters it has."
    assert named.letter(among("whack black", "track:bbggg").board, None) == "It has a B or an H."
    assert named.letter(among("stale", "least:yygyy").board, None).startswith(
        "You've already found"
    )
    assert named.first(among("sheet", "speed:gbggb").board, None) == "The second letter is H."
