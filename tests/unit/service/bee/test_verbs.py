"""The Bee through the page's door, with the page's own way of keeping what comes back."""

import json
from pathlib import Path

import pytest
from puzzle_core.api.bee import VERBS

from puzzle_core.api import Api
from puzzle_core.base.days import today
from puzzle_core.bee.game.opened import key_of
from tests.examples import ANSWERS, hints_text

DAY, EARLIER = "2021-03-01", "2021-02-01"
SEVEN = "moon wood woman hood doom down nomad"
OFFICIAL = {"date": DAY, "letters": "tfimory", "answers": " ".join(ANSWERS)}


class Page:
    def __init__(self):
        self.api, self.changes = Api(), {}

    def keep(self, collection, key, record):
        self.changes.setdefault(collection, {})[key] = record

    def mark(self, word, accepted, date=DAY):
        self.keep("verdicts", word, {"word": word, "accepted": accepted, "date": date})

    def ask(self, verb, **args):
        request = {"id": 1, "verb": f"bee.{verb}", "args": args, "changes": self.changes}
        reply = json.loads(self.api.handle(json.dumps(request)))
        return reply.get("error") or reply["result"]

    def solve(self, answers=True, **fields):
        return self.ask("solve", game=game(**fields), order="letter", answers=answers)


def game(**fields):
    return {"id": DAY, "letters": "tmyrifo"} | fields


def names(entries):
    return [entry["word"] for entry in entries]


def groups(screen):
    return {group["name"]: names(group["words"]) for group in screen["groups"]}


@pytest.fixture
def page():
    return Page()


def test_this_file_reaches_every_verb():
    text = Path(__file__).read_text("utf-8")
    assert [verb for verb in VERBS if f'ask("{verb}"' not in text] == []


def test_pangrams_lead_and_only_a_doubtful_chance_is_shown(page):
    screen = page.solve()
    assert groups(screen)["likely"][:3] == ["mortify", "fifty", "foot"]
    assert screen["groups"][0]["words"][0]["note"] == ""
    assert all(word["note"] for word in screen["groups"][1]["words"])


def test_hints_only_names_no_unfound_word(page):
    page.keep("bee", EARLIER, {"letters": "tmyrifo", "found": ["motto"]})
    page.mark("motif", True)
    page.keep("bee", DAY, {"letters": "tmyrifo"})
    seen = [
        page.solve(answers=False, found=["fifty"]),
        page.ask("marks", game=game(), query=""),
        page.ask("ladder", game=game(), cell="any", key=""),
    ]
    assert [word for word in ANSWERS if word in json.dumps(seen).lower()] == ["fifty"]
    page.keep("settings", "beeHelp", "answers")
    listed = page.ask("marks", game=game(), query=" Mo")["items"]
    assert [item["id"] for item in listed] == ["motif"]


def test_words_wait_for_the_letters_to_be_mended(page):
    taken = page.ask("paste", game=game(letters="OADHMNV"), text=SEVEN + " moo")["found"]
    assert sorted(taken["words"]) == sorted(SEVEN.split())
    assert page.solve(letters="OADHMNV", found=taken["words"])["unfit"] == ["down", "woman", "wood"]
    assert len(page.solve(letters="OADHMNW", found=taken["words"])["found"]) == 7


def test_a_mark_given_under_wrong_letters_counts_once_they_are_mended(page):
    page.mark("wood", False)
    assert "rejected" not in groups(page.solve(letters="OADHMNV"))
    assert groups(page.solve(letters="OADHMNW"))["rejected"] == ["wood"]


def test_a_word_both_found_and_rejected_is_a_question_until_it_is_typed(page):
    page.mark("fifty", False)
    screen = page.solve(found=["fifty"])
    assert (screen["found"], screen["doubts"][0]["reason"]) == ([], "You marked FIFTY as rejected.")
    assert "fifty" not in groups(page.solve(id="2021-04-01"))["likely"]
    typed = page.ask("paste", game=game(found=["fifty"]), text="fifty")["found"]
    assert (typed["overturned"], typed["message"]) == (["fifty"], "FIFTY scores 5 points.")
    page.mark("foot", False, EARLIER)
    assert page.ask("paste", game=game(), text="fifty foot")["found"]["overturned"] == ["foot"]
    assert names(page.solve(id=EARLIER, found=["fifty"])["found"]) == ["fifty"]


