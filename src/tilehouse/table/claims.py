"""The claim window: every answer to a tile is collected before any claim is granted."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from tilehouse.tiles.tile import Tile

Claim = TypeVar("Claim")


@dataclass(frozen=True)
class ClaimWindow(Generic[Claim]):
    """A tile that one seat has given up, and the claims on it so far. They are secret."""

    seat: int
    tile: Tile
    claims: tuple[tuple[int, Claim], ...] = ()

    def with_claim(self, seat: int, claim: Claim) -> "ClaimWindow[Claim]":
        return ClaimWindow(self.seat, self.tile, (*self.claims, (seat, claim)))

    def without(self, seat: int) -> "ClaimWindow[Claim]":
        kept = tuple(each for each in self.claims if each[0] != seat)
        return ClaimWindow(self.seat, self.tile, kept)

    def ranked(self, priority: Callable[[Claim], int]) -> list[tuple[int, Claim]]:
        """The claims, highest priority first, then next in turn. Who was quicker never counts."""
        return sorted(self.claims, key=lambda each: (-priority(each[1]), (each[0] - self.seat) % 4))
