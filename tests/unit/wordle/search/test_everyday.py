import random
from dataclasses import replace

import pytest

from puzzle_core import solve_wordle
from puzzle_core.base.jobs import finish
from puzzle_core.wordle.coach.advice import advise
from puzzle_core.wordle.coach.hints.ladder import word_to_hint
from puzzle_core.wordle.lexicon import clone_lexicon, level_lexicon, lexicon_for, standard_lexicon
from puzzle_core.wordle.likelihood import with_history
from puzzle_core.wordle.past import PastAnswer
from puzzle_core.wordle.position import Position
from puzzle_core.wordle.rules import Row, Rules, score
from puzzle_core.wordle.search.one.engine import OneBoardEngine as Engine
from puzzle_core.wordle.search.pool import Repertoire
from puzzle_core.wordle.search.several.engine import SeveralBoardsEngine
from puzzle_core.words.vetted import crude_words
from tests.unit.helpers import position, random_words
from tests.unit.wordle.coach.small import small

from .games import best_guess, played_out

HEAVY_LONG_SHOT = {"smith": 10, "swith": 20}


def check_allowed(game, word):
    lexicon, hopes = game.lexicon, game.board.likely or list(game.board.candidates)
    assert word in lexicon.vetted or word in hopes, game.rows
    if word in lexicon.shunned:
        others = set(hopes) - (set() if game.board.likely else crude_words())
        assert game.board.chance(word) >= max(map(game.board.chance, others), default=0), game.rows


def suggested(rows, **options):
    return [suggestion["word"] for suggestion in solve_wordle([rows], **options)["suggestions"]]


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("lexicon", [standard_lexicon, level_lexicon])
def test_advice_and_clues_name_a_vetted_word_or_one_that_could_win(hard, lexicon):
    engine, rng = Engine(everyday=True), random.Random(4)
    start = position(hard=hard, lexicon=lexicon())
    shunned = sorted(start.lexicon.shunned.intersection(start.board.likely))
    pools = (start.board.likely, shunned, list(start.board.candidates))
    for answer in [word for pool in pools for word in rng.sample(pool, 4)]:
        game = start
        while game.playable:
            words = [suggestion.word for suggestion in finish(advise(engine, game)).suggestions]
            for word in [*words, finish(word_to_hint(engine, game))]:
                check_allowed(game, word)
            game = game.after(Row(words[0], score(words[0], answer)))
        assert game.solved or answer not in start.board.likely


@pytest.mark.parametrize("count", [2, 4, 8])
def test_so_does_advice_for_several_boards(count):
    engine, lexicon = SeveralBoardsEngine(everyday=True), clone_lexicon()
    unvetted = sorted(lexicon.likely - lexicon.vetted)
    for seed in range(3):
        answers = random.Random(seed).sample(unvetted, count)
        game = Position(lexicon, Rules(rows=count + 5), count=count).played("slate", answers)
        while game.playable:
            words = [value.guess for value in finish(engine.rank(game))]
            for word in set(words) - lexicon.vetted:
                boards = game.in_view.values()
                assert any(word in (board.likely or board.candidates) for board in boards)
                assert word not in lexicon.shunned or word in (board.favorite for board in boards)
            game = game.played(words[0], answers)


@pytest.mark.parametrize(
    ("rows", "hard", "past"),
    [
        ("slate:bbbbb mound:bbybb curvy:bgbbg hubby:bgbbg", False, ""),
        ("focus:bgbbb doily:bgbbg wonky:bgbbg grope:bbgbb", False, "boozy booty booby"),
        ("seedy:bbbbg sadly:bbbgg", True, ""),
        ("noise:bbbby teach:byybb dream:byyyb", False, "early paper layer baker lager eager"),
        ("syrup:gbbbb slick:gbgbb shift:gygby", False, "smith"),
    ],
)
def test_a_tight_spot_is_no_excuse_for_another_word(rows, hard, past):
    history = [PastAnswer("2024-01-01", word) for word in past.split()]
    game = position(rows, hard, with_history(standard_lexicon(), history, "2026-09-01"))
    best, *others = finish(advise(Engine(everyday=True), game)).suggestions
    assert best.word in game.lexicon.vetted
    for other in others:
        check_allowed(game, other.word)


