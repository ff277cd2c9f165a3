"""The limits on pictures, which are checked before one is decoded."""

import math

from ..base.errors import InputError

MAX_PIXELS = 50_000_000  # a 5K screen has 14.7 million
MAX_PICTURES = 10
_WORKING_PIXELS = 3_700_000  # a 5K screen at half size, where its text is still 16 pixels
_TALL = 1.9  # only a phone's screen is this many times as high as wide
_PHONE_WIDTH = 640  # where its text is still 24 pixels


def check_count(pictures: int) -> None:
    if pictures > MAX_PICTURES:
        raise InputError(f"That's {pictures} pictures. The limit is {MAX_PICTURES} at a time.")


def too_large(what: str) -> InputError:
    return InputError(f"{what} is too large. The limit is {MAX_PIXELS // 10**6} million pixels.")


def working_size(width: int, height: int, what: str) -> tuple[int, int]:
    """The size to decode a picture at."""
    if width * height > MAX_PIXELS:
        raise too_large(what)
    scale = min(1, math.sqrt(_WORKING_PIXELS / max(width * height, 1)))
    if height > _TALL * width:
        scale = min(scale, _PHONE_WIDTH / max(width, 1))
    return max(1, round(width * scale)), max(1, round(height * scale))
