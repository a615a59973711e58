"""The one way that Tilehouse compiles a function. Numba is loaded by the first call of a kernel."""

import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any, ParamSpec, TypeVar, cast

import numpy as np

P = ParamSpec("P")
R = TypeVar("R")
_Key = tuple[object, ...]  # a signature, the processor, and hashes that `_stamp` outdoes

_PACKAGE = Path(__file__).parent

# Numba compiles a function again for each width of integer, and for each constant, passed to it.
wide = cast("Callable[[int], int]", np.int64)

# Counting references to arrays, which `_nrt` turns off, costs more than a small kernel's work.
_OPTIONS = {"nogil": True, "_nrt": False, "no_cfunc_wrapper": True, "error_model": "numpy"}


def kernel(function: Callable[P, R]) -> Callable[P, R]:
    """Compile on the first call, and keep the machine code on disk if there is a place for it.

    A kernel checks no bounds, and cannot allocate: its caller hands it every array.
    """
    return _StandIn(function, cache=True)


def part(function: Callable[P, R]) -> Callable[P, R]:
    """A piece of kernels. Python must not call it: it has no way in.

    Leaving that out saves seconds of compiling.
    """
    return _StandIn(function, forceinline=True, no_cpython_wrapper=True)


def routine(function: Callable[P, R]) -> Callable[P, R]:
    """A part that is too large to be copied into each of its callers."""
    return _StandIn(function, no_cpython_wrapper=True)


def direct(function: Callable[P, R]) -> Callable[P, R]:
    """A kernel without its stand-in, for a caller in another file to whom 0.2 µs matters."""
    return function.load() if isinstance(function, _StandIn) else function


class _StandIn:
    """Holds a function's place in its module until a kernel there is called."""

    def __init__(self, function: Callable[..., Any], **options: bool) -> None:
        self._function, self._options = function, options
        self._loaded: Callable[..., Any] | None = None
        above = Path(function.__code__.co_filename).parents
        # Now, since the files may be updated under a running program.
        self._stamp = _stamp(next((it for it in above if it.parent == _PACKAGE), above[0]))

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return (self._loaded or self.load())(*args, **kwargs)

    def load(self) -> Callable[..., Any]:
        names = self._function.__globals__
        # All at once, since Numba looks there for the functions that this one calls.
        found = {name: it for name, it in [*names.items()] if type(it) is _StandIn}
        for other in found.values():
            if other._function.__globals__ is not names:
                other.load()
        names.update({name: it._jitted for name, it in found.items()})
        self._loaded = self._jitted
        return self._loaded

    @cached_property
    def _jitted(self) -> Callable[..., Any]:
        from numba import njit

        try:
            jitted = njit(**_OPTIONS, **self._options)(self._function)
        except RuntimeError:  # no folder is writable
            jitted = njit(**_OPTIONS)(self._function)
        if kept := getattr(jitted, "_cache", None):
            kept._cache_file = _Shelf(self._function, kept.cache_path, self._stamp)
        return cast("Callable[..., Any]", jitted)


class _Shelf:
    """Takes the place of Numba's index and data files, which it trusts even when they are damaged.

    Each file starts with a digest of its contents and of the sources, or it is compiled afresh.
    """

    def __init__(self, function: Callable[..., Any], folder: str | None, stamp: bytes) -> None:
        from numba import __version__

        self._folder, self._stamp = Path(folder or ""), stamp + __version__.encode()
        self._name = f"{function.__module__}.{function.__name__}.{sys.implementation.cache_tag}"

    def load(self, key: _Key) -> Any:
        with suppress(OSError):
            kept = self._path(key).read_bytes()
            if kept[:32] == self._digest(kept[32:]):
                return pickle.loads(kept[32:])
        return None

    def save(self, key: _Key, compiled: Any) -> None:
        from numba.core.serialize import dumps

        data = dumps(compiled)
        with suppress(OSError):  # a full disk only costs compiling again
            self._path(key).write_bytes(self._digest(data) + data)

    def _path(self, key: _Key) -> Path:
        return self._folder / f"{self._name}.{sha256(repr(key[:2]).encode()).hexdigest()[:16]}.nbc"

    def _digest(self, data: bytes) -> bytes:
        return sha256(self._stamp + data).digest()


@cache
def _stamp(game: Path) -> bytes:
    """Of all that a kernel could take a constant from: its game, and the layers below the games."""
    folders = (game, _PACKAGE / "table", _PACKAGE / "tiles")
    files = [Path(__file__), *(each for it in folders for each in sorted(it.rglob("*.py")))]
    return sha256(b"".join(map(Path.read_bytes, files))).digest()
