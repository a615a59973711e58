"""The wall: four sides of stacks, two high, broken once and then drawn from either end."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from operator import add, itemgetter

from msgspec import Struct

from tilehouse.table.copying import changed
from tilehouse.table.seats import SEATS
from tilehouse.tiles.tile import Tile

Heights = tuple[int, ...]


@dataclass(slots=True)
class WallView:
    """The wall as everyone sees it."""

    left: int
    stacks: tuple[tuple[int, ...], ...]  # for each seat's side, heights from that seat's right end
    break_seat: int
    break_after: int  # stacks between the right end of that seat's side and the break


class Wall(Struct, frozen=True):
    """`tiles` run clockwise from the break, in drawing order, and include those taken."""

    tiles: tuple[Tile, ...]
    break_seat: int
    break_after: int
    drawn: int = 0
    replaced: int = 0  # taken from the other end

    def __len__(self) -> int:
        return len(self.tiles) - self.drawn - self.replaced

    @property
    def left(self) -> tuple[Tile, ...]:
        return self.tiles[self.drawn : len(self.tiles) - self.replaced]

    def draw(self) -> tuple[Tile, "Wall"]:
        return self.left[0], self.taking(1, 0)

    def deal(self, east: int) -> tuple[tuple[tuple[Tile, ...], ...], "Wall"]:
        """Thirteen tiles for each seat: from East, three rounds of four, then one each."""
        tiles = self.left

        def rack(place: int) -> tuple[Tile, ...]:
            starts = range(4 * place, 48, 16)
            return (*(tile for at in starts for tile in tiles[at : at + 4]), tiles[48 + place])

        return tuple(rack((seat - east) % 4) for seat in SEATS), self.taking(52, 0)

    def taking(self, drawn: int, replaced: int) -> "Wall":
        return changed(self, drawn=self.drawn + drawn, replaced=self.replaced + replaced)

    @property
    def view(self) -> WallView:
        size, drawn, replaced = len(self.tiles), self.drawn, self.replaced
        stacks = _sides(size, self.break_seat, self.break_after)(_heights(size, drawn, replaced))
        return WallView(size - drawn - replaced, stacks, self.break_seat, self.break_after)


@cache
def _sides(
    size: int, break_seat: int, break_after: int
) -> Callable[[Heights], tuple[Heights, ...]]:
    """Cuts each seat's side from the heights of two laps."""
    side = size // 8
    # Clockwise is against the order of play: the next side is the left-hand player's.
    starts = [((break_seat - seat) * side - break_after) % (4 * side) for seat in SEATS]
    return itemgetter(*(slice(start, start + side) for start in starts))


@lru_cache(maxsize=4096)
def _heights(size: int, drawn: int, replaced: int) -> Heights:
    """Of each stack, clockwise from the break, twice round."""
    standing = [0] * drawn + [1] * (size - drawn - replaced) + [0] * replaced
    return tuple(map(add, standing[::2], standing[1::2])) * 2
