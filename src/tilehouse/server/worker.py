"""The process that thinks. In a thread, thinking would starve the database's commits."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any, ParamSpec, TypeVar

from tilehouse.errors import TilehouseError

P = ParamSpec("P")
T = TypeVar("T")

_log = logging.getLogger(__name__)


class WorkerUnavailableError(TilehouseError):
    """The worker gave no answer: it is stopping, it keeps dying, or it took too long."""

    def __init__(self) -> None:
        super().__init__("busy", "Tilehouse is too busy for this. Try again.")


class _Spawner(SpawnContext):
    """Remembers the process that it makes for a pool, which has no way to end one before 3.14."""

    process: SpawnProcess | None = None

    def Process(self, **how: Any) -> SpawnProcess:  # type: ignore[override]  # noqa: N802
        self.process = SpawnProcess(**how)
        return self.process


class Worker:
    """One spawned process, started again if it dies."""

    def __init__(self, warm_up: Callable[[], None] | None = None, timeout: float = 90) -> None:
        self._warm_up = warm_up
        self._timeout = timeout
        self._lock = threading.Lock()
        self._pool: ProcessPoolExecutor | None = None
        self._spawner = _Spawner()
        self._stopped = False

    def start(self) -> None:
        self._running_pool()

    def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a job in the worker, and wait for its result."""
        for _ in range(2):
            pool = self._running_pool()
            try:
                answer = pool.submit(job, *args, **kwargs)
            except RuntimeError:  # broken already, or shut down by a thread that saw it break
                self._discard(pool)
                continue
            try:
                return answer.result(self._timeout)
            except (BrokenProcessPool, CancelledError):
                self._discard(pool)
            except TimeoutError:
                answer.cancel()
                break
        raise WorkerUnavailableError

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            pool = self._pool
        if pool is not None:
            self._discard(pool)

    def _running_pool(self) -> ProcessPoolExecutor:
        with self._lock:
            if self._stopped:
                raise WorkerUnavailableError
            if self._pool is None:
                self._pool = ProcessPoolExecutor(1, self._spawner, initializer=_settle_in)
                if self._warm_up:
                    self._pool.submit(self._warm_up)
            return self._pool

    def _discard(self, pool: ProcessPoolExecutor) -> None:
        with self._lock:
            if self._pool is not pool:
                return
            self._pool, process = None, self._spawner.process
            if not self._stopped:
                _log.warning("The worker process died, and will be started again.")
        if process and process.pid:  # waiting for a compile to finish would hang Ctrl+C
            process.kill()
        pool.shutdown(cancel_futures=True)


def stand_back() -> None:
    """A warm-up for a worker that every other process should come before."""
    if hasattr(os, "nice"):
        os.nice(5)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which stops us
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
