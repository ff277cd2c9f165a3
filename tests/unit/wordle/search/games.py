from collections import defaultdict

from puzzle_core.base.jobs import finish
from puzzle_core.wordle.rules import Row, score


def best_guess(engine, position):
    return finish(engine.rank(position))[0].guess


def played_out(engine, start, answers, guess=""):
    """The last position of each answer's game, when the advice is followed."""
    if not start.playable:
        return dict.fromkeys(answers, start)
    guess, groups, ends = guess or best_guess(engine, start), defaultdict(list), {}
    for answer in answers:
        groups[Row(guess, score(guess, answer))].append(answer)
    for row, group in groups.items():
        ends |= played_out(engine, start.after(row), group)
    return ends


def is_legal(game, first=0):
    return not any(
        game.before(n).objections(row.word) for n, row in enumerate(game.rows) if n >= first
    )
