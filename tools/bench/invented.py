"""Years of daily play in both games, invented from the shipped words."""

import json
import random
from functools import cache

from puzzle_core.base.dates import days_after
from puzzle_core.base.plain import Json
from puzzle_core.bee.dictionary import words_for
from puzzle_core.bee.game.opened import Opened
from puzzle_core.bee.hive import SIZE, Hive
from puzzle_core.bee.official.hints import write_hints
from puzzle_core.bee.official.vacancies import hints_of
from puzzle_core.bee.past import PastHive, Verdict
from puzzle_core.saved.games import BeeGame, WordleGame
from puzzle_core.saved.records import Saved, stored_form, taught_id
from puzzle_core.saved.shapes import FORMAT, NAMED, SHAPES, VERSION
from puzzle_core.wordle.lexicon import standard_lexicon
from puzzle_core.wordle.rules import Row, Rules, score
from puzzle_core.words import data

_OPENERS = {"crane": 9, "slate": 6, "adieu": 4, "house": 2, "audio": 1}
_ANSWERS = range(22, 66)  # how many a Bee has
_HINT_DAYS, _VERDICT_DAYS, _WILD_GUESSES = 0.4, 0.2, 0.15


def invent(days: int, last: str, seed: int = 1) -> Saved:
    """Every day has both games, the Bee's Hints, and its official answers."""
    rng, saved = random.Random(seed), Saved()
    for back in range(days):
        date = days_after(last, -back)
        saved.wordle[date] = _wordle(rng)
        hive, answers = _hive(rng)
        saved.bee[date] = _bee(rng, hive, answers)
        official = PastHive(date, hive.letters, " ".join(answers))
        saved.taught[taught_id(official)] = official
        if rng.random() < _VERDICT_DAYS:
            word = rng.choice(sorted(words_for(hive)))
            saved.verdicts.setdefault(word, Verdict(date, word, word in answers))
    return saved


def storage_of(saved: Saved) -> dict[str, str]:
    """The keys and values of localStorage, as the page writes them."""
    collections: Json = {name: getattr(saved, name) for name in (*NAMED, *SHAPES)}
    return {
        f"{FORMAT}:{VERSION}:{name}:{key}": json.dumps(
            stored_form(name, record), separators=(",", ":"), ensure_ascii=False
        )
        for name, records in collections.items()
        for key, record in records.items()
    }


def _wordle(rng: random.Random) -> WordleGame:
    """A player who mostly guesses a word that fits, and now and then does not."""
    lexicon, rows = standard_lexicon(), list[Row]()
    answer, (guess,) = rng.choice(_familiar()), rng.choices([*_OPENERS], [*_OPENERS.values()])
    while True:
        rows.append(Row(guess, score(guess, answer)))
        if guess == answer or len(rows) == Rules().rows:
            break
        heeded = rows[:-1] if rng.random() < _WILD_GUESSES else rows
        fitting = lexicon.index.words_in(lexicon.fitting(heeded) & _familiar_set())
        guess = rng.choice(fitting)
    steps = ("fact1", "fact2", "spot1")[: rng.randint(1, 3) * (rng.random() < _HINT_DAYS)]
    opened = tuple(f"0123abcd:{step}" for step in steps)
    return WordleGame(tuple(rows), opened=opened, answer="" if guess == answer else answer)


def _hive(rng: random.Random) -> tuple[Hive, list[str]]:
    while True:
        hive = Hive.of("".join(rng.sample(rng.choice(_pangram_letters()), SIZE)))
        chances = words_for(hive)
        answers = sorted(word for word in chances if rng.random() < chances[word])
        if len(answers) in _ANSWERS and any(len(set(word)) == SIZE for word in answers):
            return hive, answers


def _bee(rng: random.Random, hive: Hive, answers: list[str]) -> BeeGame:
    share = rng.uniform(0.55, 0.95)
    found = rng.sample(answers, round(share * len(answers)))
    hinted = found[-4:] if rng.random() < _HINT_DAYS else []
    opened = [t for word in hinted for t in Opened().to_step(word, rng.randint(1, 4)).add]
    hints = hints_of(answers)
    hints.hive = hive
    return BeeGame(hive.letters, hive.centre, tuple(found), write_hints(hints), tuple(opened))


@cache
def _familiar() -> list[str]:
    return list(standard_lexicon().appeal)


@cache
def _familiar_set() -> int:
    return standard_lexicon().set_of(_familiar())


@cache
def _pangram_letters() -> list[str]:
    """Of well-known words, and without S, as the editor picks them."""
    lines = (line.split() for line in data.read("bee.txt").splitlines())
    return [
        letters
        for letters, *fields in lines
        if len(letters) == SIZE and "s" not in letters and max(map(int, fields[1::2])) >= 900
    ]
