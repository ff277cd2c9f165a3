"""Timing and printing that the benchmarks share."""

import statistics
import time
from collections.abc import Callable, Sequence


def line(name: str, figure: str) -> None:
    print(f"{name:<58} {figure}", flush=True)


def seconds(work: Callable[[], object], repeats: int = 3) -> float:
    """The median of a few runs."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def spread(times: Sequence[float]) -> str:
    high = statistics.quantiles(times, n=20, method="inclusive")[-1]
    return f"median {statistics.median(times):.2f} s, 95th {high:.2f} s, worst {max(times):.2f} s"
