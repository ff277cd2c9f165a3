"""The limits on pictures, which a door applies before it decodes one."""

import math

from ..base.errors import InputError, check_size

MAX_PIXELS = 50_000_000  # a 5K screen has 14.7 million
MAX_PICTURES = 10
_WORKING_PIXELS = 3_700_000  # a 5K screen at half size, where its text is still 16 pixels


def check_count(pictures: int) -> None:
    if pictures > MAX_PICTURES:
        raise InputError(f"{pictures} pictures are too many: the limit is {MAX_PICTURES} at a time.")


def working_size(width: int, height: int, what: str) -> tuple[int, int]:
    """The size to decode a picture at."""
    check_size(width * height, MAX_PIXELS, what, "pixels")
    scale = min(1, math.sqrt(_WORKING_PIXELS / max(width * height, 1)))
    return max(1, round(width * scale)), max(1, round(height * scale))
