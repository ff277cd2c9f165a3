"""python build.py letters: draws the letter shapes that the screenshot reader knows."""

import math
from collections.abc import Iterator
from statistics import fmean
from string import ascii_letters, ascii_lowercase, digits

from PIL import Image, ImageDraw, ImageFilter

from puzzle_core.pictures.letters import capitals, script, shapes
from puzzle_core.pictures.letters.shapes import Glyph, ink_of
from puzzle_core.pictures.pixels import Plane

from .environment import ROOT
from .fonts import font

# The Times' type is a Franklin Gothic. Early Wordle and its clones use Clear Sans, or the system's.
CAPITAL_FONTS = (
    *("libre-franklin 700", "libre-franklin 500", "clear-sans 700", "arimo 700", "arimo 400"),
    *("roboto 700", "roboto 400", "montserrat 700", "open-sans 700"),
)
TEXT_FONTS = (
    *("libre-franklin 400", "libre-franklin 700", "arimo 400", "roboto 300", "open-sans 500"),
    *("ibm-plex-sans 400", "ibm-plex-sans 600"),  # whose l has a tail
)
# Each shape is the mean of a letter drawn at these heights in pixels, at several offsets.
_HEIGHTS = {
    capitals.STYLE: (10, 14, 20, 30),
    script.SMALL: (7.5, 9, 11),
    script.LARGE: (14, 20, 30),
}
_OFFSETS = ((0, 0), (0.25, 0.5), (0.5, 0.25), (0.75, 0.75))
_OVERHANGING = "FTVYfr"  # the next letter tucks under these, and takes their right side with it
_SIZE = 120  # of the type that is drawn, and then shrunk
_NOTICE = """\
# The shapes of letters, for reading screenshots. `python build.py letters` writes this file.
# Each line has a style, a letter, its width, and the ink of a coarse grid, column by column.
# Drawn from Libre Franklin, Arimo, Roboto, Montserrat, Open Sans and IBM Plex Sans
# (SIL Open Font License 1.1), and Clear Sans (Apache License 2.0)."""


def main() -> None:
    lines = [_NOTICE]
    for name in CAPITAL_FONTS:
        for letter in ascii_lowercase:
            drawn = list(_drawings(name, letter.upper(), capitals.STYLE))
            glyph = shapes.average_of([capitals.capital_glyph(each.ink) for each in drawn])
            lines.append(_line_for(capitals.STYLE, letter, glyph))
    for style in (script.SMALL, script.LARGE):
        for name in TEXT_FONTS:
            for letter in ascii_letters + digits + ",":
                drawn = list(_drawings(name, letter, style))
                for share in (1, 0.78) if letter in _OVERHANGING else (1,):
                    glyph = shapes.average_of([_left_part(each, share) for each in drawn])
                    lines.append(_line_for(style, letter, glyph))
    path = ROOT / "static/words" / shapes.FILE
    path.write_text("\n".join(lines) + "\n", "utf-8", newline="\n")
    print(f"Wrote {len(lines) - 1} shapes to {path.relative_to(ROOT)}.")


def _drawings(name: str, letter: str, style: str) -> Iterator[script.Script]:
    face = font(name, _SIZE)
    # A word's top is that of its capital, or of a taller letter such as d.
    tall = -fmean(face.getbbox(each, anchor="ls")[1] for each in "Hd")
    large = Image.new("L", (3 * _SIZE, 3 * _SIZE))
    baseline = 3 * _SIZE // 2
    ImageDraw.Draw(large).text((_SIZE // 2, baseline), letter, 255, face, anchor="ls")
    large = large.filter(ImageFilter.GaussianBlur(1))
    for height in _HEIGHTS[style]:
        pixel = tall / height
        side = math.floor(2 * _SIZE / pixel)
        for x, y in _OFFSETS:
            box = (x * pixel, y * pixel, (x + side) * pixel, (y + side) * pixel)
            small = large.resize((side, side), Image.Resampling.BICUBIC, box)
            if ink := ink_of(Plane(side, side, small.tobytes()), paper=0):
                yield script.Script(ink, baseline / pixel - y - height, baseline / pixel - y)


def _line_for(style: str, letter: str, glyph: Glyph) -> str:
    scale = (len(shapes.LEVELS) - 1) / max(glyph.shape)
    cells = "".join(shapes.LEVELS[round(value * scale)] for value in glyph.shape)
    return f"{style} {letter} {glyph.width:.2f} {cells}"


def _left_part(letter: script.Script, share: float) -> Glyph:
    left, right = letter.blobs[0][0], letter.blobs[-1][1]
    return letter.glyph(left, left + share * (right - left))


if __name__ == "__main__":
    main()
