"""The whole table at one moment of a finished game, with every hand open."""

from dataclasses import dataclass
from typing import Any

from tilehouse.table.moves import Thrown
from tilehouse.table.wall import WallView
from tilehouse.tiles import Tile

Tiles = tuple[Tile, ...]


@dataclass(frozen=True)
class OpenTable:
    racks: tuple[Tiles, ...]
    shown: tuple[tuple[Tiles, ...], ...]  # each seat's exposures, or melds and bonus tiles
    discards: tuple[Thrown, ...]
    live_discard: Thrown | None
    wall: WallView
    turn: int | None
    scores: tuple[int, ...]

    def tiles(self) -> list[Tile]:
        """All but the wall's."""
        thrown = [each.tile for each in (*self.discards, self.live_discard) if each]
        groups = [*self.racks, *(group for seat in self.shown for group in seat)]
        return [*thrown, *(tile for group in groups for tile in group)]


def frame_of(kind: str, state: Any) -> OpenTable:
    if kind == "american":
        shown = [[each.tiles for each in exposures] for exposures in state.exposures]
        playing = state.phase in ("turn", "claim")
    else:
        shown = [
            [*(meld.tiles for meld in melds), bonus[:4], bonus[4:]]
            for melds, bonus in zip(state.melds, state.bonus, strict=True)
        ]
        playing = not state.ending
    return OpenTable(
        racks=state.racks,
        shown=tuple(tuple(filter(None, groups)) for groups in shown),
        discards=state.discards,
        live_discard=Thrown(state.window.seat, state.window.tile) if state.window else None,
        wall=state.wall.view,
        turn=state.turn if playing else None,
        scores=state.scores,
    )
