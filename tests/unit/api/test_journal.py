"""The journal and its statistics, through the page's door."""

import json
import random

import pytest

from puzzle_core.api import Api
from puzzle_core.api.journal import VERBS
from puzzle_core.base.dates import days_after
from puzzle_core.saved.shapes import record_fault
from puzzle_core.service.journal.listing import PAGE
from puzzle_core.wordle.coach.ladder import SKIP, token
from puzzle_core.wordle.rules import score
from tests.examples import ANSWERS
from tools.bench.invented import invent, storage_of

TODAY = "2024-03-10"
LOST = ("crane", "fight", "light", "might", "night", "sight")


def day(back):
    return days_after(TODAY, -back)


def wordle(*guesses, answer=None, **fields):
    rows = [{"word": word, "marks": score(word, answer or guesses[-1])} for word in guesses]
    return {"rows": rows, **fields}


def bee(*found, **fields):
    return {"letters": "tmyrifo", "found": [*found], **fields}


def official(*dates):
    puzzles = ({"date": d, "letters": "tfimory", "answers": " ".join(ANSWERS)} for d in dates)
    return {f"{puzzle['date']}/tfimory": puzzle for puzzle in puzzles}


def win(date, word):
    return {f"{date}/{word}": {"date": date, "word": word}}


class Page:
    def __init__(self, **collections):
        self.api, self.changes, self.so_far = Api(), collections, []

    def send(self, verb, **args):
        request = {"id": 1, "verb": f"journal.{verb}", "args": args, "changes": self.changes}
        request["days"] = {"wordle": TODAY, "bee": TODAY}
        self.changes = {}
        return json.loads(self.api.handle(json.dumps(request)))

    def ask(self, verb, **args):
        self.so_far = []
        while "progress" in (reply := self.send(verb, **args)):
            self.so_far += filter(None, [reply["soFar"]])
        assert "result" in reply, reply
        return reply["result"]

    def games(self, game="wordle", **args):
        return self.ask("page", game=game, **args)

    def lines(self, game="wordle"):
        return [(e["id"], e["title"], *e["facts"]) for e in self.games(game)["entries"]]

    def stats(self, **args):
        return self.ask("wordle", **{"notes": {}} | args)

    def quiz(self, **args):
        return self.ask("quiz", **args)


def figures(stats):
    return {figure["label"]: figure["value"] for figure in stats["figures"]}


def test_every_verb_answers_for_an_empty_journal():
    page = Page()
    replies = {
        "page": page.games()["entries"] == page.games("bee")["entries"] == [],
        "wordle": "Finish a daily Wordle" in page.stats()["empty"],
        "bee": "Enter the words" in page.ask("bee")["empty"],
        "quiz": page.quiz()["questions"] == [],
        "mark": page.ask("mark", word="fifty", typed="fifty") is None,
    }
    assert replies == dict.fromkeys(VERBS, True)


def test_the_list_has_every_game_of_ones_own_with_its_hints():
    hints = [token("whack", step) for step in ("repeat", "first", SKIP)]
    own = {"name": "Birds", "length": 4, "answers": ["wren", "kiwi"]}
    games = {
        day(1): wordle("crane", "whack", hard=True, opened=hints),
        f"{day(1)}/standard.1": wordle("crane", answer="whack"),
        f"{day(2)}/length6.1": wordle("planet"),
        f"{day(3)}/list0000abcd.1": wordle("wren", "kiwi"),
        day(4): wordle(*LOST, answer="tight") | {"answer": "tight"},
        day(5): {"rows": [{"word": "", "marks": marks} for marks in ("bybbb", "ggggg")]},
        day(6): {"rows": [{"word": "cra", "marks": ""}]},
        day(7): {"hard": True},
        f"{day(1)}/standard.example": wordle("crane"),
        f"{day(1)}/standard.shared": wordle("crane"),
    }
    page = Page(
        wordle=games,
        wins=win(day(1), "whack") | win(day(9), "abbey") | win("", "cigar"),
        lists={"list0000abcd": own},
    )
    assert page.lines() == [
        (day(1), "WHACK in 2", "Hard mode", "2 hints"),
        (f"{day(1)}/standard.1", "Unfinished after 1 row", "Extra game", "No hints"),
        (f"{day(2)}/length6.1", "PLANET in 1", "A friend's Wordle", "No hints"),
        (f"{day(3)}/list0000abcd.1", "KIWI in 2", "Your list “Birds”", "No hints"),
        (day(4), "Missed TIGHT", "No hints"),
        (day(5), "Solved in 2", "No hints"),
        (day(6), "Just begun", "No hints"),
        (f"{day(9)}/abbey", "ABBEY"),
        ("/cigar", "CIGAR"),
    ]
    reviewable = [entry["reviewable"] for entry in page.games()["entries"]]
    assert reviewable == [True, False, True, True, True, False, False, False, False]


