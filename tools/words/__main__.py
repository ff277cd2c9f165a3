"""python build.py words [--fit ARCHIVE ...]"""

import argparse

from puzzle_core.saved.history_files import load_history

from . import bee_words, credits, fit, glosses, openers, sources, wordle_words


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py words", description="Regenerate static/words.")
    parser.add_argument(
        "--fit",
        action="append",
        default=[],
        metavar="PATH",
        help="first refit the models on this archive of past puzzles (repeatable)",
    )
    history = load_history(parser.parse_args().fit)
    packages = sources.load()
    fit.fit(history.wordle, history.bee, packages)
    chances = bee_words.chances(packages)
    bee_words.write(chances)
    wordle_words.write(packages)
    glosses.write({*chances, *packages.wordle_guesses}, packages.wordnet)
    credits.write(packages)
    print("Searching for the best openers...", flush=True)
    openers.write()


if __name__ == "__main__":
    main()
