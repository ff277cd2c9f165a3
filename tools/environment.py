"""Installs the pinned Python and npm packages that a task needs, once, under .cache/."""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / ".cache"
OLDEST_NODE = 20


class BuildError(Exception):
    """A task cannot go on; the message says what to do."""


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    if subprocess.run(command, cwd=cwd, check=False).returncode:
        raise BuildError(f"this command failed: {' '.join(map(str, command))}")


def node() -> str:
    advice = f"Node {OLDEST_NODE} or newer is needed (https://nodejs.org)"
    path = shutil.which("node")
    if not path:
        raise BuildError(f"{advice}, and `node` is not on PATH.")
    version = subprocess.run([path, "--version"], capture_output=True, text=True).stdout.strip()
    major = version.lstrip("v").partition(".")[0]
    if not major.isdigit() or int(major) < OLDEST_NODE:
        raise BuildError(f"{advice}; this one is {version or 'broken'}.")
    return path


def node_modules(name: str) -> Path:
    """The installed packages of tools/npm/NAME."""
    node()
    source, target = ROOT / "tools/npm" / name, CACHE / "npm" / name
    pins = (source / "package-lock.json").read_text("utf-8")
    if not _is_current(target, pins):
        npm = shutil.which("npm")
        if not npm:
            raise BuildError("npm is needed, and is not on PATH. It comes with Node.")
        shutil.copytree(source, target, dirs_exist_ok=True)
        run(npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=target)
        _mark_current(target, pins)
    return target / "node_modules"


def python_for(group: str) -> Path:
    """The interpreter of a virtual environment that holds a dependency group of pyproject.toml."""
    target = CACHE / "venv" / group
    python = target / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    requirements = _requirements(group)
    pins = "\n".join([sys.version, *requirements])
    if not (python.exists() and _is_current(target, pins)):
        print(f"Installing the {group} packages...", flush=True)
        run(sys.executable, "-m", "venv", "--clear", target)
        run(python, "-m", "pip", "install", "--quiet", *requirements)
        _mark_current(target, pins)
    return python


def run_module(group: str, module: str, arguments: Sequence[str]) -> int:
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    command = [str(python_for(group)), "-m", module, *arguments]
    return subprocess.run(command, env=environment, check=False).returncode


def _requirements(group: str) -> list[str]:
    groups = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]
    found: list[str] = []
    for item in groups[group]:
        found += [item] if isinstance(item, str) else _requirements(item["include-group"])
    return found


def _is_current(folder: Path, pins: str) -> bool:
    stamp = folder / "installed.txt"
    return stamp.exists() and stamp.read_text("utf-8") == pins


def _mark_current(folder: Path, pins: str) -> None:
    (folder / "installed.txt").write_text(pins, "utf-8")
