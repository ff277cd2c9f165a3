"""The one place where reasons and grades are put into words.

A phrase has its two tenses in brackets: [for a guess in prospect|for one that was played].
"""

import re
from collections.abc import Callable, Iterable

from ....base.text import counted, listed, percent
from ...rules import ORDINALS, copies_of
from .grade import Grade
from .reason import A_REAL_CHANCE, NEARLY_SURE, Reason

_LETTERS_NAMED = 4
_FEW_WORDS = 3  # under this, an average is told in tenths
_SURE = 1 - 1e-9
_WORTH_NAMING = 0.01  # a chance to win


def sentence(reason: Reason, played: bool = False) -> str:
    return f"{reason.word.upper()} {_phrase(reason, played)}."


def caption(reason: Reason) -> str:
    """For a place where the word is already in view."""
    phrase = _phrase(reason, played=False).removeprefix("is ")
    return f"{phrase[0].upper()}{phrase[1:]}."


def maxim(reason: Reason) -> str:
    """What to do next time, after a slip."""
    return _MAXIMS[reason.kind]


def cost(grade: Grade) -> str:
    guesses = grade.guesses_given_up and f"{grade.guesses_given_up:.2f} more guesses on average"
    return " and ".join(part for part in (guesses, risk(grade)) if part)


def risk(grade: Grade) -> str:
    return f"{percent(grade.risk_added)} more risk of losing" if grade.risk_added else ""


def boards_named(numbers: Iterable[int], joiner: str = "and") -> str:
    names = list(map(str, numbers))
    return f"board{'s' * (len(names) > 1 and joiner == 'and')} {listed(names, joiner)}"


def _phrase(reason: Reason, played: bool) -> str:
    phrase = re.sub(r"\[(.*?)\|(.*?)]", r"\2" if played else r"\1", _PHRASES[reason.kind](reason))
    return phrase if reason.likely else phrase.replace("likely word", "word")


def _letters(reason: Reason) -> str:
    return listed(reason.letters.upper())


def _tiles(reason: Reason) -> str:
    return f"{'a tile' if len(reason.letters) == 1 else 'tiles'} on {_letters(reason)}"


def _tests(reason: Reason) -> str:
    if len(reason.letters) > _LETTERS_NAMED:
        return f"[tests|tested] {len(reason.letters)} new letters"
    return f"[tests|tested] {_letters(reason) if reason.letters else 'where the letters go'}"


def _leaves(reason: Reason) -> str:
    digits, rival = int(reason.left < _FEW_WORDS), reason.rival.upper()
    ours, theirs = (f"{n:,.{digits}f}".removesuffix(".0") for n in (reason.left, reason.rival_left))
    if reason.left <= 1:
        return "[tells|would tell] the likely words apart"
    text = f"[leaves|would leave] about {ours} likely word{'s' * (ours != '1')}"
    if not rival:
        return text
    if reason.left < reason.rival_left and ours != theirs:
        return f"{text}, where {rival} leaves {theirs}"
    return f"{text}, easier to tell apart than those that {rival} leaves"


def _could_win(reason: Reason) -> str:
    chance = percent(reason.chance)
    return f"[could win now ({chance})|had a chance to win ({chance})]"


def _win_or_test(reason: Reason) -> str:
    if reason.chance < _WORTH_NAMING:
        return f"[fits|fitted] the clues, and {_leaves(reason)}"
    return f"{_could_win(reason)}, and a miss {_leaves(reason)}"


def _test(reason: Reason) -> str:
    opening = "[is|was] unlikely to win" if reason.chance else "[can't|couldn't] win"
    return f"{opening}, but it {_tests(reason)}, and {_leaves(reason)}"


def _long_shot(reason: Reason) -> str:
    if reason.chance:
        return f"[is|was] a long shot ({percent(reason.chance)})"
    return "only [tests|tested] the long shots"


def _last_row(reason: Reason) -> str:
    if reason.chance:
        return f"[is|was] a last try, with a chance of {percent(reason.chance)}"
    return "[can't|couldn't] win"


def _escape(reason: Reason) -> str:
    return f"{_tests(reason)}, which [keeps|kept] it out of the {reason.pattern.upper()} trap"


def _safer(reason: Reason) -> str:
    loses = f"{reason.rival.upper()}, which loses {percent(reason.rival_risk)} of games"
    return f"{_tests(reason)}, and [is|was] safer than {loses}"


def _grey(reason: Reason) -> str:
    if not reason.place:
        return f"[wastes|wasted] {_tiles(reason)}, already grey"
    place = ORDINALS[reason.place - 1]
    return f"[tries|tried] {_letters(reason)} in {place} place again, where it was grey"


def _yellow(reason: Reason) -> str:
    if reason.copies:
        return f"[can't|couldn't] win without {copies_of(reason.letters, reason.copies)}"
    return f"[leaves|left] out the yellow {_letters(reason)}"


def _rare(reason: Reason) -> str:
    return "is too unusual to be a likely answer" if reason.chance else "is not one of the answers"


def _trap(reason: Reason) -> str:
    words, rows = f"{reason.words} words like {reason.pattern.upper()}", counted(reason.rows, "row")
    return f"[walks|walked] into a trap: it [can|could] leave {words}, with {rows} to go"


def _double(reason: Reason) -> str:
    having = "few likely words [have|had]" if reason.words else "no likely word [has|had]"
    copy = f"{ORDINALS[reason.copies - 1]} {_letters(reason)}"
    return f"[spends|spent] a tile on a {copy}, which {having}"


