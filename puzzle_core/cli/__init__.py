"""The word-nudge command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from ..base.errors import InputError
from ..words.definitions import definition
from . import bee, wordle, wordle_review
from .common import PROGRAM, Parser, flush_notes, warn


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal may lack squares or other alphabets
    try:
        options = _parse(sys.argv[1:] if arguments is None else list(arguments))
        options.run(options)
        sys.stdout.flush()
        flush_notes()
    except InputError as error:
        flush_notes(show=False)
        warn(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has all it wants. Keep Python from complaining at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = Parser(prog=PROGRAM, description="Help with Wordle and Spelling Bee.")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, module in {"wordle": wordle, "wordle-review": wordle_review, "bee": bee}.items():
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    define = commands.add_parser("define", help="Shows a word's definition.")
    define.add_argument("word")
    define.set_defaults(run=_define)
    if arguments and arguments[0] in commands.choices:
        # So that rows may stand on either side of a flag.
        return commands.choices[arguments[0]].parse_intermixed_args(arguments[1:])
    return parser.parse_args(arguments)


def _define(options: argparse.Namespace) -> None:
    print(definition(options.word.strip().lower()) or "No definition is known.")
