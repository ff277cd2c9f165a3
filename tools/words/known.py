"""How well each of Wordle's words is known, which is not how likely it is to be the answer."""

from enum import IntEnum

from puzzle_core.wordle.lexicon import UNCOMMON_CHANCE, dictionary_words
from puzzle_core.wordle.rules import DEFAULT_LENGTH
from puzzle_core.words.vetted import everyday_words

from .sources import Sources, own_list, zipf

_UNCOMMON_LEVEL = 60  # in SCOWL
_UNCOMMON_ZIPF = 2.5  # once in three million words


class Known(IntEnum):
    OBSCURE = 0
    UNCOMMON = 1
    EVERYDAY = 2


def how_well_known(sources: Sources) -> dict[str, Known]:
    """SCOWL stems from old dictionaries, and the Bee's chances lean on it. So a word also counts
    as known if today's writing often uses it, or if it is on one of our lists."""
    chances, everyday = dictionary_words(DEFAULT_LENGTH), everyday_words(DEFAULT_LENGTH)
    listed = sources.recent.union(*own_list("uncommon.txt"))

    def known(word: str) -> Known:
        if word in everyday.vetted or word in everyday.left_out:
            return Known.EVERYDAY
        in_print = sources.level(word) <= _UNCOMMON_LEVEL or chances.get(word, 0) >= UNCOMMON_CHANCE
        return Known(in_print or zipf(word) >= _UNCOMMON_ZIPF or word in listed)

    return {word: known(word) for word in sources.wordle_guesses}
