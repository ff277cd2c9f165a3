import random

import pytest

from puzzle_core.bee.past import PastHive, Verdict
from puzzle_core.saved.merging import merged_bee, merged_puzzle, merged_wordle
from puzzle_core.saved.plan import applied, plan_merge
from puzzle_core.saved.records import BeeGame, Saved, WordleGame
from puzzle_core.wordle.past import PastAnswer
from puzzle_core.wordle.rules import Row

DAY = "2026-12-20"


def board(text):
    return WordleGame(tuple(Row(*row.split(":")) for row in text.split()))


@pytest.mark.parametrize(
    ("one", "other", "both"),
    [
        ("crane:bybbb", "crane:bybbb moist:", "crane:bybbb moist:"),
        ("crane: mo:", ":bybbb :ggggg", "crane:bybbb mo:ggggg"),
        ("crane:by---", "crane:--bbb", "crane:bybbb"),
        ("crane:bybbb", "crane:bbbbb", None),
        ("crane:bybbb", "slate:bybbb", None),
    ],
)
def test_boards_merge_where_they_agree(one, other, both):
    for ours, theirs in ((one, other), (other, one)):
        assert merged_wordle(board(ours), board(theirs)) == (both and board(both))


def test_the_same_hive_adds_up_its_words():
    ours, theirs = (
        BeeGame("tmyrifo", "", ("foot",)),
        BeeGame("F I M O R T Y", "t", ("fort", "foot"), "H"),
    )
    assert merged_bee(ours, theirs) == BeeGame("tmyrifo", "", ("foot", "fort"), "H")
    assert merged_bee(BeeGame("tmy"), ours) == ours
    assert merged_bee(ours, theirs._replace(centre="o")) is None
    assert merged_bee(BeeGame("xyz"), ours) is None


def test_a_whole_list_of_answers_completes_one_that_stopped():
    part, whole = (
        PastHive(DAY, "tfimory", "fifty foot", "foot"),
        PastHive(DAY, "tfimory", "foot trot"),
    )
    assert merged_puzzle(part, whole) == PastHive(DAY, "tfimory", "fifty foot trot")


def test_a_setting_that_was_chosen_here_is_only_changed_by_asking():
    plan = plan_merge(Saved({"beeHelp": "hints"}), Saved({"beeHelp": "answers", "theme": "dark"}))
    assert [change.id for change in plan.changes] == ["theme"]
    assert plan.settings == [("settings", "beeHelp", "hints", "answers")]


def test_the_later_verdict_wins():
    old, new = Verdict("2026-01-01", "foot", True), Verdict(DAY, "foot", False)
    for ours, theirs in ((old, new), (new, old)):
        here = Saved(verdicts={"foot": ours})
        assert applied(
            here, plan_merge(here, Saved(verdicts={"foot": theirs})).changes
        ).verdicts == {"foot": new}


def test_a_win_with_its_rows_is_not_also_kept_as_a_bare_word():
    wins = {f"{DAY}/{word}": PastAnswer(DAY, word) for word in ("crane", "slate")}
    plan = plan_merge(Saved(), Saved(wordle={DAY: board("crane:ggggg")}, wins=wins))
    assert [change.id for change in plan.changes] == [DAY, f"{DAY}/slate"]


def random_device(rng):
    ids = [day + copy for day in (DAY, "2026-12-21") for copy in ("", "/standard.1", "/standard.2")]
    rows = ["crane:bybbb moist:bbbbb lucky:", "crane:bybbb pious:", "slate:ggggg"]
    found = ["foot", "fort", "trot", "wood", "down"]
    return Saved(
        wordle={
            k: board(" ".join(rng.choice(rows).split()[: rng.randint(1, 3)]))
            for k in rng.sample(ids, 3)
        },
        bee={
            k: BeeGame(rng.choice(["tmyrifo", "oadhmnw"]), "", tuple(rng.sample(found, 2)))
            for k in rng.sample(ids, 3)
        },
    )


def holds(games, key, game, merge):
    return any(merge(kept, game) == kept for other, kept in games.items() if other[:10] == key[:10])


def test_no_answer_to_the_questions_loses_a_game_and_a_second_import_adds_nothing():
    rng, asked = random.Random(1), 0
    for _ in range(300):
        ours, theirs = random_device(rng), random_device(rng)
        plan = plan_merge(ours, theirs)
        chosen = [c for clash in plan.clashes for c in rng.choice([clash.keep, clash.take])]
        result, asked = applied(ours, plan.changes + chosen), asked + len(plan.clashes)
        for device in (ours, theirs):
            assert all(holds(result.wordle, *item, merged_wordle) for item in device.wordle.items())
            assert all(holds(result.bee, *item, merged_bee) for item in device.bee.items())
        assert plan_merge(result, theirs).unasked() == []
    assert asked > 50
