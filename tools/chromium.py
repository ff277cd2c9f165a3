"""Finds or installs a Chromium, and starts it so that it can reach only this machine."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright

from .environment import BuildError

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_FLAGS = (
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",  # so that every machine draws as a test machine with no screen does
    "--disable-quic",
)


def find(playwright: Playwright) -> str:
    if path := os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None):
        return path
    if not Path(playwright.chromium.executable_path).exists():
        command = [sys.executable, "-m", "playwright", "install", "chromium"]
        if subprocess.run(command, check=False).returncode:
            raise BuildError(
                "Chromium is not on PATH, and Playwright could not download one. "
                "Install Chromium, or set CHROMIUM to its path."
            )
    return playwright.chromium.executable_path


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=find(playwright), args=list(_FLAGS))
