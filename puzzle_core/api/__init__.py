"""The page's way in: one JSON request, one JSON reply. Private to the page.

A request is {"verb": "wordle.board", "args": {...}, "context": {...}}; the verb names a module of
this package and a function in its VERBS. A reply holds one of:

    result     the verb is done
    progress   with `soFar`; send {"verb": ..., "resume": true} for the next slice
    error      bad input, in words for the person
    need       the name of a word file; send it under "files" and ask again
"""

import json
from collections.abc import Generator
from importlib import import_module

from ..base.errors import InputError
from ..base.jobs import Job
from ..base.plain import Json
from ..words import data
from .context import Context

_MODULES = ("wordle", "bee", "transfer")


class Api:
    def __init__(self) -> None:
        self._context = Context()
        self._jobs: dict[str, Job[object]] = {}  # one a verb: a new request drops the old job

    def handle(self, request: str) -> str:
        try:
            reply = self._answer(json.loads(request))
        except InputError as error:
            reply = {"error": str(error)}
        except data.NotLoadedError as missing:
            reply = {"need": missing.name}
        return json.dumps(reply)

    def _answer(self, request: Json) -> Json:
        for name, text in request.get("files", {}).items():
            data.provide(name, text)
        self._context.update(request.get("context", {}))
        verb = request["verb"]
        job = self._jobs.pop(verb, None)
        if not (job and request.get("resume")):
            module, _, name = verb.partition(".")
            verbs = import_module(f".{module}", __name__).VERBS if module in _MODULES else {}
            result = verbs[name](self._context, **request.get("args", {}))
            if not isinstance(result, Generator):
                return {"result": result}
            job = result
        try:
            progress = next(job)
        except StopIteration as finished:
            return {"result": finished.value}
        self._jobs[verb] = job
        return {"progress": progress.fraction, "soFar": progress.so_far}
