"""A hint leads to a crude word only once something shows that it counts."""

import random

import pytest

from puzzle_core import solve_bee
from puzzle_core.bee.archive import Archive
from puzzle_core.bee.coach.cells import parse_cell
from puzzle_core.bee.coach.ladder import ladder_for, list_clues
from puzzle_core.bee.game.opened import key_of
from puzzle_core.bee.game.progress import NO_CRUDE_HINTS, describe_progress
from puzzle_core.bee.game.puzzle import Evidence, work_out
from puzzle_core.bee.hive import Hive
from puzzle_core.bee.official.vacancies import hints_of
from puzzle_core.bee.past import PastHive, Verdict
from puzzle_core.words.vetted import crude_words

HIVE, DAY = Hive.of("pehloti"), "2026-03-01"
POLITE = set(work_out(HIVE, Evidence(DAY)).expected) - crude_words()
ACCEPTED = PastHive("2020-01-01", HIVE.letters, " ".join(sorted({*POLITE, "poop"})))
REJECTED = PastHive("2021-01-01", HIVE.letters, " ".join(sorted(POLITE)))


@pytest.mark.parametrize(
    ("evidence", "hinted"),
    [
        ({}, False),
        ({"archive": Archive([ACCEPTED])}, True),
        ({"archive": Archive([ACCEPTED, REJECTED])}, False),
        ({"official": ACCEPTED}, True),
        ({"hints": hints_of({*POLITE, "poop"})}, True),
        ({"hints": hints_of(POLITE)}, False),
        ({"found_elsewhere": [Verdict("2026-01-01", "poop", True)]}, True),
    ],
)
def test_what_shows_that_a_crude_word_counts(evidence, hinted):
    puzzle = work_out(HIVE, Evidence(DAY, **evidence), POLITE)
    assert ("poop" in parse_cell("po4").words(puzzle)) == hinted
    assert (key_of("poop") in [clue.key for clue in list_clues(puzzle)]) == hinted


def test_no_ladder_and_no_clue_leads_to_one_on_a_guess():
    rng = random.Random(1)
    fitting = sorted(word for word in crude_words() if len(set(word)) <= 7)
    for word in ["cunt", *rng.sample(fitting, 25)]:
        letters = "".join(dict.fromkeys(word + "aroenti"))[:7]
        puzzle = work_out(Hive.of(letters), Evidence(DAY))
        assert key_of(word) not in [clue.key for clue in list_clues(puzzle)]
        for cell in ("any", "pangram", "kin", f"{word[:2]}{len(word)}"):
            assert crude_words().isdisjoint(parse_cell(cell).words(puzzle))
            assert ladder_for(puzzle, parse_cell(cell), key_of(word), 99).word != word


def test_it_is_still_listed_and_its_lack_of_a_hint_is_explained():
    assert "poop" in [entry["word"] for entry in solve_bee(HIVE.letters)["words"]]
    start = work_out(HIVE, Evidence(DAY))
    assert NO_CRUDE_HINTS not in describe_progress(start).remaining
    end = work_out(HIVE, Evidence(DAY), start.hintable)
    assert NO_CRUDE_HINTS in describe_progress(end).remaining
    assert NO_CRUDE_HINTS in ladder_for(end, parse_cell("any")).rungs[0]