def test_an_obscure_word_is_not_advised_even_as_the_one_way_out():
    lexicon = lexicon_for(["bound", "hound", "mound", "pound", "wound"], ["about", "whomp"])
    tight = position("zzzzz:bbbbb " * 4, lexicon=lexicon)
    assert best_guess(Engine(), tight) == "whomp"
    assert "whomp" not in [value.guess for value in finish(Engine(everyday=True).rank(tight))]


def test_only_a_persons_own_guesses_may_test_letters_with_a_crude_word():
    rows, answers = "slate:bbbbb mound:bbybb curvy:bgbbg hubby:bgbbg", ["fuzzy", "puppy", "guppy"]
    assert standard_lexicon().shunned.isdisjoint(suggested(rows, everyday=False))
    pool = Repertoire(lexicon_for(answers), everyday=False).pool.numbers
    assert ("cymar" in pool, "gypsy" in pool, "noose" in pool) == (True, False, False)
    pool = Repertoire(lexicon_for(answers, ["gypsy", "zambo"]), everyday=False).pool.numbers
    assert ("gypsy" in pool, "zambo" in pool) == (True, False)


@pytest.mark.parametrize("rows", [2, 1])
def test_a_long_shot_waits_for_the_likely_word_however_heavy_it_is(rows):
    lexicon = small("smith", rare="swith")
    game = position("dozed:bbbbb " * (6 - rows), lexicon=replace(lexicon, weights=HEAVY_LONG_SHOT))
    assert [value.guess for value in finish(Engine(everyday=True).rank(game))] == ["smith"]


def test_a_crude_word_is_advised_only_as_the_likeliest():
    def advised(weights):
        game = position("zzzzz:bbbbb", lexicon=small("randy candy dandy", weights=weights))
        return [value.guess for value in finish(Engine(everyday=True).rank(game))]

    assert "randy" not in advised([100, 100, 100])
    assert advised([900, 100, 100])[0] == "randy"


@pytest.mark.parametrize(
    ("rows", "crude"),
    [
        ("tale:ybbb posh:bbbb ring:bbgb bunt:bggg", "cunt"),
        ("trace:bbbby blond:bbbyb seven:ygbby nexus:ygbbg", "penis"),
    ],
)
def test_a_crude_long_shot_waits_until_nothing_else_fits(rows, crude):
    result = solve_wordle([rows], length=len(crude))
    assert crude in [candidate["word"] for candidate in result["candidates"]]
    assert crude not in str(result["suggestions"]).lower()


def test_a_likely_word_is_saved_however_small_its_chance():
    words = small("fight might sight", "films", weights=[9_000, 9_000, 1])
    game = position("dozed:bbbbb " * 4, lexicon=words)
    assert best_guess(Engine(everyday=True), game) == "films"
    long_shot = replace(words, likely=words.likely - {"sight"})
    assert best_guess(Engine(everyday=True), replace(game, lexicon=long_shot)) != "films"


def test_a_list_of_nothing_but_crude_words_can_be_played():
    assert suggested("", answers=["crappy", "bugger"], length=6)


def test_an_obscure_word_is_played_when_only_such_words_fit():
    answers = ["cymar", "bhoot"]
    ends = played_out(Engine(everyday=True), position(lexicon=lexicon_for(answers)), answers)
    assert sorted(len(end.rows) for end in ends.values()) == [1, 2]


def test_any_word_can_be_valued():
    game = position("slate:bbbbb")
    value = finish(Engine(everyday=True).evaluate(game, "cymar"))
    assert 2.5 < value.expected_guesses < 3.2


@pytest.mark.parametrize("hard", [False, True])
def test_in_another_alphabet_the_answers_are_the_everyday_words(hard):
    words = random_words(random.Random(1), 300, 5, "джылабвгке")
    answers = words[::4]
    start = position(hard=hard, lexicon=lexicon_for(answers, words))
    for end in played_out(Engine(everyday=True), start, answers).values():
        assert end.solved
        assert {row.word for row in end.rows} <= set(answers)
