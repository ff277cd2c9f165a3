"""A game in a link's fragment: "#game=1." and then compressed JSON, which hides the words too."""

import base64
import json
import re
import zlib

from ..base.errors import MAX_LINK, MAX_PASTE, InputError, check_size
from ..base.plain import Json
from . import stored

PREFIX = "#game="
_GAMES = ("wordle", "bee")


def make_link(game: str, state: Json, own_length: int | None = None) -> str:
    """`own_length` is the word length, when the game was played on the person's own lists."""
    payload = json.dumps([game, state, own_length], separators=(",", ":")).encode()
    code = base64.urlsafe_b64encode(zlib.compress(payload, 9)).decode().rstrip("=")
    fragment = f"{PREFIX}{stored.VERSION}.{code}"
    check_size(len(fragment), MAX_LINK, "The link for this game")
    return fragment


def open_link(fragment: str) -> Json:
    check_size(len(fragment), MAX_LINK, "The link")
    damaged = InputError("This link is damaged or cut short. Ask for it again.")
    # Chats leave a full stop or a bracket on the end of a link.
    match = re.fullmatch(rf"{PREFIX}([0-9]{{1,4}})\.([\w-]+)[=.,;:!?)\]>\s]*", fragment, re.ASCII)
    if not match:
        raise damaged
    if int(match[1]) > stored.VERSION:
        raise InputError("This link is from a newer Word Nudge. Update, then open it again.")
    unpacker = zlib.decompressobj()
    try:
        payload = unpacker.decompress(base64.urlsafe_b64decode(match[2] + "=="), MAX_PASTE)
        game, state, own_length = json.loads(payload)
    except (ValueError, TypeError, RecursionError, zlib.error):
        raise damaged from None
    if not unpacker.eof or game not in _GAMES:
        raise damaged
    return {
        "game": game,
        "state": stored.read_section(game, state, "This link"),
        "ownLength": own_length if own_length in stored.SHAPES["lists"]["length"] else None,
    }
