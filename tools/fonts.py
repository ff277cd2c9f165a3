"""Openly licensed fonts, from the npm packages that tools/npm/fonts pins."""

from functools import cache
from pathlib import Path

from PIL import ImageFont

from .environment import node_modules


@cache
def package(family: str) -> Path:
    return node_modules("fonts") / "@fontsource" / family


@cache
def font(name: str, size: float) -> ImageFont.FreeTypeFont:
    """`name` is a family and a weight, such as "arimo 700"."""
    family, weight = name.split()
    path = package(family) / "files" / f"{family}-latin-{weight}-normal.woff"
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
