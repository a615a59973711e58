"""The wall: four sides of stacks, two high, broken once and then drawn from either end."""

from dataclasses import dataclass
from functools import cached_property

from tilehouse.table.seats import SEATS
from tilehouse.tiles.tile import Tile


@dataclass(frozen=True)
class WallView:
    """The wall as everyone sees it."""

    left: int
    stacks: tuple[tuple[int, ...], ...]  # for each seat's side, heights from that seat's right end
    break_seat: int
    break_after: int  # stacks between the right end of that seat's side and the break


@dataclass(frozen=True)
class Wall:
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
        return self.left[0], self._taking(1, 0)

    def draw_replacement(self) -> tuple[Tile, "Wall"]:
        return self.left[-1], self._taking(0, 1)

    def deal(self, east: int) -> tuple[tuple[tuple[Tile, ...], ...], "Wall"]:
        """Thirteen tiles for each seat: from East, three rounds of four, then one each."""
        tiles = self.left

        def rack(place: int) -> tuple[Tile, ...]:
            starts = range(4 * place, 48, 16)
            return (*(tile for at in starts for tile in tiles[at : at + 4]), tiles[48 + place])

        return tuple(rack((seat - east) % 4) for seat in SEATS), self._taking(52, 0)

    @cached_property
    def view(self) -> WallView:
        standing = [0] * self.drawn + [1] * len(self) + [0] * self.replaced
        heights = [top + foot for top, foot in zip(standing[::2], standing[1::2], strict=True)]
        at_end = len(heights) - self.break_after
        heights = heights[at_end:] + heights[:at_end]
        side = len(heights) // 4
        # Clockwise is against the order of play: the next side is the left-hand player's.
        starts = (side * ((self.break_seat - seat) % 4) for seat in SEATS)
        stacks = tuple(tuple(heights[at : at + side]) for at in starts)
        return WallView(len(self), stacks, self.break_seat, self.break_after)

    def _taking(self, drawn: int, replaced: int) -> "Wall":
        taken = self.drawn + drawn, self.replaced + replaced
        return Wall(self.tiles, self.break_seat, self.break_after, *taken)
