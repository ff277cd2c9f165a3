"""Verbs for files and links. A file arrives as {"name": ..., "content": base64}."""

import base64

from ..base.errors import InputError
from ..base.plain import Json
from ..base.text import counted, decode, looks_like_json, parse_json, quote
from ..saved import links, stored
from ..saved.history import describe_contents, read_history, write_history
from ..saved.past import History
from ..wordle.lexicon import check_length, lexicon_for
from ..wordle.rules import DEFAULT_LENGTH
from ..words.lists import evident_length, read_words
from .context import Context


def import_files(context: Context, files: list[Json]) -> Json:
    """The sections to store. Every file is read before anything is changed."""
    sections: Json = {}
    found, memory, exports = History(), context.sections["memory"], 0
    for file in files:
        name, text = quote(file["name"]), _text(file)
        document = parse_json(text, name) if looks_like_json(text) else None
        if stored.is_export(document):
            exported = stored.read_export(document, name)
            if "lists" in exported:
                lexicon_for(*(exported["lists"][key] for key in ("answers", "guesses", "length")))
            for lines in exported.pop("history", stored.DEFAULTS["history"]).values():
                found.extend(read_history(lines, file["name"]))
            memory = stored.merged_memory(memory, exported.pop("memory", memory))
            sections |= _worth_taking(exported, context.sections["lists"])
            exports += 1
        else:
            found.extend(read_history(text, file["name"]))
    if not (found or exports):
        raise InputError("No past Wordle answers or Spelling Bee puzzles were found in that.")
    parts = ["your games, settings and verdicts"] * bool(exports)
    message = f"Imported {' and '.join(parts + [describe_contents(found)] * bool(found))}."
    everything = read_history("".join(context.sections["history"].values()))
    everything.extend(found)
    sections |= {"memory": memory, "history": write_history(everything)}
    return {"sections": sections, "message": message}


def word_lists(context: Context, files: dict[str, Json], length: int | None) -> Json:
    """`files` has "answers", "guesses" or both."""
    texts = {kind: _text(file) for kind, file in files.items()}
    length = length or evident_length("\n".join(texts.values())) or DEFAULT_LENGTH
    check_length(length)
    lists, notes = stored.DEFAULTS["lists"] | {"length": length}, []
    for kind, text in texts.items():
        lists[kind], skipped = read_words(text, length, quote(files[kind]["name"]))
        aside = f" (skipped {counted(skipped, 'entry', 'entries')})" if skipped else ""
        notes.append(f"{len(lists[kind]):,} {kind} of {length} letters{aside}")
    return {"lists": lists, "message": f"Loaded {' and '.join(notes)}."}


def make_link(context: Context, game: str, state: Json) -> str:
    lists = context.sections["lists"]
    own = game == "wordle" and lists != stored.DEFAULTS["lists"]
    return links.make_link(game, state, lists["length"] if own else None)


def open_link(context: Context, fragment: str) -> Json:
    link, lists = links.open_link(fragment), context.sections["lists"]
    if link["ownLength"] and link["ownLength"] != lists["length"]:
        raise InputError(
            f"This game has words of {link['ownLength']} letters. "
            "Load its word lists in Settings, then open the link again."
        )
    return link


def _worth_taking(exported: Json, own_lists: Json) -> Json:
    """An empty game never replaces one here. Default lists do only if the board needs them."""
    parts = stored.DEFAULTS | exported
    board_needs_lists = parts["wordle"]["rows"] and parts["lists"]["length"] != own_lists["length"]
    wanted = {
        "settings": "settings" in exported,
        "wordle": parts["wordle"]["rows"],
        "bee": parts["bee"]["letters"],
        "lists": parts["lists"] != stored.DEFAULTS["lists"] or board_needs_lists,
    }
    return {name: parts[name] for name, taken in wanted.items() if taken}


def _text(file: Json) -> str:
    return decode(base64.b64decode(file["content"]), quote(file["name"]))


VERBS = {verb.__name__: verb for verb in (import_files, word_lists, make_link, open_link)}
