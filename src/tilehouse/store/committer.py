"""Committing many writers' changes together, so that they share one wait for the disk."""

import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sa

from tilehouse.store.conflicts import ConflictError, writing

T = TypeVar("T")

# A commit costs more than the changes in it, so a busy server makes them no oftener than this.
_BUSY_GAP_SECONDS = 0.01


class _Job(NamedTuple):
    key: str
    write: Callable[[sa.Connection], Any]
    outcome: Future[Any]


class Committer:
    """A group is whatever came since the last commit. A change that comes alone never waits."""

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._waiting: deque[_Job] = deque()
        self._thread = ThreadPoolExecutor(1, "committer")
        self._called = False  # the thread has yet to take what is waiting

    def submit(self, key: str, write: Callable[[sa.Connection], T]) -> Future[T]:
        """`write` may be run twice, and may raise `ConflictError` only before it writes anything.

        `key` names the row that it locks first.
        """
        job = _Job(key, write, Future())
        job.outcome.set_running_or_notify_cancel()
        self._waiting.append(job)
        if not self._called:
            self._called = True
            self._thread.submit(self._commit_waiting)
        return job.outcome

    def _commit_waiting(self) -> None:
        self._called, began = False, time.monotonic()
        if jobs := [self._waiting.popleft() for _ in range(len(self._waiting))]:
            # In one order, so that two processes' groups cannot deadlock.
            self._commit(sorted(jobs, key=lambda job: job.key))
        if len(jobs) > 1:
            time.sleep(max(0, began + _BUSY_GAP_SECONDS - time.monotonic()))

    def _commit(self, jobs: list[_Job]) -> None:
        try:
            with writing(self._engine) as connection:
                results = [_attempt(job, connection) for job in jobs]
        except Exception as error:
            databases_fault = isinstance(error, sa.exc.OperationalError | sa.exc.TimeoutError)
            if len(jobs) > 1 and not databases_fault:
                for job in jobs:  # so that only the one at fault fails
                    self._commit([job])
                return
            results = [error] * len(jobs)
        for job, result in zip(jobs, results, strict=True):
            if isinstance(result, Exception):
                job.outcome.set_exception(result)
            else:
                job.outcome.set_result(result)


def _attempt(job: _Job, connection: sa.Connection) -> object:
    try:
        return job.write(connection)
    except ConflictError as conflict:
        return conflict
