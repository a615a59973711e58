"""Shanten for programs that keep a hand as 34 counts. Numba is loaded on first use."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tilehouse._jit import direct
from tilehouse.errors import InvalidInputError, quoted
from tilehouse.hongkong.distance import NEVER, Shanten
from tilehouse.hongkong.lookup import many_hands, one_hand, whole_table

# Making a `Shanten` would take as long as working it out, so every one is made beforehand.
_ANSWERS = {forms: Shanten(*forms) for forms in product(range(-1, 9), range(-1, 7), range(-1, 14))}
_ANSWERS |= {(standard, NEVER, NEVER): Shanten(standard, None, None) for standard in range(-1, 9)}


class _Kernels(NamedTuple):
    one_hand: Callable[[bytearray], tuple[int, int, int]]
    many_hands: Callable[[NDArray[np.uint8], NDArray[np.int8]], int]


def shanten_of_counts(counts: Sequence[int] | NDArray[np.integer[Any]]) -> Shanten:
    """As `shanten`, given how many are held of 1m to 9m, 1p to 9p, 1s to 9s and 1z to 7z."""
    # The bytes of an array would be its memory, not its counts.
    listed = counts.tolist() if isinstance(counts, np.ndarray) else counts
    try:
        if len(listed) == 34 == len(packed := bytearray(listed)):
            return _ANSWERS[_kernels().one_hand(packed)]
    except (TypeError, ValueError, KeyError):
        pass
    raise _refusal("The hand", listed)


def shanten_batch(hands: ArrayLike) -> NDArray[np.int8]:
    """For each row of 34 counts, a row of the three numbers in `Shanten`, with 99 for `None`."""
    wanted = "The hands must be rows of 34 whole numbers"
    try:
        given = np.asarray(hands)
    except ValueError:
        raise InvalidInputError("bad_counts", f"{wanted}, but their lengths differ.") from None
    if given.shape == (0,):
        given = np.empty((0, 34), np.uint8)
    if given.shape[1:] != (34,) or given.dtype.kind not in "iu":
        raise InvalidInputError(
            "bad_counts", f"{wanted}, not {given.dtype} of shape {given.shape}."
        )
    # Narrowing alone would turn 256 into 0.
    narrow = given if given.itemsize == 1 else given.clip(-1 * (given.dtype.kind == "i"), 5)
    found = np.empty((len(given), 3), np.int8)
    refused = _kernels().many_hands(np.ascontiguousarray(narrow, np.uint8), found)
    if refused >= 0:
        raise _refusal(f"Hand {refused}", given[refused].tolist())
    return found


@cache
def _kernels() -> _Kernels:
    table = whole_table()
    return _Kernels(partial(direct(one_hand), table), partial(many_hands, table))


def _refusal(hand: str, counts: object) -> InvalidInputError:
    if not isinstance(counts, Sequence) or len(counts) != 34:
        return InvalidInputError("bad_counts", f"{hand} must be 34 counts, not {quoted(counts)}.")
    for face, count in enumerate(counts):
        if not isinstance(count, int | np.integer) or not 0 <= count <= 4:
            message = f"{hand} has {quoted(count)} at index {face}. A count is 0, 1, 2, 3 or 4."
            return InvalidInputError("bad_counts", message)
    total = int(sum(counts))
    message = f"{hand} has {total} tiles. It needs 13 or 14, or three fewer for each meld."
    return InvalidInputError("wrong_tile_count", message, count=total, needed=14)
