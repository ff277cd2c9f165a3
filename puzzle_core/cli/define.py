"""Shows what a word means."""

import argparse

from ..base.plain import plain
from ..service.definitions import define
from .common import print_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("word")
    parser.add_argument("--json", action="store_true", help="print JSON, with a clue")


def run(options: argparse.Namespace) -> None:
    result = define(options.word)
    if options.json:
        print_json(plain(result))
    else:
        print("\n".join(result.senses) or "No definition found.")
