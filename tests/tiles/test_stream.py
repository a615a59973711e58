import hashlib
from collections import Counter

import pytest

from tilehouse.tiles.stream import Stream


def test_the_stream_is_sha256_of_the_seed_and_a_counter():
    key = hashlib.sha256("種".encode()).digest()
    raw = b"".join(hashlib.sha256(key + bytes(7) + bytes([block])).digest() for block in (0, 1))
    stream = Stream("種")
    assert b"".join(stream.below(2**32).to_bytes(4, "big") for _ in range(16)) == raw


def test_every_order_of_a_shuffle_is_equally_likely():
    stream, seen = Stream("fair"), Counter()
    for _ in range(24_000):
        items = [0, 1, 2, 3]
        stream.shuffle(items)
        seen[tuple(items)] += 1
    assert len(seen) == 24
    assert sum((count - 1000) ** 2 / 1000 for count in seen.values()) < 49.7  # chi², p = 0.001


def test_a_large_bound_does_not_favour_small_numbers():
    stream = Stream("bias")
    low = sum(stream.below(3 * 2**30) < 2**30 for _ in range(3000))
    assert 900 < low < 1100


def test_an_empty_range_is_refused():
    with pytest.raises(ValueError, match="bound"):
        Stream("x").below(0)
