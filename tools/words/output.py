"""Where the generated word files go."""

from collections.abc import Iterable

from tools.environment import ROOT

WORDS = ROOT / "static/words"


def write_lines(name: str, lines: Iterable[str]) -> None:
    path = WORDS / name
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")
