"""A small network that foresees what comes of a choice. `scripts/train_experts` trains it."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from tilehouse.table.arrays import Singles

# What it foresees, with amounts in stakes. The first three hold if the choice does not deal in.
GAIN, LOSS, WINS, COST, DEALS_IN = range(5)
_CHANCES = [WINS, DEALS_IN]


class Network(NamedTuple):
    """The last row of each layer is its bias."""

    first: Singles
    second: Singles
    last: Singles

    def units(self, features: Singles) -> tuple[Singles, Singles]:
        near = np.maximum(_through(self.first, features), 0)
        return near, np.maximum(_through(self.second, near), 0)

    def read(self, far: Singles) -> Singles:
        foreseen: Singles = np.exp(_through(self.last, far).clip(-30, 10))
        foreseen[:, _CHANCES] /= 1 + foreseen[:, _CHANCES]
        return foreseen

    def foresee(self, features: Singles) -> Singles:
        return self.read(self.units(features)[1])


def points_in(foreseen: Singles) -> Singles:
    spared = 1 - foreseen[:, DEALS_IN]
    return spared * (foreseen[:, GAIN] - foreseen[:, LOSS]) - foreseen[:, COST]


@cache
def network_in(package: str) -> Network:
    with files(package).joinpath("network.npz").open("rb") as file, np.load(file) as saved:
        return Network(*(saved[name].astype(np.float32) for name in Network._fields))


def _through(layer: Singles, given: Singles) -> Singles:
    found: Singles = given @ layer[:-1]
    found += layer[-1]
    return found
