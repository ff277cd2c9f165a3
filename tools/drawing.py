"""Draws screenshots for tests and benchmarks, in fonts that the reader has no shapes from."""

import io
import math
from collections.abc import Sequence
from typing import NamedTuple, Self

from PIL import Image, ImageDraw

from .fonts import font

FAMILIES = ("public-sans", "inter", "work-sans", "source-sans-3", "lato")
PHONE = (390, 844)


class Theme(NamedTuple):
    page: str
    text: str
    rule: str
    cell: str
    tiles: dict[str, str]
    on_tiles: str = "#ffffff"
    on_grey: str = "#ffffff"


_CONTRAST = {"g": "#f5793a", "y": "#85c0f9"}
LIGHT = Theme(
    "#ffffff", "#000000", "#d3d6da", "#e7e7e7", {"g": "#6aaa64", "y": "#c9b458", "b": "#787c7e"}
)
DARK = Theme(
    "#121213", "#f8f8f8", "#3a3a3c", "#38383f", {"g": "#538d4e", "y": "#b59f3b", "b": "#3a3a3c"}
)
THEMES = {
    "light": LIGHT,
    "dark": DARK,
    "light contrast": LIGHT._replace(tiles=LIGHT.tiles | _CONTRAST),
    "dark contrast": DARK._replace(tiles=DARK.tiles | _CONTRAST, on_tiles="#000000"),
}
PALE = LIGHT._replace(
    tiles={"g": "#00cc88", "y": "#ffcc00", "b": "#e1e3e7"}, on_tiles="#000000", on_grey="#000000"
)
YELLOW = "#f7da21"


