import random

import pytest
from PIL import Image

from puzzle_core.base.errors import InputError
from puzzle_core.bee.dictionary import words_for
from puzzle_core.bee.hive import Hive
from puzzle_core.bee.past import PastHive
from puzzle_core.saved.records import Saved
from tools.drawing import DARK, FAMILIES, LIGHT, Screen, worn

from .helpers import WEAR, part, read, read_for_the_page

# Between them, every letter.
HIVES = ("tacrilp", "ojukebx", "equizdn", "ahlfwyg", "movings")
HIVE = Hive.of("tacrilp")
WORDS = sorted(
    [
        "tail",
        "trail",
        "pact",
        "tract",
        "attic",
        "critic",
        "partial",
        "capital",
        "practical",
        "tactic",
        "atria",
        "tiara",
    ]
)


def likely_words(letters, count, seed=0):
    words = sorted(word for word, chance in words_for(Hive.of(letters)).items() if chance > 0.5)
    return sorted(random.Random(seed).sample(words, count))


@pytest.mark.parametrize("number", range(10))
def test_a_honeycomb_is_read_with_its_centre(number):
    letters = HIVES[number // 2]
    screen = Screen((LIGHT, DARK)[number % 2], FAMILIES[number % 5]).rank().honeycomb(letters)
    reading = read(worn(screen.image, *WEAR[number * 3 % 5]))
    assert reading == (Hive.of(letters), [], None, False, [])


def test_a_honeycomb_can_fill_the_picture():
    screen = Screen().honeycomb("tacrilp")
    assert read(part(screen, 66, 345, 324, 615)).hive == HIVE


@pytest.mark.parametrize("number", range(10))
def test_a_phones_list_is_read_with_its_count(number):
    letters = ("tacrilp", "gdeinoy", "ahmnotw", "lbeikuv", "oacfmrt")[number // 2]
    words = likely_words(letters, 14, number)
    screen = Screen((LIGHT, DARK)[number % 2], FAMILIES[number % 5]).rank().words(words, 31)
    reading = read(worn(screen.image, *WEAR[number * 3 % 5]), playing=Hive.of(letters))
    assert (reading.words, reading.total, reading.answers) == (words, 31, False)


def test_a_long_list_is_read_over_several_pictures_in_any_order():
    words = likely_words("tacrilp", 30)
    first, second = Screen().rank().words(words[:18], 30), Screen().words(words[14:], y=10)
    reading = read(second, Screen().honeycomb("tacrilp"), first, playing=Hive.of("gdeinoy"))
    assert reading == (HIVE, words, 30, False, [])


def test_a_desktop_shows_the_honeycomb_beside_the_list():
    screen = Screen(size=(1100, 700)).rank(x=520).honeycomb("tacrilp", 250, 330)
    screen.words(WORDS, 12, x=540, columns=3)
    assert read(worn(screen.image, 0.34, 80)) == (HIVE, WORDS, 12, False, [])


def test_the_screens_own_words_count_only_in_the_list():
    letters, words = "edlnort", ["dent", "enter", "lend", "tend"]
    assert read(Screen().rank().honeycomb(letters)).words == []
    assert read(Screen().rank("Good").honeycomb("odgilny")).words == []
    assert read(Screen().rank().words(words, 4), playing=Hive.of(letters)).words == words
    assert read(Screen().rank().words(["good"], 1), playing=Hive.of("odgilny")).words == ["good"]


@pytest.mark.parametrize("shift", range(6))
def test_the_word_that_the_closed_list_cuts_is_never_taken_in_silence(shift):
    words = ["tiara", "tail", "pact", "tilt", "attic", "critic", "tarp"][shift:]
    words += ["capital", "tactical", "partial", "tract", "critical", "tactic"]
    reading = read(Screen().rank().latest(words).honeycomb("tacrilp"))
    assert set(reading.words) >= set(words[:5])
    assert set(reading.words) - set(words) <= {doubt.read for doubt in reading.doubts}


def test_a_word_that_the_dictionary_lacks_is_read_and_doubted():
    reading = read(Screen().words([*WORDS, "tlipcat"], 13), playing=HIVE)
    assert "tlipcat" in reading.words
    assert [(doubt.kind, doubt.read) for doubt in reading.doubts] == [("word", "tlipcat")]


def test_a_word_that_cannot_be_read_is_reported():
    screen = Screen().words(WORDS, 12)
    screen.box(38, 170 + 46 + 62 - 11, 20, 11, "#000000")
    reading = read(screen, playing=HIVE)
    assert reading.words == WORDS[:2] + WORDS[3:]
    assert [doubt.kind for doubt in reading.doubts] == ["missing"]


def test_a_list_of_another_puzzle_settles_its_own_hive_or_asks():
    words = likely_words("tacrilp", 30)
    assert read(Screen().words(words, 30), playing=Hive.of("gdeinoy")) == (
        HIVE,
        words,
        30,
        False,
        [],
    )
    (doubt,) = read(Screen().words(["capital", "pact", "tail", "trail"], 4)).doubts
    assert {doubt.read[0], *(letters[0] for letters in doubt.choices)} == {"a", "t"}
    with pytest.raises(InputError, match="Couldn't tell the letters"):
        read(Screen().words(["tact", "tail", "tilt"], 3))


@pytest.mark.parametrize("number", range(5))
def test_yesterdays_answers_are_told_from_found_words(number):
    screen = Screen((LIGHT, DARK)[number % 2], FAMILIES[number])
    screen.answers("tacilpr", WORDS, ticked=WORDS[: 2 * number])
    reading = read(worn(screen.image, *WEAR[number]), playing=Hive.of("gdeinoy"))
    assert (reading.hive, reading.words, reading.answers) == (HIVE, WORDS, True)


def test_answers_in_grey_keep_their_ticked_words():
    for theme, answers in ((LIGHT, True), (DARK, None)):
        image = Screen(theme).answers("tacilpr", WORDS, ticked=WORDS[::3]).image.convert("L")
        reading = read(image, playing=HIVE)
        assert (reading.words, reading.answers) == (WORDS, answers)


def test_scrolled_answers_are_known_by_their_ticks():
    reading = read(Screen().words(WORDS, ticked=WORDS[::3]), playing=HIVE)
    assert (reading.words, reading.answers) == (WORDS, True)


def test_answers_are_read_in_a_dialog_over_a_veiled_game():
    game = Screen(size=(1100, 700)).honeycomb("gdeinoy", 160, 330).image
    desk = Image.blend(game, Image.new("RGB", game.size), 0.5)
    desk.paste(part(Screen().answers("tacilpr", WORDS), 0, 0, 390, 500), (1100, 200))
    reading = read(desk)
    assert (reading.hive, reading.words, reading.answers) == (HIVE, WORDS, True)


@pytest.mark.parametrize("page, cell", [("#f7da21", "#ffffff"), ("#fffde8", "#ffffff")])
def test_an_adverts_honeycomb_is_doubted(page, cell):
    advert = Screen(LIGHT._replace(page=page, cell=cell)).honeycomb("paehlty", centre="#c9a000")
    (doubt,) = read(advert).doubts
    assert (doubt.kind, "an ad" in doubt.message) == ("letters", True)


def test_a_honeycomb_is_read_in_grey():
    assert read(Screen().honeycomb("tacrilp").image.convert("L")) == (HIVE, [], None, False, [])


@pytest.mark.parametrize("scale", [0.11, 0.14, 0.18])
def test_words_too_small_to_read_are_reported(scale):
    phone = Screen().rank().latest(WORDS[:5]).honeycomb("tacrilp")
    desktop = Screen(size=(1100, 700)).honeycomb("tacrilp", 250, 330).words(WORDS, x=540, y=100)
    for screen in (phone, desktop):
        reading = read(worn(screen.image, scale))
        assert reading.hive == HIVE
        assert any("too small to read" in doubt.message for doubt in reading.doubts)


def test_pictures_of_different_games_are_refused():
    honeycomb = Screen().honeycomb("gdeinoy")
    for other in (Screen().honeycomb("tacrilp"), Screen().words(WORDS, 12)):
        with pytest.raises(InputError, match="different games"):
            read(honeycomb, other)
    with pytest.raises(InputError, match="different games"):
        read(honeycomb, Screen().board("crane:bbbbb"))


@pytest.mark.parametrize("partial", [True, False])
def test_a_bare_list_continues_answers_that_are_partial(partial):
    lists = [
        PastHive("2025-03-01", HIVE.letters, "tail trail", partial),
        PastHive("2025-03-02", "gdeinoy", "dog"),
    ]
    saved = Saved(taught={f"{each.date}/{each.letters}": each for each in lists})
    shown, _ = read_for_the_page(Screen().words(WORDS).image, saved)
    assert (shown.words, shown.answers) == (WORDS, partial)
