"""Tells which game some pictures show, and reads it."""

import math
from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from ..base.errors import InputError
from ..base.jobs import Job, Progress, reporting
from ..bee.dictionary import words_for
from ..bee.hive import SIZE, Hive
from ..wordle.lexicon import Lexicon
from . import capitals, script
from .bee import read_bee, shows_a_bee
from .board import read_board
from .grid import grids
from .honeycomb import Honeycomb, find_honeycomb
from .pixels import Colour, Picture, brightness
from .readings import BeeReading, BoardReading, Unsure
from .regions import Region, patches
from .shapes import known_shapes
from .sight import Sight, look_for_words
from .tiles import lacks_its_top, look_at

_COARSE_PIXELS = 500_000  # enough to find the tiles or cells of nearly any screenshot
_MOST_GRIDS = 4
_SMALLEST = 24  # pixels on a side
_WHITE, _BLACK = (255, 255, 255), (18, 18, 18)


def read_pictures(
    pictures: Sequence[Picture], lexicons: Sequence[Lexicon], hives: Sequence[Hive]
) -> Job[BoardReading | BeeReading]:
    """`lexicons` and `hives` are those of the games that the pictures are likely to show."""
    boards, sights = [], []
    for number, picture in enumerate(pictures):
        share = (0.9 * number / len(pictures), 0.9 * (number + 1) / len(pictures))
        seen = yield from reporting(_look(picture, lexicons), *share)
        if seen is None:
            which = "This picture" if len(pictures) == 1 else f"Picture {number + 1}"
            raise InputError(f"{which} shows no Wordle board, Spelling Bee honeycomb or word list.")
        if isinstance(seen, Sight):
            sights.append(seen)
        else:
            boards.append(seen._replace(doubts=[d._replace(picture=number) for d in seen.doubts]))
    if boards and sights:
        raise InputError("These pictures show both games. Read one game at a time.")
    return _furthest(boards) if boards else read_bee(sights, hives)


def prepare(for_a_bee: bool) -> None:
    """Reads the files that a reading will need, so that it does not stop for them half way."""
    for style in (capitals.STYLE, script.LARGE):
        known_shapes(style)
    if for_a_bee:
        words_for(Hive.of(ascii_lowercase[:SIZE]))


def _furthest(boards: Sequence[BoardReading]) -> BoardReading:
    furthest = max(boards, key=lambda board: (len(board.rows), -len(board.doubts)))
    if any(board.rows != furthest.rows[: len(board.rows)] for board in boards):
        raise InputError("These pictures show different boards. Read one board at a time.")
    return furthest


def _look(picture: Picture, lexicons: Sequence[Lexicon]) -> Job[BoardReading | Sight | None]:
    if min(picture.width, picture.height) < _SMALLEST:
        return None
    honeycomb = None
    for attempt, (step, tolerance) in enumerate(_attempts(picture)):
        share = (0.1 * attempt, 0.1 * (attempt + 1))
        found = yield from reporting(patches(picture.grey, step, tolerance), *share)
        yield Progress(share[1])
        # A Wordle page can carry an advert for the Bee, so a board comes first.
        if board := _board(picture, found, lexicons):
            return board
        if honeycomb := find_honeycomb(picture, found):
            break
        if attempt == 0 and (sight := (yield from reporting(_words(picture, None), 0.1, 0.9))):
            return sight
    return (yield from reporting(_words(picture, honeycomb), 0.3, 1)) if honeycomb else None


def _attempts(picture: Picture) -> Iterator[tuple[int, int]]:
    """How to look for patches: quickly, then for small or faint ones, then through noise."""
    step = max(1, round(math.sqrt(picture.width * picture.height / _COARSE_PIXELS)))
    yield from ((step, 10), ((step + 1) // 2, 6), ((step + 1) // 2, 18))


def _board(
    picture: Picture, found: Sequence[Region], lexicons: Sequence[Lexicon]
) -> BoardReading | None:
    for lexicon in lexicons:
        for grid in grids(found, lexicon.length)[:_MOST_GRIDS]:
            if board := read_board(grid, tiles := look_at(picture, grid), lexicon):
                if lacks_its_top(picture, grid, tiles):
                    message = "The top of the board is hidden or cut off, and was not read."
                    board.doubts.insert(0, Unsure("missing", message))
                return board
    return None


def _words(picture: Picture, honeycomb: Honeycomb | None) -> Job[Sight | None]:
    if not honeycomb:
        for page in _papers(picture):
            if shows_a_bee(sight := (yield from look_for_words(picture, page, None))):
                return sight
        return None
    # A veiled game, on a grey or a black page, can lie behind Yesterday's Answers.
    if not 14 < (level := brightness(honeycomb.page)) < 45 and level < 240:
        sight = yield from look_for_words(picture, _BLACK if level <= 14 else _WHITE, None)
        if sight.answers:
            return sight
    return (yield from look_for_words(picture, honeycomb.page, honeycomb))


def _papers(picture: Picture) -> list[Colour]:
    """The commonest colour; then the other theme's, for a list in a window or over a veil."""
    place = picture.grey.values.find(level := picture.grey.commonest())
    return [
        *picture.colours([divmod(place, picture.width)[::-1]]),
        _WHITE if level < 230 else _BLACK,
    ]
