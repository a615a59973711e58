"""A sensible player who cannot see under tiles. Difficulty is how often this player wins.

The player knows the layout and the faces of the free tiles, and never undoes a move. Tiles whose
whole group is free go first, since that cannot be a mistake. A choice among three free tiles is put
off for as long as possible. Otherwise the player takes the pair that seems to hold up the most:
tiles on tall stacks and at the ends of long rows.

Easy and hard deals depend on every detail here, so a different player needs a new dealer version.
"""

from bisect import insort
from collections.abc import Sequence

from tilehouse.solitaire.shape import Shape
from tilehouse.tiles.stream import Stream

# A tile's load is the sum of these over its blockers. A side has at most two, so none carries.
_LEFT, _RIGHT, _ABOVE = 1, 4, 16
_FREE_LOADS = frozenset((0, _LEFT, 2 * _LEFT, _RIGHT, 2 * _RIGHT))

_PER_TILE_BELOW, _PER_TILE_BESIDE = 12, 2
_WHIM = 16  # nobody weighs tiles exactly, so each game adds up to this much to every tile's worth
_SAFE, _PLAIN = 1 << 40, 1 << 20


class Player:
    def __init__(self, shape: Shape) -> None:
        self._loads = [0] * len(shape)
        self._holds: list[list[tuple[int, int]]] = [[] for _ in shape.positions]
        for burden, blockers in ((_LEFT, shape.left), (_RIGHT, shape.right), (_ABOVE, shape.above)):
            for tile, in_the_way in enumerate(blockers):
                for blocker in _nearest(shape, in_the_way):
                    self._loads[tile] += burden
                    self._holds[blocker].append((tile, burden))
        self._worth = _worth(shape)

    def play(self, groups: Sequence[int], stream: Stream) -> int:
        """Play one game, and count the tiles left. Tiles match when their groups are equal."""
        loads, holds = self._loads[:], self._holds
        whims = stream.bytes(len(loads))
        worth = [sure + whim % _WHIM for sure, whim in zip(self._worth, whims, strict=True)]
        left = [0] * (max(groups) + 1)
        for group in groups:
            left[group] += 1
        free: list[list[tuple[int, int]]] = [[] for _ in left]  # each group's, the best last
        appeal = [-1] * len(left)

        def weigh(group: int) -> None:
            tiles = free[group]
            if len(tiles) < 2:
                appeal[group] = -1
            elif len(tiles) == left[group]:
                appeal[group] = _SAFE
            else:
                appeal[group] = tiles[-1][0] + tiles[-2][0] + (_PLAIN if len(tiles) != 3 else 0)

        def set_free(tile: int) -> None:
            insort(free[groups[tile]], (worth[tile], tile))
            weigh(groups[tile])

        for tile, load in enumerate(loads):
            if load in _FREE_LOADS:
                set_free(tile)
        while (best := max(appeal)) >= 0:
            group = appeal.index(best)
            pair = free[group].pop(), free[group].pop()
            left[group] -= 2
            weigh(group)
            for _, tile in pair:
                for held, burden in holds[tile]:
                    load = loads[held]
                    loads[held] = load - burden
                    if load not in _FREE_LOADS and load - burden in _FREE_LOADS:
                        set_free(held)
        return sum(left)


def _nearest(shape: Shape, blockers: Sequence[int]) -> list[int]:
    """Of the blockers in one stack only the lowest matters, as it is the last to leave."""
    lowest: dict[tuple[int, int], int] = {}
    for tile in sorted(blockers, key=lambda tile: shape.positions[tile].level):
        lowest.setdefault(shape.positions[tile][:2], tile)
    return list(lowest.values())


def _worth(shape: Shape) -> list[int]:
    below, to_left, to_right = ([0] * len(shape) for _ in range(3))
    for tile in shape.bottom_up:
        for cover in shape.above[tile]:
            below[cover] = max(below[cover], below[tile] + 1)
    from_left = sorted(range(len(shape)), key=shape.positions.__getitem__)
    for tile in from_left:
        to_left[tile] = max((to_left[other] + 1 for other in shape.left[tile]), default=0)
    for tile in reversed(from_left):
        to_right[tile] = max((to_right[other] + 1 for other in shape.right[tile]), default=0)
    return [
        _PER_TILE_BELOW * under + _PER_TILE_BESIDE * (one + other)
        for under, one, other in zip(below, to_left, to_right, strict=True)
    ]
