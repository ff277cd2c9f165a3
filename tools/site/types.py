"""TypeScript declarations of what the page gets from Python, so that tsc holds the two together."""

import json
import pkgutil
import types
import typing
from collections import Counter
from collections.abc import Generator, Iterator, Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from importlib import import_module
from inspect import signature
from typing import Any, get_args, get_origin, get_type_hints, is_typeddict

from puzzle_core import service
from puzzle_core.base.text import Upload
from puzzle_core.saved.ids import GameId
from puzzle_core.saved.records import TYPES, Change
from puzzle_core.saved.shapes import NAMED
from puzzle_core.service.workspace import OpenGame, Workspace

_SCALARS = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    type(None): "null",
    object: "unknown",
    # api.py reads these from plain data.
    GameId: "string",
    Upload: "{ name: string; content: string }",
}


class _Declarations:
    def __init__(self) -> None:
        self.records: dict[type, str] = {}

    def of(self, kind: Any) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if kind in _SCALARS:
            return _SCALARS[kind]
        if origin in (types.UnionType, typing.Union):
            return f"({' | '.join(map(self.of, parts))})"
        if origin is typing.Literal:
            return f"({' | '.join(map(json.dumps, parts))})"
        if origin is Generator:  # a job
            return self.of(parts[2])
        if issubclass(origin or kind, OpenGame):
            return "AskedGame"
        if origin and issubclass(origin, Mapping):
            return f"Record<string, {self.of((*parts, int)[1])}>"
        if origin is tuple and parts[-1] is not Ellipsis:
            return f"[{', '.join(map(self.of, parts))}]"
        if origin:
            return f"{self.of(parts[0])}[]"
        if issubclass(kind, Enum):
            return f"({' | '.join(json.dumps(member.value) for member in kind)})"
        if is_dataclass(kind) or is_typeddict(kind) or hasattr(kind, "_fields"):
            return self._record(kind)
        raise TypeError(f"{kind} has no type in the page")

    def _record(self, kind: Any) -> str:
        if kind not in self.records:
            self.records[kind] = ""  # it may hold itself
            marked = {f.name: f.metadata for f in fields(kind)} if is_dataclass(kind) else {}
            own, inline = [], []
            for field, part in get_type_hints(kind).items():
                marks = marked.get(field, ())
                if "inline" in marks:
                    inline.append(f"NonNullable<{self.of(part)}>")
                else:
                    own.append(f"{field}{'?' * ('optional' in marks)}: {self.of(part)}")
            self.records[kind] = " & ".join([_object(own), *inline])
        return _full_name(kind)

    def verb(self, function: Any) -> str:
        hints = get_type_hints(function)
        args = [
            f"{p.name}{'?' * (p.default is not p.empty)}: {self.of(hints[p.name])}"
            for p in signature(function).parameters.values()
            if hints[p.name] is not Workspace
        ]
        return _object([f"args: {_object(args)}", f"result: {self.of(hints['return'])}"])


def verbs() -> Iterator[tuple[str, Any]]:
    prefix = f"{service.__name__}."
    for module in pkgutil.walk_packages(service.__path__, prefix):
        for function in getattr(import_module(module.name), "VERBS", ()):
            yield f"{module.name.removeprefix(prefix)}.{function.__name__}", function


def declarations() -> str:
    """A record has its class's name, unless two share it: then a view takes it from its verb."""
    known = _Declarations()
    known.of(Change)
    settings = NAMED["settings"].items()
    tables = {
        "Verbs": _object([f"'{name}': {known.verb(function)}" for name, function in verbs()]),
        "Stored": _object([f"{name}: {known.of(kind)}" for name, kind in TYPES.items()]),
        "Settings": _object([f"{name}: {known.of(type(first))}" for name, (_, first) in settings]),
        "AskedGame": "{ kind: string; id: string } & Partial<Stored['wordle'] & Stored['bee']>",
        "State": "Record<string, Record<string, any>>",
    }
    uses = Counter(kind.__name__ for kind in known.records)
    for kind, text in known.records.items():
        tables[_full_name(kind)] = text
        if uses[kind.__name__] == 1:
            tables.setdefault(kind.__name__, _full_name(kind))
    return "".join(f"export type {name} = {text};\n" for name, text in tables.items())


def _full_name(kind: type) -> str:
    return "_".join([*kind.__module__.split(".")[1:], kind.__name__])


def _object(members: list[str]) -> str:
    return f"{{ {'; '.join(members)} }}"
