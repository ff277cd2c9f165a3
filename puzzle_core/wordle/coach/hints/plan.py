"""The plan: what a good player does in a position like this. It needs no search."""

from collections import Counter, defaultdict
from typing import NamedTuple

from ....base.text import counted, listed, number_in_words
from ...position import Board, Position
from ..reasons.reason import NEARLY_SURE
from .shown import ShownLetters
from .statements import place_name

_FAVORITE = 0.65  # the chance from which one word is simply worth trying
_FAR_AHEAD = 0.35  # or by which it leads the next
_FAMILY_WORDS, _FAMILY_CHANCE = 3, 0.65
_TEST_TAKES = 2.3  # guesses, allowing for a test that does not tell every word apart
_REAL_RISK = 0.05
_WIDE_OPEN = 20  # likely words
_LETTERS_NAMED = 4


class Family(NamedTuple):
    """Likely words that differ in one place only, and hold most of the chance."""

    words: list[str]
    place: int
    needs_test: bool  # trying them in turn is slow, or may lose


def family_in(board: Board) -> Family | None:
    families = defaultdict(list)
    for place in range(board.rules.length):
        for word in board.likely:
            families[place, word[:place], word[place + 1 :]].append(word)
    for (place, *_), words in families.items():
        if len(words) < _FAMILY_WORDS:
            continue
        chances = list(map(board.chance, words))
        if (total := sum(chances)) >= _FAMILY_CHANCE > chances[0]:
            in_turn = sum(turn * chance for turn, chance in enumerate(chances, 1)) / total
            risk = sum(chances[board.rows_left :])
            return Family(words, place, in_turn > _TEST_TAKES or risk > _REAL_RISK)
    return None


def describe_plan(position: Position, answer: str | None = None) -> str:
    return _on_one_board(position.board, answer) if position.count == 1 else _on_several(position)


def _on_several(position: Position) -> str:
    boards = position.in_view.values()
    if any(board.top_chance >= NEARLY_SURE for board in boards):
        free = " You have to play it anyway, and it tests the other boards for free."
        return "One board's word is almost sure, so play it." + free * (len(boards) > 1)
    if position.spare <= 0:
        return "You have no row to spare, so play only a word that fits a board."
    spare = f"No board is sure yet, and you have {counted(position.spare, 'row')} to spare."
    if len(boards) == 1:
        return f"{spare} Think of a few words, and play one that tells them apart."
    return f"{spare} Test letters that several boards need. If you can, use a word that fits one."


def _on_one_board(board: Board, answer: str | None) -> str:
    likely = board.likely
    if answer and answer not in likely:
        return "The answer isn't one of the likely words. Think of plurals and rarer words."
    if not likely:
        return "No likely word fits. Check your colors, then think of plurals and rarer words."
    if len(likely) == 1:
        in_doubt = not answer and board.chance(likely[0]) < _FAVORITE
        return f"Only one likely word fits{', but the answer may be a rarer one' * in_doubt}."
    if board.rows and board.rows_left > 1 and (family := family_in(board)):
        return _describe_family(board, family)
    return f"{_spelt(len(likely), 'likely word').capitalize()} fit{_advice(board, answer)}"


def _advice(board: Board, answer: str | None) -> str:
    """The rest of a sentence that says how many likely words fit."""
    likely, rows = board.likely, board.rows_left
    if rows == 1:
        return ", and this is your last row. Play a word that fits all your colors."
    first, second = map(board.chance, likely[:2])
    if first >= min(_FAVORITE, _FAR_AHEAD + second) and answer in (None, likely[0]):
        if [word for word in likely if word not in board.lexicon.played] == likely[:1]:
            return ", but only one hasn't been an answer before. Go for the win."
        return ", but one is a clear favorite. Go for the win."
    if len(likely) == 2:
        return ". Try either. If it's wrong, you have a row for the other."
    if len(likely) >= _WIDE_OPEN and (letters := _commonest_new_letters(board)):
        return f", so look for letters first. Most common among those you haven't tried: {letters}."
    if len(likely) <= rows:
        return f", and you have {_spelt(rows, 'row')}, so you can afford to go for the win."
    return (
        f", too many to try in your {_spelt(rows, 'row')}. "
        "Think of a few, and play a word that tells them apart."
    )


def _commonest_new_letters(board: Board) -> str:
    tried = {letter for row in board.rows for letter in row.word}
    counts = Counter(c for word in board.likely for c in dict.fromkeys(word) if c not in tried)
    letters = [letter.upper() for letter, _ in counts.most_common(_LETTERS_NAMED)]
    return listed(letters) if letters else ""


def _describe_family(board: Board, family: Family) -> str:
    count, size = len(board.likely), len(family.words)
    words = _spelt(size, "word")
    if size < count:
        words = f"{number_in_words(size)} of the {_spelt(count, 'likely word')}"
    place, rows = place_name(family.place, board.rules.length), _spelt(board.rows_left, "row")
    text = f"{words.capitalize()} differ only in their {place} letter, and you have {rows}."
    if board.rules.hard and ShownLetters(board).unfound <= 1:
        text += " Hard mode lets you try only one at a time, so start with the likeliest."
        return text + " You may run out of rows." * (size > board.rows_left)
    if family.needs_test:
        return f"{text} Test several of those letters at once."
    return f"{text} You can afford to go for the win."


def _spelt(count: int, noun: str) -> str:
    return f"{number_in_words(count)} {counted(count, noun).partition(' ')[2]}"
