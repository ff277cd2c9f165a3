"""What people stored with any release opens whole."""

import json
from dataclasses import fields

import pytest

from puzzle_core import InputError
from puzzle_core.saved.exports import read_export, write_export
from puzzle_core.saved.games import BeeGame, WordleGame, unveil, veil
from puzzle_core.saved.ids import GameId
from puzzle_core.saved.records import TYPES, Saved, applied, stored_form
from puzzle_core.saved.shapes import COLLECTIONS, SHAPES
from puzzle_core.service.sharing import Link, read_link, write_link
from puzzle_core.service.upgrade import upgrade
from puzzle_core.service.workspace import Workspace
from puzzle_core.wordle.rules import Row
from tests.examples import SAMPLES

DAYS = {"wordle": "2026-12-25", "bee": "2026-12-24"}


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_text("utf-8"))


def upgraded(stored, saved=None):
    space = Workspace(saved)
    space.days = DAYS
    return upgrade(space, stored)


def version_1(**sections):
    return read_export({"format": "word-nudge", "version": 1, **sections}, "It", DAYS)


def test_an_export_of_version_1_opens_whole():
    saved = read_export(sample("export-v1"), "It", DAYS)
    [(words, lists)] = saved.lists.items()
    assert lists[1:] == (4, ("niño", "caña", "puño", "casa"), ("pino",))
    board = WordleGame((Row("caña", "bbgb"), Row("pi", "")), hard=True)
    assert saved.wordle == {f"2026-03-02/{words}.1": board}
    hints = "WORDS: 22, POINTS: 62, PANGRAMS: 1"
    assert saved.bee == {"2026-03-02": BeeGame("M Y R T I F O", "t", ("fifty",), hints)}
    assert saved.settings == {
        **{"wordleHelp": "answers", "beeHelp": "answers", "theme": "dark", "contrast": True},
        **{"opener": "niño", "order": "points", "hard": True},
    }
    history = saved.history()
    assert sorted(history.wordle) == [
        ("", "slate"),
        ("2026-02-01", "whack"),
        ("2026-03-01", "crane"),
    ]
    assert [puzzle.answers for puzzle in history.bee] == ["foot roof", "foot fortify mortify"]
    assert sorted(history.verdicts) == [
        ("2026-03-01", "motto", False),
        ("2026-03-02", "fifty", True),
    ]


def test_storage_of_version_1_gives_what_its_export_does():
    stored = {key.split(":")[1]: text for key, text in sample("storage-v1").items()}
    result, exported = (
        upgraded(stored),
        read_export(sample("export-v1"), "It", DAYS),
    )
    assert (result.view, result.unreadable) == (exported.view, [])
    assert {(change.collection, change.id): change.after for change in result.changes} == {
        (name, key): stored_form(name, record)
        for name in set(COLLECTIONS) - {"view"}
        for key, record in getattr(exported, name).items()
    }
    assert upgraded(stored, exported).changes == []


@pytest.mark.parametrize(
    "text", ['{"version":1,"data":{"ro', '{"version":1,"data":{"rows":[5]}}', "7"]
)
def test_one_unreadable_section_spoils_no_other(text):
    stored = {"wordle": text, "bee": '{"version":1,"data":{"letters":"abc"}}'}
    result = upgraded(stored)
    assert result.unreadable == ["wordle"]
    assert result.changes == [("bee", "2026-12-24", None, {"letters": "abc"})]


def test_what_only_the_old_page_took_for_a_date():
    saved = version_1(
        wordle={"rows": [{"word": "crane", "marks": "bbbbb"}], "date": "2026-02-30"},
        memory={"solved": [{"word": "slate", "date": "2026-02-30"}]},
    )
    assert (list(saved.wordle), list(saved.wins.values())) == (["2026-12-25"], [("", "slate")])


def test_an_undated_bee_belongs_to_the_day_its_words_were_found():
    verdict = {"word": "foot", "accepted": True, "date": "2026-12-20"}
    saved = version_1(bee={"letters": "tmyrifo", "found": ["foot"]}, memory={"verdicts": [verdict]})
    assert list(saved.bee) == ["2026-12-20"]


def test_only_a_win_of_the_days_puzzle_is_history():
    rows = [{"word": "crane", "marks": "ggggg"}]
    assert version_1(wordle={"rows": rows}).own_answers() == [("2026-12-25", "crane")]
    assert version_1(wordle={"rows": rows, "example": True}).own_answers() == []
    assert version_1(wordle={"rows": rows}, lists={"answers": ["crane"]}).own_answers() == []