def test_hints_and_genius_are_told_from_words(page):
    assert page.ask("paste", game=game(), text=hints_text())["hints"] is True
    assert "another hive" in page.solve(letters="cafilnu", hints=hints_text())["hints_problem"]
    taken = {"points": 46, "message": "Genius is 46, so the puzzle has 65 or 66 points."}
    assert page.ask("paste", game=game(), text="Genius 46")["genius"] == taken
    assert page.ask("genius", game=game(), text="46") == taken
    assert "does not suit" in page.solve(letters="hacelot", genius=46)["notes"][0]


def test_the_goal_is_an_occasion_that_spoils_nothing(page):
    played = {
        "found": ["mortify", "fifty"],
        "genius": 46,
        "opened": ["a:k1", "a:2", "b:no", "clues"],
    }
    assert page.solve(**played)["share"] is None
    page.keep("settings", "goal", "Nice")
    share = "Spelling Bee, 1 Mar 2021\n🐝 Nice, with "
    assert page.solve(False, **played)["share"] == share + "2 hints and the list of clues"
    assert page.solve(False, **played | {"opened": []})["share"] == share + "no hints"
    assert page.solve(**played | {"opened": []})["share"] == share + "the answers in view"


def test_there_may_be_another_pangram_until_the_hints_count_them(page):
    screen = page.solve(letters="hacelot", found=["chocolate"])
    assert (screen["pangram_left"], screen["pangram_note"]) == (
        True,
        "There may be another pangram.",
    )
    screen = page.solve(found=["mortify"], hints=hints_text())
    assert (screen["pangram_left"], screen["pangram_note"]) == (False, None)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Mortify", "Pangram! MORTIFY scores 14 points."),
        ("foot forty", "Added 2 words, for 6 points."),
        ("fifty", "You have FIFTY already."),
        ("roof", "ROOF has no T, the centre letter."),
        ("toroto", ""),
    ],
)
def test_what_an_entry_is_told(page, text, message):
    assert page.ask("paste", game=game(found=["fifty"]), text=text)["found"]["message"] == message


def test_an_unknown_word_scores_once_vouched_for_and_until_the_answers_say_otherwise(page):
    assert names(page.solve(found=["toroto"])["doubts"]) == ["toroto"]
    page.mark(*page.ask("words", text="Toroto"), True)
    assert names(page.solve(found=["toroto"])["found"]) == ["toroto"]
    assert "toroto" in groups(page.solve(id="2021-04-01"))["likely"]
    page.keep("taught", f"{DAY}/tfimory", OFFICIAL)
    assert page.solve(found=["toroto"])["doubts"][0]["settled"]
    assert "toroto" not in json.dumps(page.solve(id="2021-04-01"))


def test_words_found_on_other_days_count_as_accepted(page):
    found = ["toft", "toroto", "motto", "foot"]
    page.keep("bee", EARLIER, {"letters": "tmyrifo", "found": found})
    page.keep("bee", f"{EARLIER}/standard.example", {"letters": "tmyrifo", "found": ["toit"]})
    page.keep("bee", "2021-02-02", {"letters": "cafilnu", "found": ["toom"]})
    page.keep(
        "bee",
        "2021-02-03",
        {"letters": "tmyrifo", "found": ["torr"], "hints": hints_text(answers=["motto"])},
    )
    screen = page.solve(found=["foot"])
    assert {"toft", "toroto", "toit", "toom", "torr"} & {*groups(screen)["likely"]} == {"toft"}
    assert screen["met_before"] == "You have found 2 of today's words on other days."
    assert page.ask("word", game=game(), word="toft")["reason"] == "You found it on 1 Feb 2021."
    met = page.ask("ladder", game=game(found=["foot"]), cell="before", key="")
    assert {met["key"], met["other"]} == {key_of("toft"), key_of("motto")}


