"""Hong Kong mahjong in numbers."""

from collections.abc import Iterable
from functools import partial

import numpy as np

from tilehouse.hongkong.engine.views import HandPlayer
from tilehouse.hongkong.faces import BONUS, FACE, FACES
from tilehouse.hongkong.melds import starts_chow
from tilehouse.hongkong.play import (
    Chow,
    DeclareMahjong,
    Decline,
    Discard,
    Kong,
    Pung,
    View,
    new_table,
)
from tilehouse.hongkong.rules import Rules
from tilehouse.rl.encoder import MOST_SETS, Encoder, Parts, Tiles, counts, players
from tilehouse.rl.env import TableEnv
from tilehouse.table.seats import MOST_SEATS

_COLUMNS = {tile: FACE[tile] for tile in FACES}


def hongkong_env(rules: Rules | None = None, *, render_mode: str | None = None) -> TableEnv:
    """Each episode is a match's first hand. The rules are `classic` unless given."""
    return TableEnv(partial(new_table, rules), HongKongEncoder(), render_mode)


class HongKongEncoder(Encoder):
    name, columns = "tilehouse_hongkong_v0", _COLUMNS
    steps = (
        *map(Discard, FACES),
        Decline(),
        DeclareMahjong(),
        Pung(),
        *(Chow(tile) for tile in FACES if starts_chow(FACE[tile])),
        *map(Kong, FACES),
    )

    def sets(self, player: HandPlayer) -> Iterable[Tiles]:
        return (meld.tiles for meld in player.melds)

    def parts(self, view: View, picked: Tiles) -> Parts:
        seated = players(view)
        concealed = np.zeros((MOST_SEATS, MOST_SETS), np.uint8)
        for at, player in enumerate(seated):
            concealed[at, : len(player.melds)] = [meld.concealed for meld in player.melds]
        return super().parts(view, picked) | {
            "concealed": concealed,
            "bonus": counts(*([tile in player.bonus for tile in BONUS] for player in seated)),
            "face_up": counts(*(self.count(player.face_up or ()) for player in seated)),
            "barred": self.count(view.barred),
            "robbing": counts(view.robbing),
        }
