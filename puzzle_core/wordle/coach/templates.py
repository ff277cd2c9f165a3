"""Searches as people type them: first letters, templates such as _ri__, or expressions."""

import re
from collections.abc import Callable, Sequence

from ...base.errors import InputError, check_size
from ...base.text import tidy
from .patterns import MAX_PATTERN, compile_pattern

Matcher = Callable[[str], object]

_TEMPLATE = re.compile(r"(?P<start>\^?)(?P<body>(?:[^\W\d]|[?*.-])+)(?P<end>\$?)")
_DASHES = str.maketrans({"—": "--", "–": "-"})  # what a phone makes of hyphens


def matcher(text: str, words: Sequence[str], expressions_first: bool = False) -> Matcher:
    """Text such as s?a?e can be read both ways. It is a template, unless `expressions_first`."""
    check_size(len(text), MAX_PATTERN, "The search")
    text, length = tidy(text).strip(), len(words[0])
    template = _template(text, length)
    if template and not expressions_first:
        return template.match
    try:
        expression = compile_pattern(text, length)
    except InputError:
        if template:
            return template.match
        raise
    if not (template or text.endswith("$")) or any(map(expression.match, words)):
        return expression.match
    # It matches no word at all from the start, so it was meant another way: (ight|ound)$.
    return template.match if template else expression.search


def _template(text: str, length: int) -> re.Pattern[str] | None:
    """_ ? . and - stand for one letter, and * for any number. A short one is a word's start."""
    parts = _TEMPLATE.fullmatch("".join(text.translate(_DASHES).split()))
    if not parts or re.search(r"\.[*?]", text):  # only an expression is written like that
        return None
    body = parts["body"]
    if len(body) < length:
        body = re.sub(r"^-(?=\w)|(?<=\w)-$", "*", body)  # -ing, as a dictionary writes it
    pattern = re.sub(r"\*+", ".*", re.sub(r"[_?.-]", ".", body))
    if "*" in body:
        pattern += "$"
    elif parts["end"]:
        pattern = f"{'' if parts['start'] else '.*'}{pattern}$"
    return re.compile(pattern, re.IGNORECASE)
