"""Puts letters in lower case, in any alphabet."""

_RARE = 20  # under one İ or ı in this many I's is a foreign name, and no sign of Turkish


def fold(text: str, dotless: bool = False) -> str:
    """Like `str.lower`, but a letter is the same in every place: a final Σ becomes σ, not ς."""
    if dotless:
        text = text.replace("I", "ı")
    # `lower` makes two characters of İ.
    return text.lower().replace("ς", "σ").replace("i\u0307", "i")


def is_dotless(text: str) -> bool:
    """Whether these words are written as Turkish is: I is the capital of ı, and İ that of i."""
    return _RARE * text.count("ı") > text.count("i") or _RARE * text.count("İ") > text.count("I")
