"""Runs inside Pyodide, twice. /work holds the sources, and imports.json names what they import.

First it writes bytecode for our package and for the part of the standard library that gets
loaded. Then, started on that trimmed library, it imports everything again as a check.
"""

import ast
import importlib
import importlib.util
import json
import marshal
import sys
from pathlib import Path

WORK = Path("/work")
CORE = WORK / "core.zip"


def import_everything(package_path: Path) -> None:
    sys.path.insert(0, str(package_path))
    for name in json.loads((WORK / "imports.json").read_text()):
        importlib.import_module(name)


def without_signatures(source: bytes) -> ast.Module:
    """Each annotated function would carry a second one, which gives its types."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return tree


def write_bytecode(name: str, source: bytes | ast.Module, folder: Path) -> None:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    unchecked_hash = (1).to_bytes(4, "little") + bytes(8)
    target = folder / f"{name}c"
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(importlib.util.MAGIC_NUMBER + unchecked_hash + marshal.dumps(code))


def compile_loaded_modules() -> None:
    library = next(entry for entry in sys.path if entry.endswith(".zip"))
    for _, module in sorted(sys.modules.items()):
        file = getattr(module, "__file__", None) or ""
        if file.startswith(f"{library}/") and hasattr(module.__loader__, "get_data"):
            source = module.__loader__.get_data(file)  # type: ignore[union-attr]
            write_bytecode(file.removeprefix(f"{library}/"), source, WORK / "stdlib")
        elif file.startswith(f"{WORK}/source/"):
            name = file.removeprefix(f"{WORK}/source/")
            write_bytecode(name, without_signatures(Path(file).read_bytes()), WORK / "core")


def compile_pyscript() -> None:
    """It can only be imported in a page, so it is compiled unseen."""
    for file in sorted((WORK / "pyscript").glob("*.py")):
        write_bytecode(f"pyscript/{file.name}", file.read_bytes(), WORK / "stdlib")


if CORE.exists():
    import_everything(CORE)
else:
    import_everything(WORK / "source")
    compile_loaded_modules()
    compile_pyscript()
