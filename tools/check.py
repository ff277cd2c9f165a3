"""python build.py test: the linters, the type checker and every test."""

import subprocess
import sys

from .environment import ROOT, BuildError, node, node_modules

_SCRIPTS = (
    "static/js",
    "static/css",
    *(f"static/{file.name}" for file in ROOT.glob("static/*.js")),
    "tools/site",
    "tests/state",
    "tests/browser",
)

# An idle worker takes over another's tests: those in a browser are slow, and stand together.
_IN_PARALLEL = ("--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")


def main(pytest_arguments: list[str]) -> int:
    python = (sys.executable, "-m")
    biome = (node(), str(node_modules("lint") / "@biomejs/biome/bin/biome"))
    # The second rule would make a fieldset of every row of tiles.
    skipped = ("--skip=style/noDescendingSpecificity", "--skip=a11y/useSemanticElements")
    style = ("--indent-style=space", "--line-width=100", *skipped)
    for name in ("site", "bundle", "fonts"):
        node_modules(name)  # now, so that parallel tests do not race to install them
    checks = {
        "ruff": (*python, "ruff", "check"),
        "ruff format": (*python, "ruff", "format", "--check"),
        "mypy": (*python, "mypy"),
        "biome": (*biome, "check", "--error-on-warnings", *style, *_SCRIPTS),
        "tsc": (*python, "tools.script_types"),
        "node --test": (*python, "tools.state_tests"),
        "pytest": (*python, "pytest", *_IN_PARALLEL, *pytest_arguments),
    }
    failed = []
    for name, command in checks.items():
        print(f"== {name}", flush=True)
        if subprocess.run(command, cwd=ROOT, check=False).returncode:
            failed.append(name)
    if failed:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except BuildError as error:
        sys.exit(f"build.py: {error}")
