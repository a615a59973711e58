"""Finding an order in which bare positions can be removed, two at a time.

Every seed's board depends on each step here, and on the order of draws from the stream. A
different search needs a new dealer version.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from itertools import combinations

from tilehouse.errors import InvalidInputError
from tilehouse.solitaire.board import Pair
from tilehouse.solitaire.shape import Shape, tiles_in
from tilehouse.tiles.stream import Stream

_RANDOM_TRIES = 20
_STEPS_PER_TILE = 4
_LAST_TRY_STEPS = 100_000


def clearing_order(shape: Shape, present: int, stream: Stream) -> list[Pair]:
    """A random order that removes every tile of `present`, or an error saying why not."""
    search = _Search(shape, present, stream)
    # An early mistake is cheaper to escape by starting again than by backtracking.
    for tried in range(_RANDOM_TRIES):
        order = search.run(search.at_random, _STEPS_PER_TILE * present.bit_count() + 1)
        if order is not None:
            return order
        if not tried and search.has_stack_without_partners():
            raise _no_order()
    order = search.run(search.tallest_first, _LAST_TRY_STEPS)
    if order is None:
        raise InvalidInputError(
            "no_clearing_order_found",
            "The search reached its limit without finding any order in which these positions "
            "can be removed two at a time.",
        )
    return order


class _Search:
    """Depth-first search that remembers its dead ends from one run to the next."""

    def __init__(self, shape: Shape, present: int, stream: Stream) -> None:
        self.shape = shape
        self.start = present
        self.stream = stream
        self.dead_ends: set[int] = set()
        # A tile's height is the longest chain of tiles, itself first, each covering the next.
        self.height = dict.fromkeys(tiles_in(present), 1)
        for tile in shape.bottom_up:
            for cover in shape.above[tile]:
                if tile in self.height and cover in self.height:
                    self.height[cover] = max(self.height[cover], self.height[tile] + 1)

    def has_stack_without_partners(self) -> bool:
        """Each tile of a stack leaves with one that is neither in that stack nor under it."""
        tiles = [tile for tile in self.shape.bottom_up if tile in self.height]
        covers = {
            tile: [at for at in self.shape.above[tile] if at in self.height] for tile in tiles
        }
        under, stack = dict.fromkeys(tiles, 0), dict.fromkeys(tiles, 0)
        for tile in tiles:
            for cover in covers[tile]:
                under[cover] |= under[tile] | 1 << tile
        for tile in reversed(tiles):
            stack[tile] = 1 + max((stack[cover] for cover in covers[tile]), default=0)
        return any(2 * stack[tile] + under[tile].bit_count() > len(tiles) for tile in tiles)

    def at_random(self, free: list[int]) -> Iterator[Pair]:
        if len(free) < 2:
            return
        # The first choice nearly always serves, so the full shuffle waits until it fails.
        first = self.stream.below(len(free))
        second = self.stream.below(len(free) - 1)
        yield free[first], free[second + (second >= first)]
        shuffled = free[:]
        self.stream.shuffle(shuffled)
        yield from combinations(shuffled, 2)

    def tallest_first(self, free: list[int]) -> Iterator[Pair]:
        ranked = free[:]
        self.stream.shuffle(ranked)
        ranked.sort(key=lambda tile: -self.height[tile])
        return combinations(ranked, 2)

    def run(self, choices: Callable[[list[int]], Iterator[Pair]], steps: int) -> list[Pair] | None:
        """An order, or None once `steps` are used. Raises on proof that there is no order."""
        shape, present = self.shape, self.start
        free = [tile for tile in tiles_in(present) if shape.is_free(tile, present)]
        counts = [0] * (max(self.height.values(), default=0) + 1)
        for height in self.height.values():
            counts[height] += 1
        order: list[Pair] = []
        trail = [(present, free, counts, choices(free))]

        while present:
            if not trail:
                raise _no_order()
            before, free, counts, pairs = trail[-1]
            pair = next(pairs, None)
            if pair is None:
                self.dead_ends.add(before)
                trail.pop()
                del order[-1:]
                continue
            if (steps := steps - 1) < 0:
                return None
            first, second = pair
            after = before ^ (1 << first | 1 << second)
            counts = counts[:]
            counts[self.height[first]] -= 1
            counts[self.height[second]] -= 1
            if after in self.dead_ends or _too_tall(counts, after.bit_count()):
                continue
            present = after
            free = free[:]
            for tile in pair:
                del free[bisect_left(free, tile)]
            for tile in shape.blocks[first] + shape.blocks[second]:
                if after >> tile & 1 and shape.is_free(tile, after):
                    place = bisect_left(free, tile)
                    free[place : bisect_right(free, tile, place)] = [tile]
            order.append((min(pair), max(pair)))
            trail.append((after, free, counts, choices(free)))
        return order


def _no_order() -> InvalidInputError:
    return InvalidInputError(
        "no_clearing_order",
        "There is no order in which these positions can be removed two at a time.",
    )


def _too_tall(counts: list[int], tiles: int) -> bool:
    """Whether stacks need more moves than remain: a tile of height h has h-1 moves after it."""
    taller = 0
    for height in range(len(counts) - 1, 1, -1):
        taller += counts[height]
        if taller and taller > tiles - 2 * (height - 1):
            return True
    return False
