"""The best guesses for a game, and a person's own word beside them."""

from ...base.jobs import Job
from ...wordle.coach import advice
from ...wordle.coach.groups import Split, groups_of, in_play
from .game import Game


def advise(game: Game, opener: str) -> Job[advice.Advice]:
    """An opener of another length was chosen for other words, and is passed over."""
    return advice.advise(game.engine, game.position, opener if len(opener) == game.length else "")


def compare(game: Game, text: str) -> Job[advice.Comparison]:
    return advice.compare(game.engine, game.position, game.word(text))


def splits(game: Game, words: list[str]) -> list[Split]:
    left = in_play(game.position)
    return [Split(word, groups_of(word, left, game.lexicon)) for word in map(game.word, words)]
