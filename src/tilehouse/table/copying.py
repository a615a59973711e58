"""Cheap immutable values. A hand makes thousands, and a frozen class is slow to fill."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, ParamSpec, TypeVar, cast

__all__ = ["changed", "interned"]

P = ParamSpec("P")
Value = TypeVar("Value")

if TYPE_CHECKING:
    from dataclasses import replace as changed  # so that the fields are checked
else:
    _blank, _set = object.__new__, object.__setattr__

    def changed(value, /, **fields):
        """`dataclasses.replace`, for a class with no slots and nothing to do in `__init__`."""
        copy = _blank(type(value))
        _set(copy, "__dict__", value.__dict__ | fields)
        return copy


def interned(make: Callable[P, Value]) -> Callable[P, Value]:
    """Make each value once, for an immutable kind of which few can exist."""
    # Typed, or the text "5p" would stand in for the tile that equals it.
    return cast("Callable[P, Value]", lru_cache(maxsize=2048, typed=True)(make))