def test_a_past_day_in_the_history_is_exact_and_has_its_letters(page):
    page.keep("taught", f"{DAY}/tfimory", OFFICIAL)
    screen = page.solve(letters="")
    assert (screen["letters"], screen["official"]) == ("tfimory", True)
    assert {name: sorted(words) for name, words in groups(screen).items()} == {"likely": ANSWERS}
    assert screen["totals"] == "Official: 22 words, 65 points, 1 pangram."
    assert page.solve(found=ANSWERS)["finished"]
    assert "other letters for this day" in page.solve(letters="cafilnu")["notes"][0]
    assert page.ask("letters", date=DAY) == "tfimory"


def test_the_live_bee_is_never_history(page):
    live = today("bee")
    page.keep("taught", f"{live}/tfimory", OFFICIAL | {"date": live})
    assert page.solve(id=live)["groups"] == Page().solve(id=live)["groups"]
    assert "too few" in page.solve(id=live, letters="")
    assert "not out yet" in page.ask("learn", text=OFFICIAL["answers"], date=live, letters="")


def test_the_answers_show_what_was_missed(page):
    played = game(found=[*ANSWERS[:-2], "toft"], hints=hints_text())
    page.keep("bee", DAY, {name: played[name] for name in played if name != "id"})
    assert page.ask("missed", game=played) is None
    lesson = page.ask("learn", text=OFFICIAL["answers"], date=DAY, letters="tmyrifo")
    page.keep("taught", lesson["id"], lesson["puzzle"])
    missed = page.ask("missed", game=played)["missed"]
    assert missed["headline"] == "Genius: 20 words, 63 points."
    assert missed["families"] == [
        {
            "name": "kin",
            "title": "These are anagrams of one that you had",
            "words": [
                {"word": "trio", "pangram": False, "note": "of RIOT"},
                {"word": "trot", "pangram": False, "note": "of TORT"},
            ],
        }
    ]
    assert page.ask("missed", game=game(letters="tmy", found=["foot"]))["missed"] is None


def test_yesterdays_answers_keep_todays_back(page):
    listed = [word for word in ANSWERS if word[0] != "r"]
    page.keep("taught", f"{DAY}/tfimory", OFFICIAL | {"answers": " ".join(listed), "partial": True})
    page.keep("bee", today("bee"), {"letters": "tfimoxy"})
    page.mark("motif", True, EARLIER)
    day = page.ask("missed", game=game(found=["moot"]))
    assert "between OM… and TI…" in day["own"]["note"]
    marks = page.ask("marks", game=game(letters="cafilnu"), query="")
    seen = json.dumps([day, marks]).lower()
    assert [word for word in listed if word in seen] == [word for word in listed if "r" in word]
    assert (day["missed"]["title"], bool(day["withheld"])) == ("You missed 17 words", True)


def test_only_a_whole_lists_totals_are_official(page):
    key = f"{DAY}/tfimory"
    page.keep("taught", key, OFFICIAL | {"partial": True})
    screen = page.solve(found=["troy"])
    assert (names(screen["found"]), screen["totals"][:9]) == (["troy"], "Estimated")
    page.keep("taught", key, page.ask("whole", id=key, whole=True)["puzzle"])
    page.keep("taught", key, page.ask("unlearn", id=key, word="trot")["puzzle"])
    screen = page.solve(found=["troy"])
    assert (screen["found"], screen["totals"][:18]) == ([], "Official: 21 words")


def test_a_clue_leads_to_its_word(page):
    entry = next(e for e in page.ask("clues", game=game(), shown=[])["clues"] if e["pangram"])
    solved = page.ask("clues", game=game(found=["mortify", "foot"]), shown=[entry["key"]])
    assert [each["word"] for each in solved["clues"] if each["word"]] == ["mortify"]
    assert page.ask("ladder", game=game(), cell="any", key=entry["key"])["pattern"] == "mo_____"
    assert page.ask("check", game=game(), key=entry["key"], text="mortify")["counts"]
    assert page.ask("check", game=game(), key=entry["key"], text="") == "Type one word."
