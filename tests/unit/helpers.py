from puzzle_core.wordle.lexicon import standard_lexicon
from puzzle_core.wordle.paste.rows import parse_rows
from puzzle_core.wordle.position import Position
from puzzle_core.wordle.rules import Rules


def position(rows="", hard=False, lexicon=None):
    lexicon = lexicon or standard_lexicon()
    rules = Rules(lexicon.length, hard=hard)
    return Position(lexicon, rules, parse_rows([rows], rules))


def board(rows="", hard=False, lexicon=None):
    return position(rows, hard, lexicon).board


def random_words(rng, count, length, alphabet):
    """A small alphabet gives many repeated letters."""
    return sorted({"".join(rng.choices(alphabet, k=length)) for _ in range(count)})