def test_an_export_of_version_2_opens_whole():
    document = sample("export-v2")
    saved = read_export(document, "It")
    written = write_export(saved)
    [(key, taught)] = document.pop("taught").items()
    assert written.pop("taught").keys() == {key}
    assert saved.taught[key][:3] == (taught["date"], taught["letters"], taught["answers"])
    assert written == document | {"version": 4}
    assert sorted(saved.own_answers()) == [("2026-03-01", "crane"), ("2026-12-19", "whack")]


@pytest.mark.parametrize("through", [{"through": "foot"}, {"through": ""}, {}])
def test_a_list_of_version_2_that_stopped_early_is_partial(through):
    puzzle = {"date": "", "letters": "ofimrty", "answers": "foot"} | through
    saved = read_export(sample("export-v2") | {"taught": {"/ofimrty": puzzle}}, "It")
    assert saved.taught["/ofimrty"].partial == bool(through.get("through"))


def test_storage_of_version_2_gives_what_its_export_does():
    stored = {key.partition(":")[2]: text for key, text in sample("storage-v2").items()}
    result, exported = upgraded(stored), read_export(sample("export-v2"), "It")
    assert (result.view, result.unreadable) == (exported.view, [])
    brought = applied(Saved(view=result.view), result.changes)
    assert brought.settings.pop("warned")
    assert brought.wordle.pop("2026-12-17").opened == ("0a1b2c3d:first",)
    assert brought == exported
    assert upgraded(stored, applied(Saved(), result.changes)).changes == []


def test_what_a_tab_of_version_2_wrote_since_the_last_start_joins_in():
    day, settings = "2026-12-25", {"beeHelp": "hints", "theme": "light"}
    saved = Saved(settings, bee={day: BeeGame("tmyrifo", "", ("fort",), genius=43)})
    stored = {
        f"2:bee:{day}": '{"letters":"tfimory","found":["foot"]}',
        "2:settings:theme": '"dark"',
        "2:settings:beeHelp": '"answers"',
        f"2:wordle:{day}": '{"rows":[5]}',
    }
    result = upgraded(stored, saved)
    after = applied(saved, result.changes)
    assert after.bee == {day: BeeGame("tmyrifo", "", ("fort", "foot"), genius=43)}
    assert after.settings == {"beeHelp": "hints", "theme": "dark"}
    assert result.unreadable == [f"2:wordle:{day}"]


def test_an_export_of_version_3_opens_whole():
    document = sample("export-v3")
    saved = read_export(document, "It")
    assert write_export(saved) == document | {"version": 4}
    assert unveil(saved.wordle["2026-12-20/standard.practice1"].hidden) == "paddy"
    assert saved.own_answers() == [("2026-12-19", "whack")]


def test_an_export_of_version_4_opens_whole():
    document = sample("export-v4")
    saved = read_export(document, "It")
    assert write_export(saved) == document
    assert unveil(saved.wordle["2026-12-20/standard.practice2"].rivals[0]) == "slate whack"


def test_storage_of_version_3_gives_what_its_export_does():
    stored = {key.partition(":")[2]: text for key, text in sample("storage-v3").items()}
    result = upgraded(stored | {"3:bee:2026-12-21": '{"found":7}', "3:chess:1": "{}"})
    brought = applied(Saved(view=result.view), result.changes)
    assert brought == read_export(sample("export-v3"), "It")
    assert result.unreadable == ["3:bee:2026-12-21", "3:chess:1"]
    assert upgraded(stored, brought).changes == []


def test_what_a_tab_of_version_3_wrote_since_the_last_start_takes_nothing_away():
    saved = read_export(sample("export-v4"), "It")
    result = upgraded({"3:bee:2026-12-20": '{"found":["trot"]}'}, saved)
    game = saved.bee["2026-12-20"]
    assert applied(saved, result.changes).bee == {
        "2026-12-20": game._replace(found=(*game.found, "trot"))
    }


@pytest.mark.parametrize(("version", "marks"), [(3, ""), (4, ",,,")])
def test_bare_commas_mean_unseen_only_from_version_4(version, marks):
    games = {"2026-12-20": {"rows": [{"word": "crane", "marks": ",,,"}]}}
    saved = read_export({"format": "word-nudge", "version": version, "quordle": games}, "It")
    assert saved.quordle["2026-12-20"].rows == (Row("crane", marks),)


