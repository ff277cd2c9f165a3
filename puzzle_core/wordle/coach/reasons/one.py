"""On one board: what is good about a guess, or why it falls short of a better one."""

from ...facts import Fact
from ...lexicon import looks_past_tense, looks_plural
from ...position import Position
from ...rules import YELLOW
from ...search.value import Value
from .grade import Grade
from .outlook import Outlook
from .reason import A_REAL_CHANCE, Reason, Slip

_CLEAR_RISK = 0.01
_PLAINLY_LIKELIER = 0.05  # with this much better a chance to win, that is the reason given
_FEWER = 0.9  # a share of the rival's words left, under which the difference is worth telling

_CLOSE = 95  # from this skill up, only a plain mistake is named
_WORTH_A_TRY = 0.2  # a chance to win at once
_FEW = 0.2  # of the likely words
_COMMONER = 1.5  # times as many words

# The plainest waste comes first.
_SLIPS: tuple[Slip, ...] = ("place", "grey", "yellow", "green", "double")


def praise(position: Position, guess: str) -> Reason:
    return merit(Outlook(position.board, guess))


def contrast(position: Position, value: Value, best: Value, grade: Grade) -> tuple[Reason, Reason]:
    """Why a guess falls short of the best one, and what is good about that."""
    guess, better = Outlook(position.board, value.guess), Outlook(position.board, best.guess)
    reason = slip(guess, better, grade)
    rival = None if reason.kind in ("illegal", "close") else guess
    return reason, merit(better, rival, value.risk, best.risk, trapped=reason.kind == "trap")


def merit(
    guess: Outlook,
    rival: Outlook | None = None,
    rival_risk: float = 0.0,
    risk: float = 0.0,
    trapped: bool = False,
) -> Reason:
    """`rival` is a word that a person might expect instead, and that this one beats.

    `trapped` says that the rival's trap is the point, even if it is far off.
    """
    board = guess.board
    if guess.chance == 1:
        return guess.reason("only")
    if guess.words == [guess.word]:
        return guess.reason("only likely")
    if board.rows_left == 1:
        return guess.reason("last row")
    if len(guess.words) == 1:
        return guess.reason("long shot")
    reason = _on_its_own(guess)
    if not rival or rival.word == guess.word:
        return reason
    trap = rival.trap if rival.trap_looms or trapped else None
    if trap and not guess.trap and guess.word not in trap.words:
        return reason._replace(kind="escape", pattern=trap.pattern, rival=rival.word)
    if rival_risk - risk >= _CLEAR_RISK and guess.chance < rival.chance + _PLAINLY_LIKELIER:
        return reason._replace(kind="safer", rival=rival.word, rival_risk=rival_risk)
    # With no better chance to win and no fewer words left, it must leave easier ones.
    if guess.leaves.average < _FEWER * rival.leaves.average or guess.chance <= rival.chance:
        return reason._replace(rival=rival.word, rival_left=rival.leaves.average)
    return reason


def _on_its_own(guess: Outlook) -> Reason:
    if not guess.board.rows and guess.leaves.worst > 1:
        return guess.reason("opener")
    if not guess.is_likely:
        return guess.reason("test", guess.tested)
    return guess.reason("win" if guess.leaves.worst <= 1 else "win or test", guess.tested)


def slip(guess: Outlook, better: Outlook, grade: Grade) -> Reason:
    """What the better guess does too cannot be what made this one worse."""
    if guess.is_illegal:
        return guess.reason("illegal")
    return (
        repeated(guess)
        or _timid(guess, better)
        or ignored_color(guess, better)
        or _unlikely(guess, better)
        or (guess.reason("close") if grade.skill >= _CLOSE else None)
        or _trapped(guess, better, grade)
        or _mistimed(guess, better)
        or _doubled(guess, better)
        or _wasted(guess, better)
        or _uneven(guess, better)
    )


def _timid(guess: Outlook, better: Outlook) -> Reason | None:
    """One known letter left out may be an oversight. Two are a plan."""
    left_out = {fact.letter for fact in guess.broken if fact.kind in ("at", "at least")}
    is_test = len(left_out - set(guess.word)) > 1
    return guess.reason("timid") if is_test and better.chance >= _WORTH_A_TRY else None


def _unlikely(guess: Outlook, better: Outlook) -> Reason | None:
    word, lexicon = guess.word, guess.board.lexicon
    if guess.broken or better.chance < guess.chance + A_REAL_CHANCE:
        return None
    if word in lexicon.played and better.word not in lexicon.played:
        return guess.reason("past")
    if word in guess.board.likely:
        return None
    # Whoever sets a puzzle of their own may well pick these.
    edited = bool(lexicon.appeal)
    if edited and looks_plural(word):
        return guess.reason("plural")
    if edited and looks_past_tense(word):
        return guess.reason("past tense")
    return guess.reason("rare")


