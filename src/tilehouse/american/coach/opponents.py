"""What the others' exposures could be, and which discards they might win on."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tilehouse.american.bots.style import Style
from tilehouse.american.engine.judging import uncallable
from tilehouse.american.engine.views import Player
from tilehouse.american.matching import COLUMN
from tilehouse.tiles import Tile


@dataclass(frozen=True)
class OpponentRead:
    seat: int
    lines: tuple[int, ...]  # every line that the exposures and the tiles on show leave possible


def read_opponents(style: Style) -> tuple[OpponentRead, ...]:
    line_of = style.matcher.matrices.line
    return tuple(
        OpponentRead(seat, tuple(np.unique(line_of[style.hands_open_to(seat)]).tolist()))
        for seat, player in _opponents(style)
        if player.exposures
    )


def nobody_can_use(style: Style, tile: Tile) -> bool:
    if uncallable(tile, style.view.last_wall):
        return True
    matrices = style.matcher.matrices
    for _, player in _opponents(style):
        shown = sum(each.size for each in player.exposures if each.tile is tile)
        if (matrices.fits(player.exposures) & (matrices.need[:, COLUMN[tile]] > shown)).any():
            return False
    return True


def _opponents(style: Style) -> Iterator[tuple[int, Player]]:
    for seat, player in enumerate(style.view.players):
        if seat != style.view.seat and not player.dead:
            yield seat, player
