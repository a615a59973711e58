"""Requests that wait for the bots' worker: advice, reviews, imported records and drills."""

from collections.abc import Callable
from typing import TypeVar

from anyio import to_thread

from tilehouse.errors import TilehouseError
from tilehouse.server.context import Site
from tilehouse.server.worker import WorkerUnavailableError

T = TypeVar("T")


async def thinking(site: Site, profile: str, work: Callable[[], T]) -> T:
    """Do the work on a thread, within the profile's share of the queue."""
    with site.limits.thinking.place_for(profile):
        try:
            return await to_thread.run_sync(work, limiter=site.waiting_for_bots)
        except WorkerUnavailableError:
            raise TilehouseError("bots_unavailable", "The coach did not answer.") from None
