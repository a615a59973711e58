"""Cheap immutable values. A hand makes thousands, and a frozen dataclass is slow to fill.

So a value that changes every turn is a frozen `msgspec.Struct`, which `changed` copies.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, ParamSpec, TypeVar, cast

__all__ = ["changed", "interned"]

P = ParamSpec("P")
Value = TypeVar("Value")

if TYPE_CHECKING:
    from dataclasses import replace as changed  # so that the fields are checked
else:
    from msgspec.structs import replace as changed


def interned(make: Callable[P, Value]) -> Callable[P, Value]:
    """Make each value once, for an immutable kind of which few can exist."""
    # Typed, or the text "5p" would stand in for the tile that equals it.
    return cast("Callable[P, Value]", lru_cache(maxsize=2048, typed=True)(make))
