"""Sets a page up as someone has it who has been there before."""

import json

from playwright.sync_api import Page

from puzzle_core.saved.shapes import FORMAT, VERSION


def choose_help(page: Page, mode: str) -> None:
    """For both games, before the site is opened. It then opens on a game, not on the front door."""
    keys = (f"{FORMAT}:{VERSION}:settings:{game}Help" for game in ("wordle", "bee"))
    stored = json.dumps(dict.fromkeys(keys, json.dumps(mode)))
    page.add_init_script(f"Object.assign(localStorage, {stored})")
