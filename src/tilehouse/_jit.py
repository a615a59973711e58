"""The one way that Tilehouse compiles a function. Numba is loaded by the first call of a kernel."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, ParamSpec, TypeVar, cast

import numpy as np

P = ParamSpec("P")
R = TypeVar("R")

# Numba compiles a function again for each width of integer, and for each constant, passed to it.
wide = cast("Callable[[int], int]", np.int64)

# Counting references to arrays, which `_nrt` turns off, costs more than a small kernel's work.
_OPTIONS = {"nogil": True, "_nrt": False, "no_cfunc_wrapper": True, "error_model": "numpy"}


def kernel(function: Callable[P, R]) -> Callable[P, R]:
    """Compile on the first call, and keep the machine code on disk if there is a place for it.

    A kernel checks no bounds, and cannot allocate: its caller hands it every array. Kernels that
    call each other must share a file, since the cache misses an edit to any other.
    """
    return _StandIn(function, cache=True)


def part(function: Callable[P, R]) -> Callable[P, R]:
    """A piece of the kernels in its file. Python must not call it: it has no way in.

    Leaving that out saves seconds of compiling.
    """
    return _StandIn(function, forceinline=True, no_cpython_wrapper=True)


def direct(function: Callable[P, R]) -> Callable[P, R]:
    """A kernel without its stand-in, for a caller in another file to whom 0.2 µs matters."""
    return function.load() if isinstance(function, _StandIn) else function


class _StandIn:
    """Holds a function's place in its module until a kernel there is called."""

    def __init__(self, function: Callable[..., Any], **options: bool) -> None:
        self._function, self._options = function, options
        self._loaded: Callable[..., Any] | None = None

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return (self._loaded or self.load())(*args, **kwargs)

    def load(self) -> Callable[..., Any]:
        names = self._function.__globals__
        # All at once, since Numba looks there for the functions that this one calls.
        names.update({name: it._jitted for name, it in [*names.items()] if type(it) is _StandIn})
        self._loaded = self._jitted
        return self._loaded

    @cached_property
    def _jitted(self) -> Callable[..., Any]:
        from numba import njit

        try:
            jitted = njit(**_OPTIONS, **self._options)(self._function)
        except RuntimeError:  # no folder is writable
            jitted = njit(**_OPTIONS)(self._function)
        return cast("Callable[..., Any]", jitted)
