"""A seeded random stream that is the same on every platform and in every release.

`random` makes no such promise. Shared links and daily boards depend on every detail here.
"""

import hashlib
import struct
from collections.abc import MutableSequence
from typing import TypeVar

T = TypeVar("T")

_WORD_RANGE = 1 << 32


class Stream:
    """SHA-256 of the seed's digest and a counter, read as big-endian 32-bit words."""

    def __init__(self, seed: str) -> None:
        self._key = hashlib.sha256(seed.encode()).digest()
        self._block = 0
        self._words: list[int] = []

    def _word(self) -> int:
        if not self._words:
            digest = hashlib.sha256(self._key + self._block.to_bytes(8, "big")).digest()
            self._words = list(reversed(struct.unpack(">8I", digest)))
            self._block += 1
        return self._words.pop()

    def below(self, bound: int) -> int:
        """A uniform number from 0 up to, but not including, `bound`."""
        if not 0 < bound <= _WORD_RANGE:
            raise ValueError(f"bound must be from 1 to 2**32, not {bound}")
        # Words past the last whole multiple would favour small numbers.
        limit = _WORD_RANGE - _WORD_RANGE % bound
        while (word := self._word()) >= limit:
            pass
        return word % bound

    def bytes(self, count: int) -> bytes:
        """Many uniform bytes at once, for the price of two words."""
        key = self._key + struct.pack(">2I", self._word(), self._word())
        return hashlib.shake_256(key).digest(count)

    def shuffle(self, items: MutableSequence[T]) -> None:
        """A uniform Fisher–Yates shuffle, in place."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
