"""The flag --screenshot, which stands for typing in what a picture shows."""

import argparse

from ..base.jobs import Job
from ..base.plain import Json, plain
from ..service.pictures.transcript import Transcript, transcribe_bee, transcribe_wordle
from . import common


class Typed(Transcript):
    """What the pictures stand for. Without the flag, it adds nothing."""

    def fields(self) -> Json:
        return {} if self.doubts is None else {"doubts": plain(self.doubts)}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    meaning = "read the game from a screenshot (repeatable; needs Pillow)"
    parser.add_argument("--screenshot", action="append", default=[], metavar="FILE", help=meaning)


def board(options: argparse.Namespace, boards: int = 1) -> Typed:
    if not options.screenshot:
        return Typed()
    answers, guesses = common.own_words(options)
    return _noted(transcribe_wordle(options.screenshot, answers, guesses, options.length, boards))


def bee(options: argparse.Namespace, letters: str) -> Typed:
    """`letters` are those that were typed, if any."""
    if not options.screenshot:
        return Typed(letters=letters)
    hints_only = bool(options.hints_only or options.clues or options.nudge)
    return _noted(transcribe_bee(options.screenshot, letters, hints_only))


def _noted(job: Job[Transcript]) -> Typed:
    transcript = common.with_progress(job)
    common.note(*transcript.notes)
    return Typed(*transcript)
