"""Searches as people type them: first letters, templates such as _ri__, or regular expressions.

A match cannot be interrupted in the browser, so an expression that could run away is refused
first. Its worst case is the number of ways that backtracking could reach each place in a word.
"""

import re
import warnings
from collections.abc import Callable, Sequence
from re import _parser  # type: ignore[attr-defined]
from typing import Any

from ...base.errors import InputError, check_size
from ...base.letters import fold
from ...base.text import printable, quote, tidy

Matcher = Callable[[str], object]

_TEMPLATE = re.compile(r"(?P<start>\^?)(?P<body>(?:[^\W\d]|[?*.-])+)(?P<end>\$?)")
_DASHES = str.maketrans({"—": "--", "–": "-"})  # what a phone makes of hyphens

MAX_PATTERN = 200  # characters
_MOST_STEPS = 2_500  # for one word

_Ways = list[int]  # by the number of letters consumed


def matcher(text: str, words: Sequence[str], dotless: bool = False) -> Matcher:
    """What can be a template is one, as s?a?e is. A leading / makes any text an expression."""
    check_size(len(text), MAX_PATTERN, "The search")
    text, length = tidy(text).strip(), len(words[0])
    if template := _template(fold(text, dotless), length):
        return template.match
    expression = compile_pattern(text[1:].removesuffix("/") if text[:1] == "/" else text, length)
    if not expression.pattern.endswith("$") or any(map(expression.match, words)):
        return expression.match
    # It matches no word at all from the start, so it was meant as an ending: (ight|ound)$.
    return expression.search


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
    return re.compile(pattern)


def compile_pattern(text: str, length: int) -> re.Pattern[str]:
    check_size(len(text), MAX_PATTERN, "The expression")
    text = tidy(text).strip()
    try:
        with warnings.catch_warnings(action="ignore"):
            pattern, parsed = re.compile(text, re.IGNORECASE), _parser.parse(text)
    except (re.error, ValueError) as error:
        cause = printable(str(getattr(error, "msg", error))[:100])
        raise InputError(f"{quote(text)} isn't a valid expression: {cause}.") from None
    except (OverflowError, RecursionError):
        raise InputError(f"{quote(text)} is too large an expression.") from None
    _Walk().sequence(parsed, [1] + [0] * length)
    return pattern


class _Walk:
    def __init__(self) -> None:
        self._steps = 0

    def sequence(self, items: Any, ways: _Ways) -> _Ways:
        self._spend(1)
        for operation, argument in items:
            self._spend(sum(ways))
            ways = self._item(operation.name, argument, ways)
        return ways

    def _item(self, operation: str, argument: Any, ways: _Ways) -> _Ways:
        if operation in ("LITERAL", "NOT_LITERAL", "ANY", "IN"):
            return [0, *ways[:-1]]
        if operation.endswith("_REPEAT"):
            return self._repeat(ways, *argument)
        if operation == "SUBPATTERN":
            return self.sequence(argument[-1], ways)
        if operation == "ATOMIC_GROUP":
            return self.sequence(argument, ways)
        if operation in ("BRANCH", "GROUPREF_EXISTS"):
            branches = argument[1] if operation == "BRANCH" else argument[1:]
            return _added([self.sequence(branch or (), ways) for branch in branches])
        if operation in ("ASSERT", "ASSERT_NOT"):
            self.sequence(argument[1], [sum(ways)] + [0] * (len(ways) - 1))
        # Anchors consume nothing. A back-reference may, which would only leave fewer ways.
        return ways

    def _repeat(self, ways: _Ways, least: int, most: int, body: Any) -> _Ways:
        stops = [ways] if least == 0 else []
        for count in range(1, min(most, least + len(ways)) + 1):
            ways = self.sequence(body, ways)
            if count >= least or not any(ways):
                stops.append(ways)
            if not any(ways):
                break
        return _added(stops)

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MOST_STEPS:
            raise InputError(
                "That expression could take too long. Use fewer repeats inside repeats."
            )


def _added(alternatives: list[_Ways]) -> _Ways:
    return [sum(counts) for counts in zip(*alternatives, strict=True)]
