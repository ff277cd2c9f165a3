"""Scores a played game for skill and luck."""

import argparse
import math

from ..base.plain import Json
from ..base.text import listed
from ..wordle.coach.review import review
from ..wordle.notation import parse_word
from ..wordle.rules import Rules
from ..wordle.search.engine import Engine
from . import common


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("answer", metavar="ANSWER")
    parser.add_argument("played", nargs="+", metavar="GUESS")
    common.add_wordle_arguments(parser)


def run(options: argparse.Namespace) -> None:
    lexicon = common.lexicon_from(options)
    answer, *played = (parse_word(w, options.length) for w in (options.answer, *options.played))
    result = common.with_progress(
        review(Engine(), lexicon, answer, played, Rules(options.length, hard=options.hard))
    )
    if options.json:
        common.print_json(result)
        return
    for row in result["rows"]:
        words = f"words left {row['before']:,} to {row['after']:,}"
        scores = f"skill {row['skill']}, luck {row['luck']}"
        print(f"{row['word'].upper()}  {row['marks']}  {words}; {scores}")
        ignored = [f"It ignored that {listed(row['ignored'])}."] if row["ignored"] else []
        for line in (row["why"], *ignored, *row["warnings"]):
            print(f"  {line}")
    _print_chart("Your game", result["rows"])
    _print_chart("Word Nudge's game", result["engine"])
    print(f"\n{result['summary']}")


def _print_chart(title: str, rows: list[Json]) -> None:
    print(f"\n{title}, with the words left:")
    for row in rows:
        bar = "#" * (1 + round(2 * math.log2(row["after"])))
        print(f"  {row['word'].upper()}  {row['marks']}  {bar} {row['after']:,}")
