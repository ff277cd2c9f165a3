"""The one error that bad input raises, and the sizes past which input is refused."""

MAX_PASTE = 200_000  # characters
MAX_LINK = 8_000  # characters
MAX_WORDS = 60_000  # in a word list
MAX_FILE = 30_000_000  # bytes


class InputError(ValueError):
    """Input that can't be used. The message is one line that tells the person why."""


def check_size(size: int, limit: int, what: str, unit: str = "characters") -> None:
    if size > limit:
        raise InputError(f"{what} is too large: the limit is {limit:,} {unit}.")
