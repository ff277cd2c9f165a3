"""Decodes picture files with Pillow, which the package's extra `screenshots` installs."""

import math
import re
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from ...base.errors import InputError
from ...pictures.pixels import Picture
from ...pictures.sizes import too_large, working_size

if TYPE_CHECKING:
    from PIL.Image import Image

_HEIC = re.compile(rb"....ftyp(hei|hev|m[is]f1)", re.DOTALL)
_ORIENTATION, _SIDEWAYS = 0x0112, (5, 6, 7, 8)  # in Exif
_STRIP = 128  # rows of the scaled picture that are made at a time


def open_picture(path: Path) -> Picture:
    name = str(path)
    try:
        from PIL import Image
    except ImportError:
        advice = "pip install 'word-nudge[screenshots]'"
        raise InputError(f"Reading a screenshot needs Pillow. Run: {advice}") from None
    cause = "it's damaged, or it isn't a picture"
    try:
        with warnings.catch_warnings(action="ignore"), path.open("rb") as file:
            if _HEIC.match(file.peek()):
                cause = "it's a HEIC picture. Save it as PNG or JPEG"
            image = Image.open(file)
            # This refuses from the header alone, and a JPEG is then scaled as it is decoded.
            image.draft(None, working_size(*image.size, name))
            return picture_of(image, name)
    except Image.DecompressionBombError:
        raise too_large(name) from None
    except InputError:
        raise
    except (OSError, ValueError, SyntaxError) as error:
        cause = getattr(error, "strerror", None) or cause
        raise InputError(f"Can't read {name}: {cause}.") from None


def picture_of(image: "Image", name: str = "The picture") -> Picture:
    """Upright, on white, and at the size that the reader works at."""
    from PIL import ImageOps

    orientation = image.getexif().get(_ORIENTATION, 1)
    if orientation in _SIDEWAYS:
        height, width = working_size(image.height, image.width, name)
    else:
        width, height = working_size(image.width, image.height, name)
    scaled = _scaled(image, width, height)
    scaled.getexif()[_ORIENTATION] = orientation
    ImageOps.exif_transpose(scaled, in_place=True)
    return Picture(*scaled.size, scaled.tobytes())


def _scaled(image: "Image", width: int, height: int) -> "Image":
    """A strip at a time, to save memory: converting and resizing each make a copy."""
    from PIL import Image

    scaled, step = Image.new("RGBA", (width, height), "white"), image.height / height
    for row in range(0, height, _STRIP):
        rows = min(_STRIP, height - row)
        top, bottom = row * step, min((row + rows) * step, image.height)
        # The filter reaches two steps past the strip.
        first, last = max(0, int(top - 2 * step)), min(image.height, math.ceil(bottom + 2 * step))
        strip = image.crop((0, first, image.width, last)).convert("RGBA")
        box = (0, top - first, image.width, bottom - first)
        scaled.alpha_composite(strip.resize((width, rows), Image.Resampling.BICUBIC, box), (0, row))
    return scaled
