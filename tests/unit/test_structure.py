"""The one-way flow of imports, and the public surface."""

import ast
import sys
from importlib.util import resolve_name

import puzzle_core
from tools.environment import ROOT


def imports():
    for file in (ROOT / "puzzle_core").rglob("*.py"):
        parts = file.relative_to(ROOT).with_suffix("").parts
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((parts[1], alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), ".".join(parts[:-1]))
                yield from ((parts[1], f"{module}.{alias.name}") for alias in node.names)


def test_imports_flow_one_way():
    entrances = {"api", "cli", "solvers", "files"}
    forbidden = {"wordle": {"bee", "history", *entrances}, "bee": {"wordle", *entrances}}
    forbidden |= {"api": entrances - {"api"}, "cli": {"api"}}
    found = list(imports())
    assert found
    for part, name in found:
        top, *rest = name.split(".")
        if top == "puzzle_core":
            assert rest[0] not in forbidden.get(part, ()), (part, name)
        else:
            assert top in sys.stdlib_module_names, (part, name)


def test_the_public_names():
    assert puzzle_core.__all__ == ["InputError", "review_wordle", "solve_bee", "solve_wordle"]
    assert all(callable(getattr(puzzle_core, name)) for name in puzzle_core.__all__)
