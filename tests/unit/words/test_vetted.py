import pytest

from puzzle_core.wordle.lexicon import FRIEND_LENGTHS, lexicon_for
from puzzle_core.words.definitions import clue, clues, senses
from puzzle_core.words.glossary import shipped
from puzzle_core.words.shapes import shape_hint
from puzzle_core.words.vetted import crude_words, everyday_words, slurs


@pytest.mark.parametrize("length", FRIEND_LENGTHS)
def test_the_lists_agree(length):
    vetted, left_out = everyday_words(length)
    assert vetted.isdisjoint(left_out | crude_words() | slurs())
    assert vetted | left_out <= lexicon_for(length=length).numbers.keys()
    assert crude_words().isdisjoint(slurs())


@pytest.mark.parametrize(
    ("word", "insult"),
    [("blowzy", "slut"), ("panderer", "whore"), ("baggage", "woman"), ("defective", "subnormal")],
)
def test_no_sense_is_an_insult(word, insult):
    assert clue(word)
    assert insult not in " ".join(senses(word) + clues(word))


def test_a_crude_word_has_a_neutral_clue_or_none():
    assert clue("cunt") is clue("molest") is None
    assert "It has" in shape_hint("cunt")
    for word in crude_words():
        assert not [field for field in shipped(word) if field[0] in "nvar"], word
