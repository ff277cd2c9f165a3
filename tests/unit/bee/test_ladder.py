import random
import re

import pytest

from puzzle_core import InputError
from puzzle_core.bee import dictionary
from puzzle_core.bee.coach.cells import parse_cell
from puzzle_core.bee.coach.ladder import ladder_for, list_clues
from puzzle_core.bee.game.kin import KINSHIPS, kin_of
from puzzle_core.bee.game.opened import Opened, key_of
from puzzle_core.bee.game.progress import describe_progress
from puzzle_core.bee.game.puzzle import Evidence, work_out
from puzzle_core.bee.hive import Hive
from puzzle_core.bee.official.hints import Hints
from puzzle_core.bee.official.vacancies import hints_of
from puzzle_core.bee.past import Verdict
from puzzle_core.words.definitions import clues
from tests.examples import ANSWERS
from tools.bench.bee.ladder import play

HIVE, DAY = Hive.of("tmyrifo"), "2026-03-01"


def puzzle(found=(), answers=None, rejected=(), tokens=(), hive=HIVE, accepted=()):
    verdicts = [Verdict(DAY, word, word in accepted) for word in (*rejected, *accepted)]
    hints = hints_of(answers) if answers else Hints()
    return work_out(
        hive, Evidence(DAY, verdicts=verdicts, hints=hints, opened=Opened(tokens)), found
    )


def ladder(cell, key="", step=None, **state):
    return ladder_for(puzzle(**state), parse_cell(cell), key, step)


def changed(tokens, change):
    return {*tokens, *change.add} - set(change.remove)


def test_the_ladder_gives_the_word_last():
    steps = [ladder("M7", step=step) for step in range(1, 8)]
    assert [step.pattern for step in steps[:4]] == ["mo_____", "mo_____", "mor____", "mort___"]
    assert [len(step.rungs) for step in steps[:2]] == [1, 2]
    assert "mortif" not in str(steps[:5]).lower()
    assert (steps[-1].word, steps[-1].next) == ("mortify", None)


def test_tokens_hold_the_step_and_do_not_pile_up():
    tokens = changed((), ladder("M7").moves.begin)
    for step in range(2, 8):
        tokens = changed(tokens, ladder("M7", tokens=tokens).moves.climb)
        assert ladder("M7", tokens=tokens).pattern == ladder("M7", step=step).pattern
    assert ladder("M7", tokens=ladder("M7", step=2).moves.reveal.add).word == "mortify"
    assert tokens == {f"{key_of('mortify')}:7"}
    assert ladder("any", tokens={*tokens, f"{key_of('mortify')}:2", "junk:x"}).word == "mortify"


def test_another_meaning_goes_round_the_senses():
    key, seen = key_of("root"), []
    tokens = {f"{key}:2"}
    for _ in range(len(clues("root")) + 1):
        step = ladder("RO", key, tokens=tokens)
        seen.append(step.rungs[1])
        tokens = changed(tokens, step.moves.another_meaning)
    assert len(set(seen)) == len(clues("root")) > 1
    assert seen[0] == seen[-1]


def test_another_word_visits_each_word_once():
    keys = [ladder("T4", answers=ANSWERS).key]
    for _ in range(6):
        keys.append(ladder("T4", keys[-1], answers=ANSWERS).other)
    assert len(set(keys)) == sum(word[0] == "t" for word in ANSWERS) == 6
    assert keys[0] == keys[-1]


@pytest.mark.parametrize(
    ("word", "had", "kind"),
    [
        ("teethe", "teeth", 0),
        ("hoping", "hope", 0),
        ("rift", "drifted", 1),
        ("trio", "riot", 2),
        ("motor", "rotor", 3),
        ("moot", "motto", None),
        ("font", "front", 3),
        ("trot", "trot", None),
    ],
)
def test_kin(word, had, kind):
    assert kin_of(word, [had, "zzzz"]) == (None if kind is None else (KINSHIPS[kind], had))


def test_kin_are_the_first_hints_and_tell_no_length():
    state, tokens, seen = {"found": ["fort", "fifty"], "answers": ANSWERS}, set(), []
    for step in range(1, 5):
        shown = ladder("F7", tokens=tokens, **state)
        assert shown[:3] == ladder("F7", step=step, **state)[:3]
        seen.append((shown.rungs[-1], shown.pattern))
        tokens = changed(changed(tokens, shown.moves.begin or shown.moves.climb), shown.moves.climb)
    assert seen[:3] == [
        ("Two more words grow from a word you found.", ""),
        ("They grow from FORT.", ""),
        ("Starts with FO, 7 letters.", "fo_____"),
    ]
    assert len(Opened(tokens)) == 1
    begun = ladder("F7", tokens={f"{key_of('fortify')}:1"}, **state)
    assert begun.rungs == ["Starts with FO, 7 letters."]
    had = ["motor", "fortify", "foot"]
    hidden = ladder("kin", step=2, found=had, answers=[*had, "fort"])
    assert hidden.rungs == [
        "One more word is hidden in a word you found.",
        "It is hidden in FORTIFY.",
    ]


