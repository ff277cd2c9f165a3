"""Hard mode with any word and no history goes out of its way for obscure answers."""

import pytest

from puzzle_core.base.jobs import finish
from puzzle_core.wordle.lexicon import daily_lexicon, friend_lexicon, lexicon_for, standard_lexicon
from puzzle_core.wordle.likelihood import with_history
from puzzle_core.wordle.past import PastAnswer
from puzzle_core.wordle.search.engine import Engine
from puzzle_core.wordle.search.field import is_guarded
from puzzle_core.wordle.search.screen import Repertoire
from tests.unit.helpers import position
from tools.words.trap_breakers import trap_breakers

from .games import played_out

KNOWN = with_history(standard_lexicon(), [PastAnswer("2024-01-01", "whack")], "2025-01-01")


def test_only_hard_mode_with_any_word_and_no_history_is_guarded():
    def guarded(hard=True, everyday=False, lexicon=None):
        return is_guarded(position(hard=hard, lexicon=lexicon), everyday)

    assert guarded()
    assert not any([guarded(hard=False), guarded(everyday=True)])
    assert not any(guarded(lexicon=other) for other in (KNOWN, friend_lexicon(5)))


def test_a_game_with_history_does_not_pay_for_the_guarded_opener():
    guarded, daily = position(hard=True), position(hard=True, lexicon=KNOWN)
    slow, quick = (finish(Engine().rank(game))[0] for game in (guarded, daily))
    assert quick.expected_guesses < slow.expected_guesses - 0.03
    assert slow.risk < quick.risk
    slow, quick = (finish(Engine().evaluate(game, "snore")) for game in (guarded, daily))
    assert quick.expected_guesses < slow.expected_guesses - 0.03


def test_guarding_loses_fewer_words_and_the_promise_counts_its_price():
    game = position("crane:bbbby", hard=True)
    promised = finish(Engine().rank(game))[0].expected_guesses
    guarded = played_out(Engine(), game, game.candidates)
    plain = played_out(Engine(), position("crane:bbbby", True, daily_lexicon()), game.candidates)
    lost, lost_anyway = ([w for w in ends if not ends[w].solved] for ends in (plain, guarded))
    assert len(lost_anyway) < 0.9 * len(lost)
    assert set(lost_anyway).isdisjoint(game.likely)
    played = sum(game.chance(word) * (len(end.rows) - 1) for word, end in guarded.items())
    assert promised == pytest.approx(played, abs=0.05)


def test_a_trap_breaker_tests_the_letters_of_a_large_family():
    family = [f"{letter}ills" for letter in "bdfghkmptw"]
    start = position(hard=True, lexicon=lexicon_for([*family, "thump", "crane"]))
    assert trap_breakers(start, Repertoire(start.lexicon, False), 1) == ["thump"]
