"""What is good about a guess."""

from .outlook import Outlook
from .reason import Reason

_CLEAR_RISK = 0.01
_PLAINLY_LIKELIER = 0.05  # then the chance to win says more than the risk does
_FEWER = 0.9  # a share of the rival's words left, under which the difference is worth telling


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
    position = guess.position
    if guess.chance == 1:
        return guess.reason("only")
    if guess.words == [guess.word]:
        return guess.reason("only likely")
    if position.rows_left == 1:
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
    if not guess.position.rows and guess.leaves.worst > 1:
        return guess.reason("opener")
    if not guess.is_likely:
        return guess.reason("test", guess.tested)
    return guess.reason("win" if guess.leaves.worst <= 1 else "win or test", guess.tested)