def _trapped(guess: Outlook, better: Outlook, grade: Grade) -> Reason | None:
    """A trap that is far off is named only if its risk is much of what the guess cost."""
    trap = guess.trap
    if not (trap and guess.board.rows):
        return None
    if better.trap and len(better.trap.words) >= len(trap.words):
        return None
    if not (guess.trap_looms or 3 * grade.points_for_risk >= grade.points_lost):
        return None
    return guess.reason("trap")._replace(pattern=trap.pattern, words=len(trap.words))


def _mistimed(guess: Outlook, better: Outlook) -> Reason | None:
    if guess.chance >= A_REAL_CHANCE and better.broken:
        return guess.reason("hasty")
    if guess.is_likely and better.chance >= guess.chance + _WORTH_A_TRY / 2:
        return guess.reason("less likely")
    return None


def _doubled(guess: Outlook, better: Outlook) -> Reason | None:
    if len(set(guess.word)) >= len(set(better.word)) or not _leaves_more(guess, better):
        return None
    for letter in dict.fromkeys(guess.word):
        if guess.word.count(letter) > 1:
            having = sum(word.count(letter) > 1 for word in guess.words)
            if having < _FEW * len(guess.words):
                return guess.reason("double", letter)._replace(words=having, copies=2)
    return None


def _wasted(guess: Outlook, better: Outlook) -> Reason | None:
    """Its rarest new letters, each against a far commoner one that the better guess tests."""
    ours, theirs = guess.new_letters, better.new_letters
    rare = sorted((c for c in ours if c not in theirs), key=ours.__getitem__)
    common = sorted((c for c in better.tested if c not in ours), key=lambda c: -theirs[c])
    pairs = zip(rare, common, strict=False)
    swaps = [(a, b) for a, b in pairs if theirs[b] >= max(_COMMONER * ours[a], ours[a] + 2)]
    if not (swaps and _leaves_more(guess, better)):
        return None
    letters, instead = ("".join(side) for side in zip(*swaps[:3], strict=True))
    having = sum(any(letter in word for letter in letters) for word in guess.words)
    return guess.reason("wasted", letters)._replace(words=having, instead=instead)


def _uneven(guess: Outlook, better: Outlook) -> Reason:
    if guess.leaves.worst > better.leaves.worst:
        return guess.reason("split")._replace(words=guess.leaves.worst)
    if better.chance >= guess.chance + A_REAL_CHANCE:
        return guess.reason("less likely")
    return guess.reason("slower")


def _leaves_more(guess: Outlook, better: Outlook) -> bool:
    return guess.leaves.average > better.leaves.average


def repeated(guess: Outlook) -> Reason | None:
    return guess.reason("repeat") if guess.word in dict(guess.board.rows) else None


def ignored_color(guess: Outlook, better: Outlook | None = None) -> Reason | None:
    """A color that it ignores, unless the `better` guess ignores that kind too."""
    excused = {_kind(better, fact) for fact in better.broken} if better else set()
    for kind in _SLIPS:
        facts = [fact for fact in guess.broken if _kind(guess, fact) == kind]
        if facts and kind not in excused:
            return _reason(guess, kind, facts)
    return None


def _kind(guess: Outlook, fact: Fact) -> Slip:
    if fact.kind == "not at":
        tiles = ((row.word[fact.number], row.marks[fact.number]) for row in guess.board.rows)
        return "place" if (fact.letter, YELLOW) in tiles else "grey"
    if fact.kind == "at most":
        return "double" if fact.number else "grey"
    return "green" if fact.kind == "at" else "yellow"


def _reason(guess: Outlook, kind: Slip, facts: list[Fact]) -> Reason:
    first = facts[0]
    if first.kind == "not at":
        return guess.reason(kind, first.letter)._replace(place=first.number + 1)
    if kind == "double":
        return guess.reason(kind, first.letter)._replace(words=0, copies=first.number + 1)
    if kind == "yellow" and first.letter in guess.word:
        return guess.reason(kind, first.letter)._replace(copies=first.number)
    letters = (fact.letter for fact in facts if fact.kind == first.kind)
    if kind == "yellow":
        letters = (letter for letter in letters if letter not in guess.word)
    return guess.reason(kind, "".join(dict.fromkeys(letters)))
