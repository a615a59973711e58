"""The one way that Tilehouse compiles a function. Importing this loads Numba, so do it late."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast

import numpy as np
from numba import njit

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
    try:
        compiled = njit(cache=True, **_OPTIONS)(function)
    except RuntimeError:  # no folder is writable
        compiled = njit(**_OPTIONS)(function)
    return cast("Callable[P, R]", compiled)


def part(function: Callable[P, R]) -> Callable[P, R]:
    """A piece of the kernels in its file. Python must not call it: it has no way in.

    Leaving that out saves seconds of compiling.
    """
    compiled = njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)(function)
    return cast("Callable[P, R]", compiled)
