"""One guess of a played game: its judgement, and the luck of its colours."""

from dataclasses import dataclass, field, replace

from ....base.jobs import Job
from ....base.plain import INLINE
from ...facts import broken_facts
from ...position import Position
from ...rules import Row, score
from ...search.colourings import Colouring, colourings_of
from ...search.engine import Engine
from ..groups import groups_of, in_play
from ..judgement import Judgement, judge
from ..reasons.wording import risk


@dataclass(frozen=True)
class ReviewedRow:
    row: int  # from 1
    judged: Judgement = field(metadata=INLINE)
    marks: str
    before: int  # these two count every word that fits
    after: int
    likely_before: int
    likely_after: int
    luck: int
    risk: str  # to stand beside the score, if it lowered that
    why: str
    ignored: list[str]
    warnings: list[str]


def review_row(engine: Engine, position: Position, guess: str, answer: str) -> Job[ReviewedRow]:
    judged, marks = (yield from judge(engine, position, guess)), score(guess, answer)
    if answer not in in_play(position):
        # The colours that came must be among the groups.
        words, lexicon = [*in_play(position), answer], position.lexicon
        theirs = groups_of(judged.better, words, lexicon) if judged.better else []
        judged = replace(judged, groups=groups_of(guess, words, lexicon), better_groups=theirs)
    after = position.after(Row(guess, marks))
    return ReviewedRow(
        row=len(after.rows),
        judged=judged,
        marks=marks,
        before=position.remaining,
        after=after.remaining,
        likely_before=len(position.likely),
        likely_after=len(after.likely),
        luck=luck(colourings_of(position, guess), marks),
        risk=risk(judged.grade),
        why=judged.why,
        ignored=[str(fact) for fact in broken_facts(guess, position.rows)],
        warnings=position.objections(guess),
    )


def luck(colourings: list[Colouring], marks: str) -> int:
    """The chance of a worse colouring, plus half that of an equal one. Wider leaves more to do."""

    def width(colouring: Colouring) -> float:
        return colouring.chance if colouring.words_left else 0

    ours = next(width(colouring) for colouring in colourings if colouring.marks == marks)
    worse = sum(colouring.chance for colouring in colourings if width(colouring) > ours)
    equal = sum(colouring.chance for colouring in colourings if width(colouring) == ours)
    return round(100 * (worse + equal / 2))
