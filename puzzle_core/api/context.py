"""The large stored sections, which the page sends only when they change, and derived values."""

from collections.abc import Callable
from typing import Any, TypeVar

from ..base.plain import Json
from ..saved import stored
from ..saved.past import History
from ..wordle.search.engine import Engine
from ..words import data

Derived = TypeVar("Derived")


class Context:
    def __init__(self) -> None:
        self.sections: Json = dict(stored.DEFAULTS, baked=[])
        self.engine = Engine()
        self._derived: dict[str, tuple[object, Any]] = {}

    def update(self, sections: Json) -> None:
        self.sections |= sections

    def derive(self, name: str, inputs: object, compute: Callable[[], Derived]) -> Derived:
        """Keeps the latest value of each name, for as long as its inputs stay equal."""
        if name not in self._derived or self._derived[name][0] != inputs:
            self._derived[name] = (inputs, compute())
        value: Derived = self._derived[name][1]
        return value

    @property
    def memory(self) -> History:
        return stored.remembered(self.sections["memory"])

    def history(self, game: str) -> History:
        """What the site was built with, and what the person imported."""
        lines = self.sections["history"][game]
        if game in self.sections["baked"]:
            lines = data.read(f"history/{game}.txt") + lines
        return self.derive(f"{game} history", lines, lambda: _read(lines))


def _read(lines: str) -> History:
    if not lines:
        return History()
    from ..saved.history import read_history

    return read_history(lines)