def test_the_list_of_bees_has_ranks():
    games = {
        day(1): bee(*ANSWERS, opened=["0000abcd:2", "0000abce:1"]),
        day(2): bee("fifty"),
        day(3): bee(),
        day(4): {"letters": "tmy", "found": ["fifty"]},
    }
    queen, estimate, blank, unfinished = Page(bee=games, taught=official(day(1))).lines("bee")
    assert queen[1].startswith("Queen Bee, ")
    assert queen[2:] == (f"{len(ANSWERS)} words", "2 hints")
    assert estimate[1].startswith("About ") and estimate[1].endswith(", 5 points")
    assert (blank[1], unfinished[1]) == ("No words entered", "Letters unfinished")


@pytest.mark.parametrize("chosen", ["", "hints", "answers"])
def test_today_names_no_word_unless_answers_were_chosen(chosen):
    page = Page(
        wordle={TODAY: wordle("crane", "whack"), day(1): wordle("abbey")},
        wins=win(TODAY, "cigar"),
        bee={TODAY: bee("fifty"), day(1): bee("planet", letters="planetx")},
        settings={"wordleHelp": chosen, "beeHelp": chosen},
    )
    text = json.dumps([page.games(), page.games("bee")]).lower().replace(f"{TODAY}/cigar", "")
    assert "abbey" in text and "planet" in text
    assert {word in text for word in ("whack", "cigar", "fifty")} == {chosen == "answers"}


def test_in_hints_only_an_earlier_bee_keeps_back_the_words_that_fit_today():
    games = {TODAY: {"letters": "fityabc"}, day(1): bee("mortify", "fifty")}
    for chosen, shown in {"hints": ["mortify"], "answers": ["fifty", "mortify"]}.items():
        today, earlier = Page(bee=games, settings={"beeHelp": chosen}).games("bee")["entries"]
        assert (earlier["found"], bool(earlier["note"])) == (shown, chosen == "hints")
        assert (today["reviewable"], earlier["reviewable"]) == (False, True)


def test_pages_hold_each_game_once_and_months_lead_to_theirs():
    page = Page(wordle={day(back): wordle("whack") for back in range(3 * PAGE + 5)})
    seen, start = [], 0
    while start is not None:
        shown = page.games(start=start)
        seen, start = seen + [entry["id"] for entry in shown["entries"]], shown["older"]
    assert seen == [day(back) for back in range(3 * PAGE + 5)]
    assert (shown["extent"], shown["newer"]) == ("61–65 of 65 games", 40)
    assert page.games(start=shown["months"]["2024-01"])["entries"][0]["id"] == "2024-01-31"
    assert page.games(start=65)["entries"][-1]["id"] == day(64)


def test_only_finished_daily_games_count_and_a_loss_is_seven():
    games = {
        day(0): wordle("slate", answer="whack"),
        day(1): wordle("crane", "aback", "whack"),
        day(2): wordle("slate", "abbey"),
        day(3): wordle(*LOST, answer="tight"),
        day(4): {"rows": [{"word": w, "marks": ""} for w in ("crane", "cigar")], "answer": "cigar"},
        f"{day(1)}/standard.1": wordle("whack"),
    }
    stats = Page(wordle=games).send("wordle", notes={})["soFar"]
    assert [*figures(stats).values()] == ["4", "75%", "3.50", "2", "2"]
    assert [bar["games"] for bar in stats["spread"]] == [0, 2, 1, 0, 0, 0, 1]
    assert [bar["label"] for bar in stats["spread"] if bar["latest"]] == ["3"]
    openers = [(each["word"], each["games"], each["mean"]) for each in stats["openers"]]
    assert openers == [("crane", "3 games", "4.00"), ("slate", "1 game", "2.00")]
    assert stats["reviewed"] is None


