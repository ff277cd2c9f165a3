"""The verdicts file: the page's export format, of which only the memory is ever changed."""

import argparse
import json
from collections.abc import Sequence

from ..base.dates import days_after
from ..base.errors import InputError
from ..base.files import expanded, read_text
from ..base.plain import Json
from ..base.text import counted, parse_json
from ..bee.archive import Archive
from ..bee.found import possible_words
from ..bee.teach import read_answers
from ..saved import stored
from ..saved.past import History
from .common import warn


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--verdicts", metavar="FILE", help="your own verdicts: read, and kept up to date")
    for flag, meaning in {
        "--accept": "the game accepted these",
        "--reject": "the game rejected these",
        "--forget": "drop your verdict on these",
    }.items():
        add(flag, action="append", default=[], metavar="WORDS", help=meaning)
    add("--teach", metavar="FILE", help="the official answers of the day before --date")
    add("--teach-centre", default="", metavar="LETTER", help="its centre, if they leave a doubt")
    add("--force", action="store_true", help="teach even a paste that looks partial")


def has_changes(options: argparse.Namespace) -> bool:
    return bool(options.accept or options.reject or options.forget or options.teach)


def updated_memory(options: argparse.Namespace, history: History, date: str) -> Json:
    if has_changes(options) and not options.verdicts:
        raise InputError("Say where to keep your verdicts, with --verdicts FILE.")
    memory = (stored.DEFAULTS | _sections(options))["memory"]
    given = _verdicts(_words(options.accept), True, date)
    given += _verdicts(_words(options.reject), False, date)
    replaced = {*_words(options.forget), *(verdict["word"] for verdict in given)}
    kept = [verdict for verdict in memory["verdicts"] if verdict["word"] not in replaced]
    taught = [_taught(options, history, date)] if options.teach else []
    news = stored.DEFAULTS["memory"] | {"verdicts": given, "taught": taught}
    return stored.merged_memory(memory | {"verdicts": kept}, news)


def save(
    options: argparse.Namespace, memory: Json, found: Sequence[str] = (), date: str = ""
) -> None:
    if not (options.verdicts and (found or has_changes(options))):
        return
    news = stored.DEFAULTS["memory"] | {"verdicts": _verdicts(found, True, date)}
    memory = stored.merged_memory(memory, news)
    path = expanded(options.verdicts).resolve()
    export = stored.as_export(_sections(options) | {"memory": memory})
    draft = path.with_name(path.name + ".new")  # so that a failed write spoils nothing
    try:
        draft.write_text(json.dumps(export, indent=1) + "\n", "utf-8")
        draft.replace(path)
    except OSError as error:
        raise InputError(f"Cannot write {options.verdicts}: {error.strerror}.") from None
    puzzles = counted(len(memory["taught"]), "taught puzzle")
    warn(f"{options.verdicts} holds {counted(len(memory['verdicts']), 'verdict')} and {puzzles}")


def _sections(options: argparse.Namespace) -> Json:
    path = options.verdicts
    if not path or not expanded(path).exists():
        if path and not (has_changes(options) or options.found):
            raise InputError(f"Cannot read {path}: there is no such file.")
        return {}
    text = read_text(path)
    return stored.read_export(parse_json(text, path), path) if text.strip() else {}


def _taught(options: argparse.Namespace, history: History, date: str) -> Json:
    text, archive = read_text(options.teach), Archive(history.bee)
    puzzle, warning = read_answers(text, days_after(date, -1), archive, options.teach_centre)
    if warning and not options.force:
        raise InputError(f"{warning} Add --force to teach it anyway.")
    return puzzle._asdict()


def _words(texts: list[str]) -> list[str]:
    return possible_words(" ".join(texts))


def _verdicts(words: Sequence[str], accepted: bool, date: str) -> list[Json]:
    return [{"word": word, "accepted": accepted, "date": date} for word in words]
