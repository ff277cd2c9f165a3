"""Puts the site together.

Everything but the entry points goes in static-VERSION/, named for its content, so that files of two
versions cannot mix in any cache.
"""

import base64
import hashlib
import json
import shutil
import tempfile
from pathlib import Path

from puzzle_core.base import errors
from puzzle_core.saved import links, stored
from puzzle_core.saved.history import write_history
from puzzle_core.saved.past import History
from puzzle_core.wordle import notation, rules
from puzzle_core.wordle.coach import browse
from tools.environment import ROOT, BuildError, node_modules

from .bytecode import write_archives

# The files that name the version: where each goes in the site, and where it comes from.
_TEMPLATES = {
    "index.html": "index.html",
    "manifest.webmanifest": "static/manifest.webmanifest",
    "static/pyscript.toml": "pyscript.toml",
    "sw.js": "static/sw.js",
}
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js", "toml-*.js")
_NOT_PRELOADED = ("early.js", "interpreter.js")


def build(out: Path, history: History) -> None:
    if out.exists() and any(out.iterdir()) and not any(out.glob("static-*/core.zip")):
        raise BuildError(f"{out} holds other files than a built site, and would be emptied.")
    with tempfile.TemporaryDirectory() as folder:
        site, static = Path(folder) / "site", Path(folder) / "site/static"
        ignore = shutil.ignore_patterns("__pycache__", ".*", "sw.js", "manifest.webmanifest")
        shutil.copytree(ROOT / "static", static, ignore=ignore)
        _add_runtime(static)
        _add_constants(static, _add_history(static, history))
        _seal(site)
        shutil.rmtree(out, ignore_errors=True)
        shutil.copytree(site, out, dirs_exist_ok=True)


def _seal(site: Path) -> None:
    """Names site/static for its content, and writes the entry points that refer to it."""
    static = site / "static"
    templates = {name: (ROOT / path).read_text("utf-8") for name, path in _TEMPLATES.items()}
    content = json.dumps([_integrities(static), templates])
    version = hashlib.sha256(content.encode()).hexdigest()[:12]
    found = [*sorted(static.glob("pyscript/*.js")), *sorted(static.glob("js/**/*.js"))]
    scripts = [path.relative_to(site).as_posix() for path in found]
    preloads = "".join(
        f'<link rel="modulepreload" href="{script}">'
        for script in scripts
        if not script.endswith(_NOT_PRELOADED)
    )
    worker = templates.pop("sw.js").replace("__VERSION__", version)
    for name, text in templates.items():
        text = text.replace("<!-- preloads -->", preloads)
        _write(site / name, text.replace('"static/', f'"static-{version}/'))
    static.rename(site / f"static-{version}")
    _write(site / "sw.js", worker.replace('"__FILES__"', json.dumps(_integrities(site), indent=1)))


def _add_runtime(static: Path) -> None:
    modules = node_modules("site")
    pyodide, pyscript = static / "pyodide", static / "pyscript"
    pyodide.mkdir()
    pyscript.mkdir()
    for name in _PYODIDE_FILES:
        shutil.copyfile(modules / "pyodide" / name, pyodide / name)
    lock = json.loads((modules / "pyodide/pyodide-lock.json").read_text("utf-8"))
    _write(pyodide / "pyodide-lock.json", json.dumps({"info": lock["info"], "packages": {}}))
    for pattern in _PYSCRIPT_FILES:
        for file in (modules / "@pyscript/core/dist").glob(pattern):
            shutil.copyfile(file, pyscript / file.name)
    shutil.copyfile(modules / "@pyscript/core/LICENSE", pyscript / "LICENSE.txt")
    write_archives(modules, pyodide / "python_stdlib.zip", static / "core.zip")


def _add_history(static: Path, history: History) -> list[str]:
    """The games that have any."""
    games = {game: lines for game, lines in write_history(history).items() if lines}
    for game, lines in games.items():
        _write(static / f"words/history/{game}.txt", lines)
    return list(games)


def _add_constants(static: Path, baked: list[str]) -> None:
    """The page needs a few of Python's facts before Python is up. They are stated once, there."""
    constants = {
        "BAKED": baked,
        "COLOURS": rules.COLOURS,
        "DEFAULTS": stored.DEFAULTS,
        "FORMAT": stored.FORMAT,
        "FORMAT_VERSION": stored.VERSION,
        "LIMITS": {"paste": errors.MAX_PASTE, "link": errors.MAX_LINK, "file": errors.MAX_FILE},
        "LINK_PREFIX": links.PREFIX,
        "MARK_KEYS": notation.MARK_KEYS,
        "RANDOM_COMMAND": browse.RANDOM_COMMAND,
        "ROWS": rules.ROWS,
        "RUNTIME_SIZES": {
            name: (static / "pyodide" / name).stat().st_size
            for name in ("pyodide.asm.wasm", "python_stdlib.zip")
        },
        "SHAPES": stored.SHAPES,
        "WORD_FILES": _integrities(static / "words"),
    }
    lines = (f"export const {name} = {json.dumps(value)};\n" for name, value in constants.items())
    _write(static / "js/constants.js", "".join(lines))


def _integrities(folder: Path) -> dict[str, str]:
    files = {f.relative_to(folder).as_posix(): f for f in folder.rglob("*") if f.is_file()}
    return {
        name: "sha256-" + base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()
        for name, file in sorted(files.items())
    }


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, "utf-8", newline="\n")