@pytest.mark.parametrize("seed", range(40))
def test_streaks_are_runs_of_days_won(seed):
    rng = random.Random(seed)
    days = rng.choices("WOL-", [5, 3, 1, 1], k=12)  # won, an old win, lost, not played; today first
    colours = {"W": ["ggggg"], "L": ["bbbbb"] * 6}
    rows = {kind: [{"word": "", "marks": m} for m in marks] for kind, marks in colours.items()}
    games = {day(n): {"rows": rows[kind]} for n, kind in enumerate(days) if kind in rows}
    wins = {
        k: w for n, kind in enumerate(days) if kind == "O" for k, w in win(day(n), "cigar").items()
    }
    shown = figures(Page(wordle=games, wins=wins | win("", "abbey")).stats())
    runs = "".join(days).removeprefix("-").replace("-", "L").split("L")
    assert (shown["Streak"], shown["Longest"]) == (f"{len(runs[0])}", f"{max(map(len, runs))}")


@pytest.fixture(scope="module")
def reviewed():
    games = {
        day(1): wordle("crane", "black", "whack"),
        day(2): wordle("crane", "grace", "brace"),
        day(3): wordle(*LOST, answer="tight"),
    }
    page = Page(wordle=games)
    return games, page.stats(), page.so_far


def test_reviews_go_newest_first_and_say_what_they_cover(reviewed):
    _, stats, so_far = reviewed
    assert [[key[:10] for key in step["notes"]] for step in so_far] == [
        [],
        [day(1)],
        [day(1), day(2)],
    ]
    assert so_far[1]["coverage"] == "Reviewing, newest first: 1 of 3 games."
    assert stats["coverage"].startswith("Reviews cover your 3 games, from 7 Mar 2024, except 1 ")
    you, ours = stats["reviewed"]["means"]
    assert you["mean"] == "3.00" and 2 <= float(ours["mean"]) <= 5
    assert [len(trend["scores"]) for trend in stats["reviewed"]["trends"]] == [2, 2]
    assert stats["reviewed"]["span"] == ["8 Mar 2024", "9 Mar 2024"]


def test_notes_spare_the_reviews_and_change_nothing(reviewed):
    games, stats, _ = reviewed
    page = Page(wordle=games)
    assert page.stats(notes=stats["notes"]) == stats
    assert page.so_far == []


def test_a_note_is_dropped_when_damaged_or_out_of_date(reviewed):
    games, stats, _ = reviewed

    def kept(notes=stats["notes"], **changes):
        reply = Page(**{"wordle": games} | changes).send("wordle", notes=notes)
        return sorted(key[:10] for key in reply["soFar"]["notes"])

    assert kept(wordle=games | {day(2): games[day(2)] | {"hard": True}}) == [day(3), day(1)]
    assert kept(wins=win(day(2), "black")) == [day(3)]
    assert kept(settings={"anyWord": True}) == []
    assert kept(dict(zip(stats["notes"], [None, "90 50", "90 50 4 a:b"], strict=True))) == []


def test_the_work_is_bounded_until_more_is_asked_for():
    page = Page(wordle={day(n): {"rows": [{"word": "", "marks": "ggggg"}]} for n in range(70)})
    stats = page.stats()
    assert (len(stats["notes"]), stats["further"]) == (30, 60)
    assert stats["coverage"].startswith("Reviews cover your last 30 games")
    more = page.stats(notes=stats["notes"], least=60)
    assert (len(page.so_far), more["further"]) == (30, 90)
    assert page.stats(notes=more["notes"]) == more
    assert page.stats(least=90)["further"] is None


def test_a_game_deleted_during_the_reviews_does_no_harm(reviewed):
    games, stats, _ = reviewed
    page = Page(wordle=games)
    page.send("wordle", notes={})
    page.changes = {"wordle": {day(2): None}}
    assert page.stats() == stats