def _wasted(reason: Reason) -> str:
    if not reason.words:
        return f"[wastes|wasted] {_tiles(reason)}, which no likely word [has|had]"
    # On its own, "I was" would read as a person.
    letters = listed(reason.instead.upper())
    subject = f"{letters} [are|were]" if reason.instead[1:] else f"the letter {letters} [is|was]"
    return f"[spends|spent] {_tiles(reason)}, though {subject} in far more of the likely words"


def _split(reason: Reason) -> str:
    if reason.words == 2:
        return "[can|could] leave two likely words to choose between"
    return f"[can|could] leave as many as {reason.words:,} likely words"


def _on_the_boards(reason: Reason) -> str:
    """The two most telling things that it does: "solves board 3, and settles board 1"."""
    solving = _solving(reason)

    def named(boards: tuple[int, ...]) -> str:
        if boards == reason.solves and solving:
            return "it if not" if len(boards) == 1 else "them"
        return boards_named(boards)

    parts = [solving] if solving else []
    if reason.settles:
        parts.append(f"settles {named(reason.settles)}")
    if reason.often_settles:
        parts.append(f"often settles {named(reason.often_settles)}")
    if reason.left and reason.chance < NEARLY_SURE and not reason.settles:
        parts.append(f"leaves about {counted(max(1, round(reason.left)), 'likely word')} a board")
    return ", and ".join(parts[:2]) or "tests only the long shots"


def _solving(reason: Reason) -> str:
    if reason.chance < A_REAL_CHANCE:
        return ""
    boards = boards_named(reason.solves, "or") if len(reason.solves) <= 3 else "a board"
    if reason.chance >= NEARLY_SURE:
        return f"{'solves' if reason.chance >= _SURE else 'should solve'} {boards}"
    return f"could solve {boards} ({percent(reason.chance)})"


_MAXIMS = {
    "illegal": "In hard mode, use every green and yellow",
    "repeat": "Make every row a new word",
    "timid": "With few words left, go for the win",
    "place": "Move a yellow to a new place",
    "grey": "Leave grey letters out",
    "yellow": "Keep your yellows in play",
    "green": "Keep your greens",
    "past": "Pass over past answers",
    "plural": "Pass over plurals",
    "past tense": "Pass over past tenses",
    "rare": "Guess words that everyone knows",
    "trap": "Look out for a trap",
    "hasty": "Test letters before you go for the win",
    "less likely": "Try the likelier word first",
    "double": "Save double letters for later",
    "wasted": "Test the commonest letters first",
    "split": "Pick a word that splits the rest evenly",
    "slower": "Think one guess ahead",
    "sure": "Play a sure word first",
    "no spare": "With no row to spare, play a word that fits",
    "unsettled": "Look for a word that settles a board",
    "no chance": "Test letters with a word that could also win",
    "wide": "Test letters that every board needs",
    "outdone": "Weigh a guess on every board",
}

_PHRASES: dict[str, Callable[[Reason], str]] = {
    "only": lambda _: "[is|was] the only word that [fits|fitted]",
    "only likely": lambda r: f"[is|was] the only likely word ({percent(r.chance)})",
    "last row": _last_row,
    "opener": _leaves,
    "escape": _escape,
    "safer": _safer,
    "win": lambda r: f"{_could_win(r)}, and a miss [shows|would show] which word it [is|was]",
    "win or test": _win_or_test,
    "test": _test,
    "long shot": _long_shot,
    "illegal": lambda _: "is not allowed in hard mode",
    "repeat": lambda _: "[has|had] been played already",
    "timid": lambda _: "only [tests|tested] letters, when it [is|was] time to go for the win",
    "place": lambda r: f"[replays|replayed] the yellow {_letters(r)} in the same place",
    "grey": _grey,
    "yellow": _yellow,
    "green": lambda r: f"[gives|gave] up the green {_letters(r)}",
    "past": lambda _: "[has|had] been the answer before, and answers seldom come back",
    "plural": lambda _: "ends like a plural, and those are almost never the answer",
    "past tense": lambda _: "ends like a past tense, and those are almost never the answer",
    "rare": _rare,
    "close": lambda _: "[is|was] close to the best guess",
    "trap": _trap,
    "hasty": lambda r: f"[goes|went] for the win too soon, with {r.words:,} likely words left",
    "less likely": lambda r: f"[is|was] one of the less likely answers ({percent(r.chance)})",
    "double": _double,
    "wasted": _wasted,
    "split": _split,
    "slower": lambda _: "[leaves|would leave] words that are hard to tell apart",
    "boards": _on_the_boards,
    "sure": lambda r: f"[passes|passed] up a near-sure win on {boards_named(r.solves, 'or')}",
    "no spare": lambda r: f"[is|was] too risky, with no row to spare",
    "unsettled": lambda r: (
        f"settles {counted(len(r.settles), 'board') if r.settles else 'no board'} for sure. Another word settles {counted(r.rival_settles, 'board')}"
    ),
    "no chance": lambda r: (
        f"could {'hardly' if r.chance else 'not'} win, and another word had a {percent(r.rival_chance)} chance"
    ),
    "wide": lambda r: (
        f"leaves about {counted(round(r.left), 'likely word')} a board, and the best guess about {max(1, round(r.rival_left))}"
    ),
    "outdone": lambda r: f"{_on_the_boards(r)}. Another word does more",
}
