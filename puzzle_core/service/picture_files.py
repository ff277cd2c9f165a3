"""Decodes picture files with Pillow, which the package's extra `screenshots` installs."""

import warnings
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from ..base.errors import InputError, check_size
from ..pictures.pixels import Picture
from ..pictures.sizes import MAX_PIXELS, working_size

if TYPE_CHECKING:
    from PIL.Image import Image


def open_picture(source: Path | BinaryIO, name: str) -> Picture:
    try:
        from PIL import Image, ImageOps
    except ImportError:
        advice = "pip install 'word-nudge[screenshots]'"
        raise InputError(f"Reading a screenshot needs Pillow: {advice}") from None
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(source) as image:
            working_size(*image.size, name)  # refuses from the header alone
            return picture_of(ImageOps.exif_transpose(image), name)
    except Image.DecompressionBombError:
        check_size(MAX_PIXELS + 1, MAX_PIXELS, name, "pixels")
        raise
    except InputError:
        raise
    except (OSError, ValueError, SyntaxError) as error:
        cause = getattr(error, "strerror", None) or "it is damaged, or is not a picture"
        raise InputError(f"Cannot read {name}: {cause}.") from None


def picture_of(image: "Image", name: str = "The picture") -> Picture:
    from PIL import Image

    size = working_size(*image.size, name)
    scaled = image.convert("RGBA").resize(size, Image.Resampling.BICUBIC)
    return Picture(*size, Image.alpha_composite(Image.new("RGBA", size, "white"), scaled).tobytes())
