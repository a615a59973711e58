"""Work on layouts that a player chose, whose cost is not known beforehand."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from anyio import CapacityLimiter, to_thread

from tilehouse.errors import TilehouseError
from tilehouse.server.worker import Worker, WorkerUnavailableError

P = ParamSpec("P")
T = TypeVar("T")

_WAITING = 16


class Workshop:
    """Its worker starts with the first job, and holds up neither a hint nor a bot."""

    def __init__(self) -> None:
        self.worker = Worker(warm_up=_nothing_to_warm)
        self._threads = CapacityLimiter(_WAITING)

    def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return self.worker.run(job, *args, **kwargs)
        except WorkerUnavailableError:
            raise TilehouseError("busy", "Tilehouse is too busy for this. Try again.") from None

    async def aside(self, work: Callable[[], T]) -> T:
        """Do work that calls `run`, on a thread that no move is waiting for."""
        return await to_thread.run_sync(work, limiter=self._threads)


def _nothing_to_warm() -> None:
    pass
