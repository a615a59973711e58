"""Reusing a known win after the player has strayed from it."""

from collections import defaultdict
from collections.abc import Iterable

from tilehouse.solitaire.board import Board, Pair, groups_of, present_on, shape_of

Plan = tuple[Pair, ...]


def follow(board: Board, plan: Iterable[Pair]) -> Plan | None:
    """Winning moves that keep to the plan's pairs, or None if those pairs no longer win.

    Tiles whose planned partners have gone are matched to each other.
    """
    shape, present = shape_of(board), present_on(board)
    waiting = _repaired(board, plan)
    moves: list[Pair] = []
    # Removing a pair never blocks another, so taking whatever is free cannot go wrong.
    while waiting:
        blocked = []
        for first, second in waiting:
            if shape.is_free(first, present) and shape.is_free(second, present):
                present ^= 1 << first | 1 << second
                moves.append((first, second))
            else:
                blocked.append((first, second))
        if len(blocked) == len(waiting):
            return None
        waiting = blocked
    return tuple(moves) if board.play(*moves).is_cleared else None


def _repaired(board: Board, plan: Iterable[Pair]) -> list[Pair]:
    groups = groups_of(board)
    unpaired = set(board.remaining())
    pairs = []
    for first, second in plan:
        if first in unpaired and second in unpaired and groups[first] == groups[second]:
            unpaired -= {first, second}
            pairs.append((first, second))
    leftovers: defaultdict[int, list[int]] = defaultdict(list)
    for tile in sorted(unpaired):
        leftovers[groups[tile]].append(tile)
    for tiles in leftovers.values():
        pairs += zip(tiles[::2], tiles[1::2], strict=False)
    return pairs
