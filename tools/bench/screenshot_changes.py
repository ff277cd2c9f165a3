"""What can happen to a screenshot: a phone's color modes, compression, and a hurried crop."""

from collections.abc import Callable, Iterator

from PIL import Image, ImageEnhance, ImageOps

from puzzle_core.base.jobs import finish
from puzzle_core.pictures.regions import patches
from puzzle_core.pictures.wordle.grid import grids
from puzzle_core.pictures.wordle.tiles import look_at, page_colour
from puzzle_core.service.pictures.files import picture_of
from tools.drawing import worn

Change = Callable[[Image.Image], Image.Image]
_REC_709 = (0.2126, 0.7152, 0.0722, 0)


def _veiled(colour: str, share: float) -> Change:
    return lambda image: Image.blend(image, Image.new("RGB", image.size, colour), share)


COLOURS: dict[str, Change] = {
    "Grayscale": lambda image: image.convert("L"),
    "Grayscale, by Rec. 709": lambda image: image.convert("L", _REC_709),
    "Sixteen grays, darkened": lambda image: image.convert("L").point(
        lambda level: 17 * round(15 * (level / 255) ** 1.2)
    ),
    "Sepia": lambda image: ImageOps.colorize(image.convert("L"), "black", "#ffd8a0"),
    "Half the saturation": lambda image: ImageEnhance.Color(image).enhance(0.5),
    "A quarter of the saturation": lambda image: ImageEnhance.Color(image).enhance(0.25),
    "A night tint": lambda image: worn(image, gains=(1, 0.85, 0.65)),
    "A strong night tint": lambda image: worn(image, gains=(1, 0.65, 0.3)),
    "An orange overlay": _veiled("#ff8c00", 0.3),
    "A white overlay": _veiled("#ffffff", 0.4),
    "Inverted": ImageOps.invert,
}
SIZES: dict[str, Change] = {
    "Half the size": lambda image: worn(image, 0.5),
    "A third of the size": lambda image: worn(image, 1 / 3),
    "JPEG of quality 30": lambda image: worn(image, quality=30),
}


def crops(image: Image.Image, played: int) -> Iterator[tuple[str, Image.Image]]:
    """Each loses some of the rows that were played."""
    picture = picture_of(image)
    found = grids(finish(patches(picture.grey, 1, 10)), 5)
    if not found:
        return
    grid = found[0]
    first = min(look_at(picture, grid, page_colour(picture, grid)))

    def at(rows: float) -> int:
        """Counted from the gap above the first row."""
        return round(grid.centre(first + rows - 0.5, 0)[1] * image.height / picture.height)

    def part(top: int = 0, bottom: int = image.height) -> Image.Image:
        return image.crop((0, top, image.width, min(bottom, image.height)))

    if at(0) > image.height / 3:
        yield "The board cut off, and an ad left", part(bottom=at(0))
    if played >= 3:
        yield "The first row cut off", part(at(1))
        yield "The first row, and all under the board, cut off", part(at(1), at(6))
        yield "A sliver of the first row left", part(at(0.9))
        yield "Half of the first row left", part(at(0.5))
        yield "The last played row cut off", part(bottom=at(played - 1))
        yield "A sliver of the last played row left", part(bottom=at(played - 0.9))
