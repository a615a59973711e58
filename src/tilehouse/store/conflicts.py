"""Writing when someone else may write first. The database's keys are the only lock."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import sqlalchemy as sa

from tilehouse.errors import TilehouseError

T = TypeVar("T")

_TRIES = 20


class ConflictError(Exception):
    """Someone else wrote first, and nothing was saved. Load again and decide again."""


@contextmanager
def writing(engine: sa.Engine) -> Iterator[sa.Connection]:
    try:
        with engine.begin() as connection:
            yield connection
    except sa.exc.IntegrityError as error:
        raise ConflictError from error


def until_saved(attempt: Callable[[], T]) -> T:
    """Repeat an attempt, which loads, decides and writes, until it meets no conflict."""
    for _ in range(_TRIES):
        try:
            return attempt()
        except ConflictError:
            continue
    raise TilehouseError("busy", "Too many changes are reaching this game at once. Try again.")