def test_a_word_that_we_lack_is_described_by_the_counts():
    state = {"answers": [*ANSWERS, "yotttttttt"], "found": ANSWERS}
    for cell in ("Y10", "YO", "any"):
        stuck = ladder(cell, **state)
        assert (stuck.missing, stuck.rungs[1:]) == (True, ["Starts with YO, 10 letters."])
    for cell in ("F4", "pangram"):
        assert ladder(cell, **state).rungs == ["No words left here."]
    assert ladder("any", key_of("foot"), **state).others == 1


def test_possible_words_follow_the_likely_ones():
    rest = puzzle(found=puzzle().expected)
    word = ladder_for(rest, parse_cell("any"), step=99).word
    assert 0.1 <= rest.ratings[word].chance < 0.5
    assert "might not accept" in ladder_for(rest, parse_cell("any")).rungs[0]
    assert "chance" not in ladder("M7").rungs[0]


def test_a_word_rejected_on_an_earlier_day_stays_findable():
    evidence = Evidence(DAY, verdicts=[Verdict("2026-02-28", "mortify", False)])
    assert "mortify" in work_out(HIVE, evidence).candidates


@pytest.mark.parametrize("with_hints", [False, True])
def test_the_ladder_reaches_queen_bee_however_odd_the_answers(with_hints):
    rng = random.Random(5)
    for letters in ("tmyrifo", "cafilnu", "wadhmno"):
        hive = Hive.of(letters)
        answers = rng.sample(sorted(work_out(hive, Evidence()).ratings), 12)
        hints = hints_of(answers) if with_hints else Hints()
        assert play(hive, Evidence(DAY, hints=hints), set(answers)).queen_bee
    assert not play(HIVE, Evidence(DAY, hints=hints_of(["toroto"])), {"toroto"}).queen_bee


def test_every_word_left_has_a_clue_that_does_not_hold_it():
    left = puzzle(found=["fifty"], answers=ANSWERS)
    entries = {entry.key: entry for entry in list_clues(left)}
    assert len(entries) == len(ANSWERS) - 1
    for word in left.sought:
        entry = entries[key_of(word)]
        assert (entry.start, entry.length) == (word[:2], len(word))
        assert entry.clue
        assert word not in re.findall(r"\w+", entry.clue.lower())


def test_a_word_that_the_person_vouches_for_scores_but_is_no_queen_bee():
    found = [word for word in ANSWERS if word != "foot"] + ["toroto"]
    progress = describe_progress(puzzle(found, ANSWERS, accepted=["toroto"]))
    assert progress.found.points > progress.totals.points
    assert (progress.rank, progress.left.words) == ("Genius", 1)


def test_keys_tell_a_large_hives_words_apart():
    words = dictionary.words_for(Hive.of("eainrst"))
    assert len(set(map(key_of, words))) == len(words) > 1000


def test_a_cell_that_is_none_is_refused():
    with pytest.raises(InputError, match="isn't something to hint at"):
        parse_cell("5")


def test_each_hint_names_the_next_and_offers_only_what_is_left():
    steps = [ladder("M7", step=step) for step in range(1, 8)]
    letters = ["One more letter"] * 4
    assert [step.next for step in steps] == ["What it means", *letters, "Show the word", None]
    assert [bool(step.moves.reveal) for step in steps] == [False, *[True] * 4, False, False]
    assert [bool(step.moves.climb) for step in steps] == [*[True] * 6, False]
    kin = [ladder("F7", step=step, found=["fort"], answers=ANSWERS).next for step in (1, 2)]
    assert kin == ["Which of my words?", "How it starts"]


def test_a_missing_word_is_described_by_its_own_cell_alone():
    state = {"answers": [*ANSWERS, "yotttttttt", "yittt", "ytttrofim"], "found": ANSWERS}
    assert ladder("Y5", **state).rungs[1:] == ["Starts with YI, YO or YT, 5 letters."]
    assert ladder("pangram", **state).rungs[1:] == ["Starts with YI, YO or YT, 9 or 10 letters."]


def test_only_the_hints_prove_that_no_word_is_left():
    assert ladder("Y9", answers=ANSWERS).rungs == ["No words left here."]
    assert ladder("Y19").rungs == ["We don't know any more words here."]
