"""Lists a Spelling Bee's words, or only what is left to find."""

import argparse
from itertools import groupby

from ..base.errors import InputError
from ..base.files import read_text
from ..base.plain import Json
from ..base.text import counted, percent, quote
from ..bee.ladder import climb
from ..bee.puzzle import ORDERS
from ..saved.stored import remembered
from ..service.public import bee_puzzle, bee_result, puzzle_date
from . import common, verdicts

_HEADINGS = {"likely": "Likely", "possible": "Possible", "long shot": "Long shots"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("letters", nargs="*", metavar="LETTERS", help="CENTRE OUTER, or all seven, centre first")
    add("--found", metavar="FILE", help="the words found so far")
    add("--hints", metavar="FILE", help="the official Hints, which can supply the letters")
    add("--hints-only", action="store_true", help="show what is left, and no unfound word")
    add("--nudge", metavar="CELL", help="a hint for one word: P5, PA or pangram")
    add("--step", type=int, default=1, help="how far to go with --nudge (default: 1)")
    add("--sort", choices=ORDERS, default="letter")
    add("--why", action="store_true", help="give the reason for each word's chance")
    verdicts.add_arguments(parser)
    common.add_shared_arguments(parser)


def run(options: argparse.Namespace) -> None:
    date, history = puzzle_date(options.date), common.history_from(options)
    if len(options.letters) == 2 and len(options.letters[0].strip(" ,/")) != 1:
        raise InputError(f"The centre is one letter, not {quote(options.letters[0])}.")
    found, hints = (read_text(path) if path else "" for path in (options.found, options.hints))
    if options.hints and not hints.strip():
        raise InputError(f"{options.hints} is empty.")
    letters = " ".join(options.letters)
    memory = verdicts.updated_memory(options, history, date)
    history.extend(remembered(memory))
    if not letters and not hints and verdicts.has_changes(options):
        verdicts.save(options, memory)
        return
    puzzle, refused = bee_puzzle(letters, found, hints, history, date)
    hints_only = options.hints_only or options.nudge is not None
    result = bee_result(puzzle, refused, options.sort, hints_only)
    if options.nudge is not None:
        result["nudge"] = climb(puzzle, options.nudge, options.step)
    verdicts.save(options, memory, puzzle.found, date)
    if options.json:
        common.print_json(result)
    elif options.nudge is not None:
        print(*result["nudge"]["rungs"], result["nudge"].get("pattern", "").upper(), sep="\n")
    else:
        print(*(f"{note}\n" for note in result["notes"]), sep="", end="")
        if hints_only:
            _print_what_is_left(result["progress"])
        else:
            _print_words(result["words"], options.why)
        _print_totals(result["progress"])


def _print_words(words: list[Json], with_reasons: bool) -> None:
    for tier, group in groupby(words, key=lambda entry: entry["tier"]):
        entries = list(group)
        print(f"{_HEADINGS[tier]} ({len(entries)}), with points; * is a pangram, + is found:")
        if with_reasons:
            for entry in entries:
                print(f"  {_label(entry):<20} {percent(entry['chance']):>5}  {entry['reason']}")
        else:
            common.print_wrapped(map(_label, entries))
        print()


def _label(entry: Json) -> str:
    return f"{entry['word']}{'*' * entry['pangram']}{'+' * entry['found']} {entry['points']}"


def _print_what_is_left(progress: Json) -> None:
    left, grid = progress["left"], progress["grid"]
    pangrams = f"{counted(left['pangrams'], 'pangram')} ({left['perfect']} perfect)"
    print(f"Left: {counted(left['words'], 'word')}, {pangrams}. {progress['bingo']}")
    print("  " + "".join(f"{length:>4}" for length in grid["lengths"]))
    for letter, cells in grid["rows"].items():
        print(f"{letter.upper()}:" + "".join(f"{'-' if n is None else n:>4}" for n in cells))
    common.print_wrapped(f"{pair.upper()}-{n}" for pair, n in progress["pairs"].items() if n)
    print()


def _print_totals(progress: Json) -> None:
    totals, found = progress["totals"], progress["found"]
    figures = ", ".join(counted(totals[f"{n}s"], n) for n in ("word", "point", "pangram"))
    print(f"{'Official totals' if progress['exact'] else 'Estimated totals'}: {figures}.")
    common.print_wrapped(f"{name} {points}" for name, points in progress["ranks"].items())
    if found["words"]:
        print(
            f"{progress['rank']}, with {counted(found['points'], 'point')}. {progress['outlook']}"
        )
