"""Puts the site together.

Everything but the entry points goes in static-VERSION/, named for its content, so that files of two
versions cannot mix in any cache.
"""

import base64
import hashlib
import json
import shutil
import tempfile
import tomllib
from pathlib import Path

from puzzle_core.saved.past import History, write_history
from tools.environment import ROOT, BuildError, node, node_modules, run
from tools.words.openers import add_for_history

from .bytecode import write_archives
from .constants import constants_script

# The files that name the version: where each goes in the site, and where it comes from.
_TEMPLATES = {
    "index.html": "index.html",
    "manifest.webmanifest": "static/manifest.webmanifest",
    "start.js": "static/start.js",
    "redirect.js": "static/redirect.js",
}
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js")
_ESBUILD = (
    "main=views/main.tsx interpreter=solver/interpreter.js --bundle --minify --format=esm "
    "--jsx=automatic --jsx-import-source=preact --log-level=error"
)
_FIRST_STYLES = ("theme.css", "page.css", "controls.css")


def build(out: Path, history: History, runtime: bool = True) -> None:
    """Without the `runtime`, the site has no Python of its own: see quick.py."""
    if out.exists() and any(out.iterdir()) and not any(out.glob("static-*/site.css")):
        raise BuildError(f"{out} holds other files than a built site, and would be emptied.")
    with tempfile.TemporaryDirectory() as folder:
        site, static = Path(folder) / "site", Path(folder) / "site/static"
        combined = ("sw*.js", "css", *_TEMPLATES)
        ignore = shutil.ignore_patterns("__pycache__", ".*", *combined)
        shutil.copytree(ROOT / "static", static, ignore=ignore)
        if runtime:
            _add_runtime(static)
        _write(static / "site.css", _styles())
        baked = _add_history(static, history)
        add_for_history(static / "words/openers.txt", history.wordle)
        script = constants_script(baked, _integrities(static / "words"), static / "pyodide")
        _write(static / "js/constants.js", script)
        if not runtime:
            shutil.copyfile(Path(__file__).with_name("relay.js"), static / "js/solver/worker.js")
        _bundle(static / "js")
        _seal(site)
        shutil.rmtree(out, ignore_errors=True)
        shutil.copytree(site, out, dirs_exist_ok=True)


def _bundle(scripts: Path) -> None:
    """The bundles are two folders deep, like the modules that find other files from there."""
    source, modules = scripts.rename(scripts.with_name("source")), node_modules("bundle")
    shutil.copytree(modules / "preact", source / "node_modules/preact")
    esbuild, target = modules / "esbuild/bin/esbuild", f"--outdir={scripts / 'bundled'}"
    run(node(), esbuild, *_ESBUILD.split(), target, cwd=source)
    shutil.copyfile(modules / "preact/LICENSE", scripts / "PREACT-LICENSE.txt")
    shutil.rmtree(source)


def _seal(site: Path) -> None:
    """Names site/static for its content, and writes the entry points that refer to it."""
    static = site / "static"
    templates = {name: (ROOT / path).read_text("utf-8") for name, path in _TEMPLATES.items()}
    config = json.dumps(tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8")))
    templates["index.html"] = templates["index.html"].replace("<!-- pyscript.toml -->", config)
    templates["sw.js"] = _joined([ROOT / "static/sw.js", *sorted(ROOT.glob("static/sw-*.js"))])
    content = json.dumps([_integrities(static), templates])
    version = hashlib.sha256(content.encode()).hexdigest()[:12]
    scripts = (path.relative_to(site) for path in sorted(static.glob("pyscript/*.js")))
    preloads = "".join(f'<link rel="modulepreload" href="{s.as_posix()}">' for s in scripts)
    worker = templates.pop("sw.js").replace("__VERSION__", version)
    for name, text in templates.items():
        text = text.replace("<!-- preloads -->", preloads)
        _write(site / name, text.replace('"static/', f'"static-{version}/'))
    static.rename(site / f"static-{version}")
    _write(site / "sw.js", worker.replace('"__FILES__"', json.dumps(_integrities(site), indent=1)))


def _styles() -> str:
    """One file, since each would hold up the first paint."""
    folder = ROOT / "static/css"
    first = [folder / name for name in _FIRST_STYLES]
    return _joined(first + sorted(set(folder.glob("*.css")) - set(first)))


def _joined(files: list[Path]) -> str:
    return "\n".join(file.read_text("utf-8") for file in files)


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
    write_archives(modules, pyodide / "python_stdlib.zip.zlib", static)


def _add_history(static: Path, history: History) -> list[str]:
    """The games that have any."""
    games = {game: lines for game, lines in write_history(history).items() if lines}
    for game, lines in games.items():
        _write(static / f"words/history/{game}.txt", lines)
    return list(games)


def _integrities(folder: Path) -> dict[str, str]:
    files = {f.relative_to(folder).as_posix(): f for f in folder.rglob("*") if f.is_file()}
    return {
        name: "sha256-" + base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()
        for name, file in sorted(files.items())
    }


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, "utf-8", newline="\n")
