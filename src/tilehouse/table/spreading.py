"""Playing deals on several cores. The results, and their order, are those of one."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

T = TypeVar("T")

_job: list[Callable[[int], Any]] = []


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def spread(play: Callable[[int], T], numbers: Iterable[int], processes: int) -> Iterator[T]:
    if processes == 1:
        yield from map(play, numbers)
        return
    # Each process has a core to itself, so NumPy's own threads would only get in the way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with multiprocessing.get_context("spawn").Pool(processes, _take, [play]) as pool:
        yield from pool.imap(_play, numbers)


def _take(play: Callable[[int], Any]) -> None:
    """Sent once, so that a card is read and compiled once."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _job.append(play)


def _play(number: int) -> Any:
    return _job[0](number)
