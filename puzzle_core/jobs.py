"""Long work is a generator: it yields between slices, so that the page can show or drop it."""

from collections.abc import Generator
from typing import Any, NamedTuple, TypeVar

Json = dict[str, Any]
Result = TypeVar("Result")


class Progress(NamedTuple):
    fraction: float
    so_far: Json | None = None


Job = Generator[Progress, None, Result]


def finish(job: Generator[Any, None, Result]) -> Result:
    while True:
        try:
            next(job)
        except StopIteration as finished:
            result: Result = finished.value
            return result


def reporting(steps: Generator[float, None, Result], start: float, end: float) -> Job[Result]:
    """Runs steps that yield their own progress as the part of a job from `start` to `end`."""
    while True:
        try:
            fraction = next(steps)
        except StopIteration as finished:
            result: Result = finished.value
            return result
        yield Progress(start + (end - start) * fraction)