def test_ranks_stand_on_their_days():
    games = {day(1): bee(*ANSWERS), day(2): bee(), day(3): bee("fifty"), day(40): bee("mortify")}
    stats = Page(bee=games, taught=official(day(1))).ask("bee")
    assert len(stats["days"]) == 30
    estimate, gap, queen = stats["days"][-3:]
    assert (queen["share"], queen["reached"], queen["exact"]) == (1, True, True)
    assert gap["share"] is None
    assert 0 < estimate["share"] < 0.2 and not estimate["exact"]
    assert "Genius or better on 1 of 2 days" in stats["summary"]
    assert figures(stats)["Played"] == "3"


def all_but(*missed):
    return bee(*(word for word in ANSWERS if word not in missed))


def missing_page(**more):
    games = {day(3): all_but("fifty", "riot", "trot"), day(2): all_but("fifty", "motif", "trot")}
    games[day(1)] = all_but("fifty", "motif", "mortify")
    return Page(bee=games | more, taught=official(day(1), day(2), day(3)))


def test_the_quiz_asks_for_the_most_missed_and_not_for_what_was_found_since():
    questions = missing_page().quiz()["questions"]
    assert [(question["word"], question["record"]) for question in questions] == [
        ("fifty", "Missed 3 times, last on 9 Mar 2024"),
        ("motif", "Missed 2 times, last on 9 Mar 2024"),
        ("mortify", "Missed on 9 Mar 2024"),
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


def test_the_quiz_comes_in_rounds():
    page = Page(bee={day(1): all_but(*ANSWERS[:7])}, taught=official(day(1)))
    first = page.quiz()
    second = page.quiz(start=first["further"])
    assert [q["word"] for q in first["questions"] + second["questions"]] == sorted(ANSWERS[:7])
    assert (len(second["questions"]), second["further"]) == (2, None)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (" Fifty. ", None),
        ("ｆｉｆｔｙ", None),
        ("fift", "It has 5 letters, not 4."),
        ("forty", "Not that: 3 letters in the right place."),
    ],
)
def test_an_answer_is_marked_as_people_type_it(typed, said):
    assert Page().ask("mark", word="fifty", typed=typed) == said


@pytest.mark.parametrize("seed", range(8))
def test_anything_that_can_be_stored_can_be_shown(seed):
    rng = random.Random(seed)
    words = ["", "cr", "crane", "whack", "whack", "écran", "a:b-c", "planet"]

    def row():
        word = rng.choice(words)
        fitting = score(word, "whack") if len(word) == 5 else "ggggg"
        return {"word": word, "marks": rng.choice([fitting] * 4 + ["", "g-y", "gggg", "bbbbb"])}

    def game():
        rows = [row() for _ in range(rng.randint(0, 6))]
        return {"rows": rows, "hard": rng.random() < 0.3, "answer": rng.choice(["", *words[2:]])}

    def hive():
        letters, hints = (
            rng.choice(["", "tmy", "T/MYRIFO", "ééé", "qxzjvkw"]),
            rng.choice(["", "?"]),
        )
        return {"letters": letters, "hints": hints, "found": rng.sample([*ANSWERS, "zzzz"], 2)}

    kinds = ["", "", "/standard.2", "/length8.1", "/list0000abcd.1"]
    ids = [day(back) + rng.choice(kinds) for back in range(-1, 9)]
    page = Page(wordle={key: game() for key in ids}, bee={key: hive() for key in ids})
    assert [entry["id"] for entry in page.games("bee")["entries"]] == ids
    assert {entry["id"] for entry in page.games()["entries"]} <= set(ids)
    stats = page.stats()
    assert sum(bar["games"] for bar in stats["spread"]) == int(figures(stats)["Played"])
    assert page.stats(notes=stats["notes"] or {}) == stats and not page.so_far
    assert all(0 <= (each["share"] or 0) <= 1 for each in page.ask("bee")["days"])
    assert all(question["clue"] for question in page.quiz()["questions"])


def test_the_invented_journal_is_valid():
    items = storage_of(invent(20, TODAY))
    assert len(items) >= 60
    for key, value in items.items():
        assert record_fault(*key.split(":")[2:], json.loads(value)) is None
