"""What self-play has taught a game's strong bot. `scripts/fit_bots` writes the files."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import log

import numpy as np

from tilehouse.table.arrays import Floats


@dataclass(frozen=True)
class Fitted:
    style: dict[str, float]
    hidden: Floats  # [tell and then a constant, unit]
    output: Floats  # [unit and then a constant, 2]
    gain: tuple[float, ...]  # for `gain_terms`

    def read(self, tells: Floats) -> tuple[Floats, Floats]:
        """The chance that a tile wins for an opponent, and the size of that win."""
        units = np.tanh(tells @ self.hidden[:-1] + self.hidden[-1])
        found = units @ self.output[:-1] + self.output[-1]
        return 1 / (1 + np.exp(-found[..., 0])), found[..., 1]

    def gain_from(self, promise: Floats, wall: int, shown: int) -> Floats:
        """What hands of this promise went on to win, in payments for an ordinary hand."""
        steady, size, size_late, late, threat = self.gain
        draws = log(wall + 2)
        power, scale = size + size_late * draws, steady + late * draws + threat * shown
        return np.asarray(np.exp(power * np.log(promise + _FAINT) + scale))


_FAINT = 1e-12


def gain_terms(promise: Floats, wall: Floats, shown: Floats) -> Floats:
    """`shown` counts the opponents' melds or exposures."""
    size, draws = np.log(promise + _FAINT), np.log(wall + 2)
    return np.stack([np.ones_like(size), size, size * draws, draws, shown], axis=-1)


@cache
def fitted_in(package: str) -> Fitted:
    saved = json.loads(files(package).joinpath("fitted.json").read_text(encoding="utf-8"))
    layers = np.array(saved["hidden"]), np.array(saved["output"])
    return Fitted(saved["style"], *layers, tuple(saved["gain"]))
