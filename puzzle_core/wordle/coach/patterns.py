"""Regular expressions from people, refused before they run if they could run away.

A match cannot be interrupted in the browser, so the worst case is counted from the parsed
expression: the ways that backtracking could reach each place in a word.
"""

import re
import warnings
from re import _parser  # type: ignore[attr-defined]
from typing import Any

from ...base.errors import InputError, check_size
from ...base.text import printable, quote, tidy

MAX_PATTERN = 200  # characters
_MOST_STEPS = 2_500  # for one word

_Ways = list[int]  # by the number of letters consumed


def compile_pattern(text: str, length: int) -> re.Pattern[str]:
    check_size(len(text), MAX_PATTERN, "The expression")
    text = tidy(text).strip()
    try:
        with warnings.catch_warnings(action="ignore"):
            pattern, parsed = re.compile(text, re.IGNORECASE), _parser.parse(text)
    except (re.error, ValueError) as error:
        cause = printable(str(getattr(error, "msg", error))[:100])
        raise InputError(f"{quote(text)} is not a valid expression: {cause}.") from None
    except (OverflowError, RecursionError):
        raise InputError(f"{quote(text)} is not a valid expression: it is too large.") from None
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
