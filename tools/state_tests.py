"""python -m tools.state_tests [FILE ...]: the page's state, tested in Node with no browser.

The tests run on a copy of the scripts, which has the constants that a build writes.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from .environment import ROOT, node
from .site.constants import constants_script


def main(names: list[str]) -> int:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        for part in ("static/js", "tests/state", "tests/samples"):
            shutil.copytree(ROOT / part, copy / part)
        (copy / "package.json").write_text(json.dumps({"type": "module"}), "utf-8")
        (copy / "static/js/constants.js").write_text(constants_script([], {}, copy), "utf-8")
        tests = sorted(copy.glob("tests/state/*.test.mjs"))
        wanted = {Path(name).name for name in names}
        chosen = [str(test) for test in tests if not wanted or test.name in wanted]
        # Some tests ask Python the same question, and compare.
        environment = {**os.environ, "PYTHON": sys.executable, "PYTHONPATH": str(ROOT)}
        command = [node(), "--test", "--test-reporter=spec", *chosen]
        return subprocess.run(command, cwd=copy, env=environment, check=False).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
