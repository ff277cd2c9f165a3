"""The one rule for which words advice may name, on any number of boards."""

from collections.abc import Iterable, Iterator

from ..lexicon import Lexicon
from .guess_pool import GuessPool


class Repertoire:
    """A word of the `pool` may be played anywhere. Any other must be one that could win."""

    def __init__(self, lexicon: Lexicon, everyday: bool) -> None:
        self.lexicon, words = lexicon, lexicon.index.words
        barred = lexicon.withheld if lexicon.own_guesses else lexicon.shunned
        vetted = list(filter(lexicon.vetted.__contains__, words)) if everyday else []
        # A person's own list may hold no vetted word, or even no polite one.
        self.pool = GuessPool(vetted or [word for word in words if word not in barred] or words)

    def serves(self, lexicon: Lexicon) -> bool:
        """History changes the weights alone, and they play no part here."""
        ours = self.lexicon
        return lexicon.index is ours.index and lexicon.withheld == ours.withheld

    def allows(self, word: str, favorite: str) -> bool:
        """For a word that fits: a long shot is allowed only if no likely word does."""
        lexicon = self.lexicon
        if word in self.pool.numbers or word == favorite:
            return True
        return word not in lexicon.shunned and (
            word in lexicon.likely or favorite not in lexicon.likely
        )

    def choices(self, words: Iterable[str], favorite: str) -> Iterator[str]:
        """Of the words that fit, those that it allows, in the order given."""
        return (word for word in words if self.allows(word, favorite))
