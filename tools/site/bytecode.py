"""Compiles puzzle_core and a trimmed standard library. Parsing source is half of a stock start."""

import ast
import json
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from tools.environment import ROOT, node, run

_HERE = Path(__file__).parent
_NOT_IN_THE_PAGE = ("cli", "archives.py", "git.py", "__main__.py", "public.py", "files.py")
# Loaded by name when needed, so no import statement shows them.
_LOADED_LATE = (
    *(f"encodings.{name}" for name in ("cp437", "utf_8_sig", "utf_16", "utf_32")),
    *(
        f"encodings.{name}"
        for name in ("utf_16_be", "utf_16_le", "utf_32_be", "utf_32_le", "ascii", "latin_1")
    ),
    *("_py_warnings", "linecache", "pyodide.code", "pyodide.ffi.wrappers", "traceback", "warnings"),
)
_FROM_JAVASCRIPT = {"js", "_pyscript", "polyscript", "pyscript", "puzzle_core"}


def write_archives(modules: Path, library: Path, packs: Path) -> None:
    """A pack is one entry in its archive, which compresses far better than a file a module."""
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        package = work / "source/puzzle_core"
        ignore = shutil.ignore_patterns("__pycache__", *_NOT_IN_THE_PAGE)
        shutil.copytree(ROOT / "puzzle_core", package, ignore=ignore)
        ours = sorted(package.rglob("*.py"))
        shutil.copytree(modules / "@pyscript/core/src/stdlib/pyscript", work / "pyscript")
        pyscript = sorted(work.glob("pyscript/*.py"))
        imports = {*_imports([*ours, *pyscript, ROOT / "static/worker.py"]), *_LOADED_LATE}
        imports.update(_module_name(file, package.parent) for file in ours)
        (work / "imports.json").write_text(json.dumps(sorted(imports)), "utf-8")
        command = (
            node(),
            _HERE / "compile.mjs",
            modules / "pyodide",
            work,
            _HERE / "in_pyodide.py",
        )
        run(*command)
        _zip(work / "stdlib", work / "stdlib.zip", zipfile.ZIP_STORED)
        library.write_bytes(zlib.compress((work / "stdlib.zip").read_bytes(), 9))
        for pack in work.glob("packs/*"):
            _zip(pack, work / f"{pack.name}.zip", zipfile.ZIP_DEFLATED)
            shutil.copy(work / f"{pack.name}.zip", packs)
        shutil.copy(ROOT / "static/worker.py", work)
        run(*command, work / "stdlib.zip")


def _imports(files: Iterable[Path]) -> Iterator[str]:
    """Every outside module that the files name, even inside a function."""
    for file in files:
        for statement in ast.walk(ast.parse(file.read_text("utf-8"))):
            names = []
            if isinstance(statement, ast.Import):
                names = [alias.name for alias in statement.names]
            elif isinstance(statement, ast.ImportFrom) and statement.module and not statement.level:
                names = [statement.module]
            outside = (name for name in names if name.partition(".")[0] not in _FROM_JAVASCRIPT)
            yield from (name for name in outside if name != "jsffi")  # MicroPython's


def _module_name(file: Path, root: Path) -> str:
    return ".".join(file.relative_to(root).with_suffix("").parts).removesuffix(".__init__")


def _zip(folder: Path, target: Path, method: int) -> None:
    """With fixed dates and order, so that builds are byte-identical."""
    with zipfile.ZipFile(target, "w") as archive:
        for file in sorted(filter(Path.is_file, folder.rglob("*"))):
            entry = zipfile.ZipInfo(file.relative_to(folder).as_posix())
            entry.create_system = 3
            archive.writestr(entry, file.read_bytes(), method, 9)
