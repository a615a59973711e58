"""Time ranking a rack against an invented card as large as the largest real one.

Run as `python -m benchmarks.ranking`.
"""

import sys
from collections import Counter
from collections.abc import Callable
from statistics import mean, median
from time import perf_counter

from tilehouse.american.card import Card, read_card
from tilehouse.american.matching import COPIES, KINDS, Exposure, matcher_for
from tilehouse.tiles import Tile
from tilehouse.tiles.stream import Stream

RACKS = 2_000
# Each shape is used with the group sizes turned every way, which makes 56 different lines.
SHAPES = [
    ("1a 2b 3c F", "any run"),
    ("1a 2a Db N", "any run"),
    ("1 2 3 4", "any run"),
    ("1a 1b Dc F", "any odd"),
    ("2a 4b 6c E", "any even; any wind"),
    ("N S 5 D", "any wind"),
    ("3a 6b Dx F", "these numbers only"),
]
SIZES = ["2444", "4244", "4424", "4442", "3344", "3434", "4433", "5531"]


def invented_card() -> str:
    lines = []
    for shape, note in SHAPES:
        for sizes in SIZES:
            words = zip(shape.split(), sizes, strict=True)
            hand = " ".join(word[0] * int(size) + word[1:] for word, size in words)
            lines.append(f"{hand} ({note}) X 25")
    return "\n".join(lines)


def random_racks() -> list[list[Tile]]:
    faces = zip((*KINDS, Tile.JOKER), COPIES, strict=True)
    wall = [tile for tile, copies in faces for _ in range(copies)]
    stream, racks = Stream("ranking"), []
    for _ in range(RACKS):
        stream.shuffle(wall)
        racks.append(wall[:14])
    return racks


def plain_ranker(card: Card) -> Callable[[list[Tile]], list[tuple[int, int]]]:
    """The baseline: a loop over every group of every hand, which gives each line's distance."""
    # Singles and pairs come first, since only naturals can fill them.
    lines = [
        [sorted((group.size, group.tile) for group in hand.groups) for hand in line.hands]
        for line in card.lines
    ]

    def away(hand: list[tuple[int, Tile]], held: dict[Tile, int]) -> int:
        left, naturals_wanted, others_wanted = held.copy(), 0, 0
        for size, tile in hand:
            used = min(size, left.get(tile, 0))
            if used:
                left[tile] -= used
            if size < 3:
                naturals_wanted += size - used
            else:
                others_wanted += size - used
        return naturals_wanted + max(0, others_wanted - held.get(Tile.JOKER, 0))

    def rank(rack: list[Tile]) -> list[tuple[int, int]]:
        held = dict(Counter(rack))
        return sorted((min(away(hand, held) for hand in at), n) for n, at in enumerate(lines))

    return rank


def measure(name: str, racks: list[list[Tile]], work: Callable[[list[Tile]], object]) -> float:
    times = []
    for rack in racks:
        started = perf_counter()
        work(rack)
        times.append(1000 * (perf_counter() - started))
    figures = mean(times), median(times), sorted(times)[len(times) * 99 // 100]
    print(f"{name:32}" + "".join(f"{figure:10.3f}" for figure in figures))
    return median(times)


def main() -> None:
    matcher = matcher_for(read_card(invented_card()))
    racks, kong = random_racks(), [Exposure(Tile.DOTS_2, 4, 1)]
    print(f"{len(matcher.card.lines)} lines, {len(matcher.hands):,} concrete hands")
    print(f"{'ms a rack':32}" + "".join(f"{name:>10}" for name in ("mean", "median", "p99")))
    measure("distance to every hand", racks, matcher.away)
    ours = measure("every line ranked", racks, matcher.rank)
    measure("ranked, with an exposure", racks, lambda rack: matcher.rank(rack[:10], kong))
    measure("ranked, nearest three laid out", racks, lambda rack: matcher.closest(rack, limit=3))
    plain, some = plain_ranker(matcher.card), racks[: RACKS // 10]
    baseline = measure("every line, in plain Python", some, plain)
    print(f"Ranking is {baseline / ours:.0f} times as fast as plain Python.")
    if any(plain(rack) != [(at.away, at.line) for at in matcher.rank(rack)] for rack in some):
        sys.exit("The two rankings differ.")


if __name__ == "__main__":
    main()
