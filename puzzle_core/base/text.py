"""Text as people really save and paste it, and small helpers for writing messages."""

import codecs
import json
import re
import unicodedata
from collections.abc import Iterable

from .errors import MAX_FILE, MAX_PASTE, InputError, check_size

_MARKED_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\ufeff\ud800-\udfff]")
_LINE_END = re.compile("\r\n?|[\x0b\x0c\x1a\x85\u2028\u2029]")
_JSON_WRAPPING = re.compile(r"^[ \t]*(?:```|//|#).*", re.MULTILINE)
_COMMENT = re.compile(r"(?:^|[ \t])(?:#(?!\d)|//).*", re.MULTILINE)


def decode(content: bytes, what: str = "The file") -> str:
    """A file's text, whichever common encoding it was saved in."""
    check_size(len(content), MAX_FILE, what, "bytes")
    try:
        text = content.decode(_wide_encoding(content) or "utf-8")
    except UnicodeDecodeError:
        text = content.decode(_legacy_encoding(content), errors="replace")
    if "\0" in text:
        raise InputError(f"{what} is not a text file. Save it as plain text, CSV or JSON.")
    return tidy(text)


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKED_ENCODINGS:
        if content.startswith(mark):
            return encoding
    # Unmarked UTF-16 gives itself away by the zero byte beside each space, line end or a to z.
    even, odd = content[0:400:2].count(0), content[1:400:2].count(0)
    if bool(even) != bool(odd):
        return "utf-16-be" if even else "utf-16-le"
    return None


def _legacy_encoding(content: bytes) -> str:
    # Western words have an accent here and there; Cyrillic ones are high bytes throughout.
    sample = content[:4000]
    high = sum(byte >= 0xC0 for byte in sample)
    return "cp1251" if high > len(sample) / 2 else "cp1252"


def tidy(text: str) -> str:
    """Composed letters, plain spaces and line ends, and nothing invisible."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
    return _LINE_END.sub("\n", text)


def pasted(text: str, what: str = "The paste") -> str:
    check_size(len(text), MAX_PASTE, what)
    return tidy(text)


def without_comments(text: str) -> str:
    return _COMMENT.sub("", text) if "#" in text or "//" in text else text


def looks_like_json(text: str) -> bool:
    return _json_body(text).lstrip().startswith(("[", "{"))


def _json_body(text: str) -> str:
    """Without comment lines, or the code fence that a chat puts around it."""
    return _JSON_WRAPPING.sub("", text)


def parse_json(text: str, what: str) -> object:
    try:
        return json.loads(_json_body(text))
    except json.JSONDecodeError as error:
        raise InputError(f"{what} is damaged JSON at line {error.lineno}: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise InputError(f"{what} is JSON that is nested or numbered beyond reason.") from None


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else " " for c in text)


def quote(text: str) -> str:
    """Someone's text, made short and safe for a one-line message."""
    return f'"{printable(text[:30])}{"..." if len(text) > 30 else ""}"'


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *first, last = items
    return f"{', '.join(first)} {joiner} {last}" if first else last


def average(count: float) -> str:
    return f"{count:,.1f}" if count < 10 else f"{count:,.0f}"


def percent(chance: float) -> str:
    """A chance that never rounds to impossible or certain unless it is."""
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.995 <= chance < 1:
        return ">99%"
    return f"{chance:.1%}" if 0 < chance < 0.0095 else f"{chance:.0%}"
