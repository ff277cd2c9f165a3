"""The commands of build.py."""

import argparse
import sys
from pathlib import Path

from puzzle_core.base.errors import InputError
from puzzle_core.saved.history import describe_contents
from puzzle_core.saved.history_files import load_history

from .environment import ROOT, BuildError, node, run_module
from .site.assemble import build
from .site.server import SiteServer

# These run in a virtual environment: the dependency group, and the module.
_DELEGATED = {
    "test": ("test", "tools.check"),
    "smoke": ("test", "tools.smoke"),
    "bench": ("bench", "tools.bench"),
    "words": ("words", "tools.words"),
    "letters": ("pictures", "tools.letters"),
    "pictures": ("test", "tools.pictures"),
}
_USUAL_PORT = 8000


def main(arguments: list[str], usage: str) -> int:
    try:
        if arguments and arguments[0] in _DELEGATED:
            node()
            return run_module(*_DELEGATED[arguments[0]], arguments[1:])
        options = _parser(usage).parse_args(arguments)
        history = load_history(options.history)
        build(options.out, history)
        print(f"Built {options.out}. History: {describe_contents(history)}", flush=True)
        if options.command == "serve":
            _serve(options.out, options.port)
    except (BuildError, InputError, OSError) as error:
        print(f"build.py: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _parser(usage: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=usage, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("command", nargs="?", choices=["serve", *_DELEGATED])
    add("--history", action="append", default=[], metavar="PATH", help="bake in past puzzles")
    add("--out", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist")
    add("--port", type=int, help=f"default: {_USUAL_PORT}, or any free one")
    return parser


def _serve(site: Path, port: int | None) -> None:
    try:
        server = SiteServer(site, port=_USUAL_PORT if port is None else port)
    except OSError:
        if port is not None:
            raise
        server = SiteServer(site)
    print(f"Serving at {server.url} (Ctrl+C stops it)", flush=True)
    server.serve_forever()
