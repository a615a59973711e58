"""Positions as unbroken rows of tiles."""

from collections.abc import Iterable

from tilehouse.solitaire.shape import Position


def runs_of(positions: Iterable[Position]) -> list[tuple[Position, int]]:
    """The first tile and the length of each, bottom level first and then in reading order."""
    runs: list[tuple[Position, int]] = []
    for at in sorted(positions, key=lambda at: at[::-1]):
        first, count = runs[-1] if runs else (at, 0)
        if count and at == (first.x + 2 * count, first.y, first.level):
            runs[-1] = first, count + 1
        else:
            runs.append((at, 1))
    return runs
