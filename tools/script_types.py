"""python -m tools.script_types: tsc checks a copy of the page's scripts, with what a build adds."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from .environment import ROOT, node, node_modules
from .site.constants import constants_script
from .site.types import declarations

_SHARED = (
    "--allowJs --noEmit --strict --target es2024 --module esnext --lib esnext,dom --pretty false "
    "--jsx react-jsx --jsxImportSource preact --allowImportingTsExtensions"
)
# The views are strict. In state/ and solver/, a parameter with no JSDoc type is taken as it comes.
_CHECKS = {
    "views/**/*.ts*": "",
    "s[ot]*/*.js": "--checkJs --noImplicitAny false --useUnknownInCatchVariables false",
}


def main() -> int:
    tsc = (node(), str(node_modules("lint") / "typescript/bin/tsc"), *_SHARED.split())
    with tempfile.TemporaryDirectory() as folder:
        scripts = Path(shutil.copytree(ROOT / "static/js", Path(folder, "static/js")))
        shutil.copytree(node_modules("bundle") / "preact", Path(folder, "node_modules/preact"))
        (scripts / "constants.js").write_text(constants_script(["bee"], {}, scripts), "utf-8")
        (scripts / "types.d.ts").write_text(declarations(), "utf-8")
        failures = 0
        for pattern, options in _CHECKS.items():
            files = sorted(str(file.relative_to(folder)) for file in scripts.glob(pattern))
            command = [*tsc, *options.split(), *files]
            failures += subprocess.run(command, cwd=folder, check=False).returncode
        return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
