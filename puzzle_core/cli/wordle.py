"""Shows the words that fit and the best next guesses, or only a hint."""

import argparse
from dataclasses import replace

from ..base.errors import InputError
from ..base.files import read_text
from ..base.plain import Json
from ..base.text import percent
from ..service.public import wordle_result
from ..wordle.coach.advice import compare
from ..wordle.coach.board import describe_board
from ..wordle.coach.browse import RANDOM_COMMAND, matching, played_note
from ..wordle.coach.nudges import NUDGES, nudge
from ..wordle.facts import check_word
from ..wordle.lexicon import check_length
from ..wordle.notation import Paste, parse_paste, parse_rows, parse_word
from ..wordle.position import Position
from ..wordle.rules import ROWS, Row, Rules
from ..wordle.search.engine import Engine
from . import common

_WORDS_SHOWN = 40
_PROMPT_HELP = (
    f"Type a row like CRANE BYBBG, or: undo, new, {RANDOM_COMMAND}, /EXPRESSION, ?WORD, quit."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("rows", nargs="*", metavar="WORD:MARKS", help="b grey, y yellow, g green; or /#+, or 012")
    add("-i", "--interactive", action="store_true", help="prompt row by row")
    add("--paste", metavar="FILE", help="rows, or a shared result whose words are the arguments")
    add("--match", default="", metavar="REGEX", help=f"list only these words, or {RANDOM_COMMAND}")
    add("--all", action="store_true", help="list every word that fits")
    add("--opener", metavar="WORD", help="your own first guess")
    add("--compare", metavar="WORD", help="set your word beside the best guess")
    add("--hints-only", action="store_true", help="give no word away")
    add("--nudge", action="append", default=[], choices=NUDGES, help="one hint (repeatable)")
    add("--check", metavar="WORD", help="say only whether a word fits the clues")
    common.add_wordle_arguments(parser)


def run(options: argparse.Namespace) -> None:
    check_length(options.length)
    paste = _rows_given(options)
    lexicon = common.lexicon_from(options, paste.date)
    position = Position(
        lexicon, Rules(options.length, hard=options.hard or bool(paste.hard)), tuple(paste.rows)
    )
    _show(position, options)
    if options.interactive:
        common.flush_notes()
        _prompt(position, options)


def _rows_given(options: argparse.Namespace) -> Paste:
    length = options.length
    if not options.paste:
        return Paste(list(parse_rows(options.rows, length)))
    paste, arguments = parse_paste(read_text(options.paste), length), list(options.rows)
    waiting = sum(not row.word for row in paste.rows)
    if len(arguments) < waiting:
        raise InputError(f"The paste has colours but no words: give its {waiting} words as well.")
    texts = [f"{row.word or arguments.pop(0)} {row.marks}" for row in paste.rows]
    return paste._replace(rows=list(parse_rows(texts + arguments, length)))


def _show(position: Position, options: argparse.Namespace) -> None:
    result = _result(position, options)
    if options.json:
        common.print_json(result)
        return
    for row in result["rows"]:
        print(
            f"{row['word'].upper()}  {row['marks']}  {row['remaining']:>6,} left", *row["warnings"]
        )
    print(result["summary"])
    if result["problem"]:
        print(result["problem"])
    for repair in result["repairs"]:
        edits = " ".join(f"{edit['word']}:{edit['marks']}" for edit in (repair, *repair["also"]))
        print(f"  {edits}  {repair['message']}")
    for hint in (*result.get("nudges", {}).values(), *filter(None, [result.get("check")])):
        print(hint)
    if result.get("suggestions"):
        print("\nNext guess, and expected guesses with it:")
        for suggestion in result["suggestions"]:
            _print_suggestion(suggestion)
    if "comparison" in result:
        _print_suggestion(result["comparison"])
        print(result["comparison"]["message"])
    if "candidates" in result and not position.solved:
        _print_words(position, [entry["word"] for entry in result["candidates"]], options.all)


def _result(position: Position, options: argparse.Namespace) -> Json:
    opener, own, checked = (
        parse_word(word, options.length) if word is not None else ""
        for word in (options.opener, options.compare, options.check)
    )
    if options.hints_only:
        own, checked = "", checked or own  # a comparison would name the best guess
    if options.hints_only or options.nudge or checked:
        result = describe_board(position)
    else:
        result = wordle_result(position, options.match, opener)
    if checked:
        result["check"] = check_word(checked, position.rows)
    if options.nudge and position.playable:
        result["nudges"] = {
            k: common.with_progress(nudge(Engine(), position, k)) for k in options.nudge
        }
    if own and position.playable:
        result["comparison"] = common.with_progress(compare(Engine(), position, own))
    return result


def _print_suggestion(suggestion: Json) -> None:
    labels = f" [{', '.join(suggestion['labels'])}]" if suggestion["labels"] else ""
    figures = "; ".join(suggestion["figures"])
    print(
        f"  {suggestion['word'].upper()}  {suggestion['expected_guesses']:.2f}  {figures}{labels}"
    )


def _print_words(position: Position, words: list[str], everything: bool) -> None:
    if not words:
        return
    shown = words if everything else words[:_WORDS_SHOWN]
    print("\nWords, and the chance of each:")
    common.print_wrapped(
        f"{word} {percent(position.chance(word))} {played_note(position, word)}".strip()
        for word in shown
    )
    if len(shown) < len(words):
        print(f"  and {len(words) - len(shown):,} more (--all lists them)")


def _prompt(position: Position, options: argparse.Namespace) -> None:
    print(f"\n{_PROMPT_HELP}")
    earlier: list[tuple[Row, ...]] = []
    while not position.solved:
        try:
            line = input(f"\nRow {len(position.rows) + 1}> ").strip()
        except EOFError:
            return
        if line.lower() in ("quit", "exit", "q"):
            return
        try:
            rows = _obey(line, position, earlier)
        except InputError as error:
            common.warn(str(error))
            continue
        if rows != position.rows:
            position = replace(position, rows=rows)
            _show(position, options)


def _obey(line: str, position: Position, earlier: list[tuple[Row, ...]]) -> tuple[Row, ...]:
    """The rows after this line. `earlier` is the undo stack."""
    command, length = line.lower(), position.lexicon.length
    if command == "undo":
        return earlier.pop() if earlier else position.rows[:-1]
    if command == RANDOM_COMMAND or line.startswith("/"):
        words = matching(position, line.removeprefix("/"))
        _print_words(position, words, False) if words else print("No word matches.")
    elif line.startswith("?"):
        print(check_word(parse_word(line[1:], length), position.rows))
    elif command in ("", "help"):
        print(_PROMPT_HELP)
    else:
        rows = () if command == "new" else position.rows + parse_rows([line], length)
        if len(rows) > ROWS:
            raise InputError(f"A game has only {ROWS} rows. Type undo or new.")
        earlier.append(position.rows)
        return rows
    return position.rows
