"""The Bee's ranks by day, and its quiz."""

import pytest

from tests.examples import ANSWERS

from .page import TODAY, Page, bee, day, figures, official


def test_ranks_stand_on_their_days():
    games = {day(1): bee(*ANSWERS), day(2): bee(), day(3): bee("fifty"), day(40): bee("mortify")}
    stats = Page(bee=games, taught=official(day(1))).ask("bee.stats")
    assert len(stats["chart"]["days"]) == 30
    estimate, gap, queen = stats["chart"]["days"][-3:]
    assert (queen["share"], queen["reached"], queen["exact"]) == (1, True, True)
    assert gap is None
    assert 0 < estimate["share"] < 0.2 and not estimate["exact"]
    assert "Genius or better on 1 of 2 days" in stats["summary"]
    assert figures(stats)["Played"] == "3"


def test_only_words_that_score_are_counted():
    page = Page(bee={day(1): bee("fifty", "problem", "zebra", "toroto"), day(2): bee("fifty")})
    assert figures(page.ask("bee.stats")) == {
        "Played": "2",
        "Words": "2",
        "Unique words": "1",
        "Pangrams": "0",
    }


def test_the_kind_of_word_that_is_missed_most():
    games = {day(n): all_but("forty", "fortify", "trio", "mortify") for n in (1, 2)}
    assert Page(bee=games, taught=official(day(1), day(2))).ask("bee.stats")["habit"] == (
        "You missed 8 words, and 6 were close to one you found. "
        "Of those, 4 grow from one of your words."
    )


def all_but(*missed):
    return bee(*(word for word in ANSWERS if word not in missed))


def missing_page(**more):
    games = {day(3): all_but("fifty", "riot", "trot"), day(2): all_but("fifty", "motif", "trot")}
    games[day(1)] = all_but("fifty", "motif", "mortify")
    return Page(bee=games | more, taught=official(day(1), day(2), day(3)))


def test_the_quiz_asks_for_the_most_missed_and_not_for_what_was_found_since():
    questions = missing_page().quiz()["questions"]
    assert [(question["word"], question["missed"]) for question in questions] == [
        ("fifty", "Missed 3 times, most recently on Mar 9, 2024"),
        ("motif", "Missed 2 times, most recently on Mar 9, 2024"),
        ("mortify", "Missed on Mar 9, 2024"),
    ]
    assert all(q["clue"] and q["word"] not in q["clue"].lower() for q in questions)


def test_the_quiz_keeps_off_the_puzzles_in_play():
    def words(page, **args):
        return [question["word"] for question in page.quiz(**args)["questions"]]

    assert words(missing_page(**{TODAY: {"letters": "fityabc"}})) == ["motif", "mortify"]
    assert words(missing_page(**{TODAY: {"letters": "fit"}})) == ["fifty", "motif", "mortify"]
    assert words(missing_page(), open_id=day(2)) == []
    page = missing_page()
    page.changes["taught"] |= official(TODAY)
    assert words(page) == []


def test_days_take_turns_in_the_quiz():
    planet = {"date": day(2), "letters": "aelnptx", "answers": "plane planet plant tale"}
    games = {day(1): all_but("fifty", "riot"), day(2): bee("tale", "planet", letters="aelnptx")}
    page = Page(bee=games, taught=official(day(1)) | {f"{day(2)}/aelnptx": planet})
    assert [q["word"] for q in page.quiz()["questions"]] == ["riot", "plane", "fifty", "plant"]


def test_the_quiz_comes_in_rounds():
    page = Page(bee={day(1): all_but(*ANSWERS[:7])}, taught=official(day(1)))
    first = page.quiz()
    second = page.quiz(start=first["further"])
    words = [question["word"] for question in first["questions"] + second["questions"]]
    assert words == ["foot", "fort", "mitt", "moot", "fifty", "forty", "fortify"]
    assert (len(second["questions"]), second["further"]) == (2, None)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (" Fifty. ", None),
        ("ｆｉｆｔｙ", None),
        ("fift", "It has 5 letters, not 4."),
        ("forty", "Not quite. You have 3 letters in the right place."),
    ],
)
def test_an_answer_is_marked_as_people_type_it(typed, said):
    assert Page().ask("bee.check", word="fifty", typed=typed) == said
