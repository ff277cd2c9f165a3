"""python build.py typeface: cuts Libre Franklin down to the characters that the page uses."""

import shutil

from fontTools import subset

from .environment import ROOT
from .fonts import package

_WEIGHTS = (500, 800)
# Latin-1 covers people's own word lists too. Anything else falls back on the system's font.
_CHARACTERS = "20-7e,a0-ff,131,2013,2014,2018,2019,201c,201d,2026,2039,203a"


def main() -> None:
    source, target = package("libre-franklin"), ROOT / "static/fonts"
    for weight in _WEIGHTS:
        subset.main(
            [
                str(source / f"files/libre-franklin-latin-{weight}-normal.woff2"),
                f"--unicodes={_CHARACTERS}",
                "--layout-features=kern,tnum",
                "--no-hinting",
                "--flavor=woff2",
                f"--output-file={target / f'libre-franklin-{weight}.woff2'}",
            ]
        )
    shutil.copyfile(source / "LICENSE", target / "LICENSE.txt")


if __name__ == "__main__":
    main()