def test_a_hidden_answer_is_not_spelt_out():
    for answer in ("paddy", "niño", ",".join(["чайка"] * 8)):
        assert unveil(veil(answer)) == answer
        assert answer.encode().hex()[:6] not in veil(answer)


def test_the_records_have_the_fields_of_the_shapes():
    assert tuple(field.name for field in fields(Saved)) == COLLECTIONS
    assert {n: set(t._fields) for n, t in TYPES.items()} == {n: set(s) for n, s in SHAPES.items()}


def test_an_unknown_kind_is_an_error():
    link = write_link(Link("chess", GameId("2026-01-01"), {}))
    with pytest.raises(InputError, match='no game called "chess"'):
        read_link(link, DAYS)
    with pytest.raises(InputError, match='no game called "verdicts"'):
        Saved().games("verdicts")


@pytest.mark.parametrize(
    ("version", "change", "cause"),
    [
        (1, {"version": 5}, "newer"),
        (1, {"version": "1"}, "no format version"),
        (1, {"format": "other"}, "isn't a Word Nudge export"),
        (1, {"wordle": {"rows": [{"word": "crane", "marks": "zzzzz"}]}}, r"rows\[0\].marks"),
        (1, {"memory": []}, "memory is not valid"),
        (1, {"lists": {"length": 3}}, "lists.length"),
        (1, {"lists": {"length": 5, "answers": ["four"]}}, "5 letters"),
        (1, {"lists": {"length": 5, "answers": ["crane"] * 60_001}}, "limit of 60,000"),
        (
            2,
            {"lists": {"list00000000": {"name": "", "length": 4, "guesses": ["four"] * 60_001}}},
            "60,000",
        ),
        (2, {"wordle": {"2026-02-30": {}}}, "2026-02-30"),
        (2, {"bee": {"2026-02-03": {"found": "foot"}}}, "found"),
        (2, {"verdicts": []}, "verdicts"),
        (2, {"settings": {"theme": 1}}, "theme"),
        (2, {"wordle": {"2026-02-03/standard.practice1": {}}}, "practice1"),
        (3, {"wordle": {"2026-02-03": {"rows": [{"word": "a", "marks": "b,b"}]}}}, "marks"),
        (3, {"dordle": {"2026-02-03": {"rows": [{"word": "a", "marks": "b,b,b"}]}}}, "marks"),
        (3, {"octordle": {"2026-02-03": {"rows": [{"word": "", "marks": ""}] * 16}}}, "of 15"),
        (3, {"bee": {"2026-02-03": {"genius": 1.5}}}, "genius"),
        (3, {"bee": {"2026-02-03": {"genius": True}}}, "genius"),
        (4, {"bee": {"2026-02-03": {"ranks": ["Wizard:yes:foot"]}}}, "ranks"),
        (4, {"wordle": {"2026-02-03": {"rivals": ["crane"]}}}, "rivals"),
        (4, {"fives": {"2026-02-03": {"guesses": ["2026-02-03.6:crane"]}}}, "guesses"),
        (4, {"brought": {"wordle": {"streak": 3}}}, "date"),
    ],
)
def test_a_bad_export_is_refused_whole(version, change, cause):
    with pytest.raises(InputError, match=cause):
        read_export(sample(f"export-v{version}") | change, "It")


@pytest.mark.parametrize(
    ("version", "words"),
    [(1, ["sease"]), (2, ["frost", "cumin"]), (3, ["adieu"]), (4, ["slate", "whack"])],
)
def test_links_open(version, words):
    links = sample(f"links-v{version}")
    wordle, bee = (read_link(links[game] + ").", DAYS) for game in ("wordle", "bee"))
    assert [row.word for row in wordle.record.rows] == words
    assert (wordle.game, bee.game, bee.record.found[0]) == ("wordle", "bee", "fifty")


def test_a_link_cut_anywhere_is_damaged():
    link = Link(
        "wordle", GameId("2026-01-01", "length6", "2"), WordleGame((Row("planet", "bygbbb"),))
    )
    fragment = write_link(link)
    assert read_link(fragment, DAYS) == link
    for end in range(len(fragment)):
        with pytest.raises(InputError, match="damaged"):
            read_link(fragment[:end], DAYS)
    with pytest.raises(InputError, match="newer"):
        read_link(fragment.replace("=4.", "=5."), DAYS)
