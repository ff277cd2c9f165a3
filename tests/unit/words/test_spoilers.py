import pytest

from puzzle_core.words.spoilers import spoilers


@pytest.mark.parametrize(
    ("word", "text"),
    [
        ("baker", "one who Bakes"),
        ("happily", "in a happy way"),
        ("foggy", "full of fog"),
        ("hop", "keep hopping"),
        ("untie", "loosen what is tied"),
        ("workweek", "five days of the week"),
        ("rain", "what a raincoat stops"),
        ("booboo", "a boo-boo"),
        ("that", "not this but that"),
        ("nation", "a nation's people"),
    ],
)
def test_a_form_of_the_word_spoils(word, text):
    assert spoilers(word, text)


@pytest.mark.parametrize(
    ("word", "text"),
    [("forest", "home for deer"), ("they", "the others"), ("cat", "pet that may scatter mice")],
)
def test_letters_in_common_do_not(word, text):
    assert spoilers(word, text) == []
