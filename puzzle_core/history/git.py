"""Runs git so that it never asks for a password, and never outlasts its time."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..base.errors import InputError

_UNATTENDED = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ASKPASS": "",
    "SSH_ASKPASS_REQUIRE": "never",
    "GCM_INTERACTIVE": "never",
}
# Inside a git hook, these point at the wrong repository.
_HOOK_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")
_SETTINGS = (
    "credential.helper=",  # the archives are public
    "core.symlinks=false",  # a link in someone else's repository could point at any file here
    "http.lowSpeedLimit=1",
    "http.lowSpeedTime=20",
)


def git(folder: str, seconds: float, *arguments: str) -> None:
    with started(folder, seconds, *arguments) as finish:
        finish()


@contextmanager
def started(folder: str, seconds: float, *arguments: str) -> Iterator[Callable[[], None]]:
    """Gives a function that waits for the command, and raises if it failed."""
    environment = {key: value for key, value in os.environ.items() if key not in _HOOK_VARIABLES}
    settings = (part for setting in _SETTINGS for part in ("-c", setting))
    deadline = time.monotonic() + seconds
    # A file, because git's child processes could hold a pipe open.
    with tempfile.TemporaryFile() as errors:
        process = subprocess.Popen(
            ["git", "-C", folder, *settings, *arguments],
            env=environment | _UNATTENDED,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=errors,
            start_new_session=True,  # with no terminal, ssh cannot ask either
        )

        def finish() -> None:
            try:
                status = process.wait(deadline - time.monotonic())
            except subprocess.TimeoutExpired:
                raise InputError(f"it didn't answer in {seconds:g} seconds.") from None
            if status:
                errors.seek(0)
                cause = errors.read().decode(errors="replace").strip().partition("\n")[0]
                raise InputError(f"git failed ({cause}).")

        try:
            yield finish
        finally:
            _stop(process)


def _stop(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is None:
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)  # its child processes too
        process.wait()
