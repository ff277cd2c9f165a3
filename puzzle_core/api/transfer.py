"""Verbs for files and links. A file arrives as {"name": ..., "content": base64}."""

import base64

from ..base.jobs import Job
from ..base.plain import Json
from ..service import imports, own_lists, sharing
from ..service.workspace import Workspace
from ..wordle.notation import parse_word
from .arguments import bee_game, wordle_game


def preview(space: Workspace, files: list[Json]) -> Job[imports.Preview]:
    return imports.preview_import(space, [_upload(file) for file in files])


def word_lists(space: Workspace, files: dict[str, Json], length: int | None) -> own_lists.Loaded:
    return own_lists.load_lists({kind: _upload(file) for kind, file in files.items()}, length)


def contents(space: Workspace) -> dict[str, str]:
    """What each import and each word list holds, by its id."""
    sources = {key: imports.describe_source(s) for key, s in space.saved.sources.items()}
    return sources | {key: own_lists.describe_lists(w) for key, w in space.saved.lists.items()}


def make_link(space: Workspace, kind: str, game: Json) -> sharing.Outgoing:
    game_id, record = wordle_game(game) if kind == "wordle" else bee_game(game)
    return sharing.share(space, kind, game_id, record)


def open_link(space: Workspace, fragment: str) -> sharing.Incoming:
    return sharing.receive(space, fragment)


def opener(space: Workspace, text: str, length: int) -> str:
    return parse_word(text, length)


def _upload(file: Json) -> imports.Upload:
    return imports.Upload(file["name"], base64.b64decode(file["content"]))


VERBS = {
    verb.__name__: verb for verb in (preview, word_lists, contents, opener, make_link, open_link)
}