class Screen:
    """Takes a page's measures, and draws them at three pixels to one, as a phone does."""

    SCALE = 3

    def __init__(
        self, theme: Theme = LIGHT, family: str = FAMILIES[0], size: tuple[int, int] = PHONE
    ) -> None:
        self.theme, self.family, self.width = theme, family, size[0]
        self.image = Image.new("RGB", (size[0] * self.SCALE, size[1] * self.SCALE), theme.page)
        self.pen = ImageDraw.Draw(self.image)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float = 16,
        weight: int = 400,
        fill: str | None = None,
        anchor: str = "ls",
    ) -> float:
        face = font(f"{self.family} {weight}", size * self.SCALE)
        self.pen.text((x * self.SCALE, y * self.SCALE), text, fill or self.theme.text, face, anchor)
        return face.getlength(text) / self.SCALE

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: str | None = None,
        outline: str | None = None,
        radius: int = 0,
        border: int = 1,
    ) -> None:
        corners = [round(side * self.SCALE) for side in (x, y, x + width, y + height)]
        self.pen.rounded_rectangle(corners, radius * self.SCALE, fill, outline, border * self.SCALE)

    def board(self, rows: str, typing: str = "", tile: int = 62, columns: int = 5) -> Self:
        """`rows` are written as on the command line."""
        lines = [row.split(":") for row in [*rows.split(), f"{typing}:", *":" * 6]]
        pitch = tile + 5
        for number, (word, marks) in enumerate(lines[:6]):
            for place in range(columns):
                x, y = (self.width - columns * pitch + 5) / 2 + place * pitch, 120 + number * pitch
                letter, mark = word[place : place + 1].upper(), marks[place : place + 1]
                outline = None if mark else "#878a8c" if letter else self.theme.rule
                self.box(x, y, tile, tile, self.theme.tiles.get(mark), outline, border=2)
                fill = {"": None, "b": "#ffffff"}.get(mark, self.theme.on_tiles)
                self.text(x + tile / 2, y + tile / 2, letter, tile / 2, 700, fill, "mm")
        return self

    def boards(
        self,
        rows: str,
        depth: int = 9,
        abreast: int = 2,
        tile: tuple[int, int] = (33, 22),
        typing: str = "",
        apart: int = 9,
    ) -> Self:
        """`rows` have each board's marks, joined by commas. The row being typed is the tallest."""
        played = [row.replace(":", ",").split(",") for row in rows.split()]
        (width, height), tall = tile, max(tile)
        across, down = 5 * (width + 3) - 3 + apart, depth * (height + 3) + tall - height + apart
        for board in range(len(played[0]) - 1):
            x = (self.width + apart - abreast * across) / 2 + board % abreast * across
            y = 60 + board // abreast * down
            lines = [(word, marks[board]) for word, *marks in played]
            lines.append(("" if any(marks == "ggggg" for _, marks in lines) else typing, "?????"))
            for word, marks in [*lines, *[("", "")] * depth][:depth]:
                size = tall if "?" in marks else height
                for place in range(5):
                    left, mark = x + place * (width + 3), marks[place : place + 1]
                    fill = self.theme.tiles.get(mark)
                    self.box(
                        left, y, width, size, fill, None if fill else self.theme.rule, radius=2
                    )
                    ink = {"?": None, "b": self.theme.on_grey}.get(mark, self.theme.on_tiles)
                    letter = word[place : place + 1].upper() if mark else ""
                    self.text(left + width / 2, y + size / 2, letter, 0.68 * height, 400, ink, "mm")
                y += size + 3
        return self

    def keyboard(self) -> Self:
        for number, keys in enumerate(("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")):
            for place, key in enumerate(keys):
                x, y = (self.width - 38 * len(keys)) / 2 + 38 * place, 580 + 66 * number
                self.box(x, y, 32, 58, self.theme.tiles["bbgby"[ord(key) % 5]], radius=4)
                self.text(x + 16, y + 29, key, 18, 700, "#ffffff", "mm")
        return self

    def toast(self, text: str, top: int = 112, width: int = 130) -> Self:
        self.box((self.width - width) / 2, top, width, 46, self.theme.text, radius=4)
        self.text(self.width / 2, top + 23, text, 14, 700, self.theme.page, "mm")
        return self

    def honeycomb(
        self, letters: str, x: int = 195, y: int = 480, cell: int = 86, centre: str = YELLOW
    ) -> Self:
        for place, letter in enumerate(letters.upper()):
            reach, turn = 1.08 * cell * bool(place), math.radians(30 + 60 * place)
            middle = (x + reach * math.cos(turn), y + reach * math.sin(turn))
            circle = [self.SCALE * part for part in (*middle, cell / math.sqrt(3))]
            self.pen.regular_polygon(circle, 6, fill=self.theme.cell if place else centre)
            self.text(*middle, letter, cell / 3, 700, None if place else "#000000", "mm")
        for offset, label in ((-95, "Delete"), (95, "Enter")):
            self.box(x + offset - 45, y + 2 * cell, 90, 48, outline=self.theme.rule, radius=24)
            self.text(x + offset, y + 2 * cell + 24, label, anchor="mm")
        return self

    def rank(self, name: str = "Good", x: int = 24, y: int = 110) -> Self:
        self.text(self.width - 190, 50, "Stats    Hints    More")
        self.text(x, y, name, weight=700)
        for step in range(9):
            self.box(
                x + 90 + 30 * step, y - 10, 9, 9, YELLOW if step < 4 else self.theme.rule, radius=4
            )
        return self

    def latest(self, words: Sequence[str], y: int = 170) -> Self:
        """A phone's one line of the latest words, cut off at its right end."""
        x = 26.0
        for word in words:
            x += self.text(x, y, word.capitalize()) + 8
        self.box(self.width - 50, y - 20, 50, 30, self.theme.page)
        self.box(12, y - 28, self.width - 24, 45, outline=self.theme.rule, radius=6)
        return self

    def words(
        self,
        words: Sequence[str],
        count: int | None = None,
        x: int = 28,
        y: int = 170,
        columns: int = 2,
        ticked: Sequence[str] | None = None,
    ) -> Self:
        if count is not None:
            self.text(x, y, f"You have found {count} word{'s' * (count != 1)}")
        depth = math.ceil(len(words) / columns)
        for number, word in enumerate(words):
            left, base = x + 172 * (number // depth), y + 46 + 31 * (number % depth)
            self.box(left, base + 8, 150, 0.7, self.theme.rule)
            if word in (ticked or ()):
                tick = [(left + 2, base - 5), (left + 6, base - 1), (left + 13, base - 12)]
                self.pen.line([(a * self.SCALE, b * self.SCALE) for a, b in tick], YELLOW, 6)
            weight = 700 if len(set(word)) == 7 else 400
            self.text(left + (0 if ticked is None else 21), base, word.capitalize(), weight=weight)
        return self

    def answers(self, letters: str, words: Sequence[str], ticked: Sequence[str] = ()) -> Self:
        self.text(28, 90, "Yesterday's Answers", 28, 700)
        self.text(28, 120, "March 3, 2026")
        x = 28.0
        for place, letter in enumerate(letters.upper()):
            x += self.text(x, 160, letter, 18, 700, None if place else YELLOW) + 6
        return self.words(words, y=160, ticked=ticked)


def worn(
    image: Image.Image,
    scale: float = 1,
    quality: int | None = None,
    gains: Sequence[float] = (1, 1, 1),
) -> Image.Image:
    """As it is after resizing, another color profile, and a chat app's compression."""
    image = image.resize([round(side * scale) for side in image.size], Image.Resampling.LANCZOS)
    image = image.point([min(255, round(level * gain)) for gain in gains for level in range(256)])
    return Image.open(io.BytesIO(encoded(image, "JPEG", quality=quality))) if quality else image


def encoded(image: Image.Image, kind: str = "PNG", **options: object) -> bytes:
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()
