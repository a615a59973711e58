"""What self-play has taught a game's strong bot. `scripts/fit_bots` writes the files."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np

from tilehouse.table.arrays import Floats

_FAINT = 1e-12


@dataclass(frozen=True)
class Fitted:
    style: dict[str, float]
    hidden: Floats  # [tell and then a constant, unit]
    output: Floats  # [unit and then a constant, 2]
    gain: tuple[float, ...]  # the weights of `_log_gain`

    def read(self, tells: Floats) -> tuple[Floats, Floats]:
        """The chance that a tile wins for an opponent, and the size of that win."""
        units = np.tanh(tells @ self.hidden[:-1] + self.hidden[-1])
        found = units @ self.output[:-1] + self.output[-1]
        return 1 / (1 + np.exp(-found[..., 0])), found[..., 1]

    def gain_from(self, promise: Floats, wall: int, shown: int) -> Floats:
        """What hands of this promise went on to win, in payments for an ordinary hand."""
        return np.exp(_log_gain(self.gain, promise, wall, shown))


def gain_terms(promise: Floats, wall: Floats, shown: Floats) -> Floats:
    """What each weight multiplies, for fitting. The curve's logarithm is linear in them."""
    return np.stack([_log_gain(unit, promise, wall, shown) for unit in np.eye(5).tolist()], axis=-1)


def _log_gain(
    weights: Sequence[float], promise: Floats, wall: Floats | int, shown: Floats | int
) -> Floats:
    """`shown` counts the opponents' melds or exposures."""
    steady, size, size_late, late, threat = weights
    draws = np.log(wall + 2)
    power, scale = size + size_late * draws, steady + late * draws + threat * shown
    return np.asarray(power * np.log(promise + _FAINT) + scale)


@cache
def fitted_in(package: str) -> Fitted:
    saved = json.loads(files(package).joinpath("fitted.json").read_text(encoding="utf-8"))
    layers = np.array(saved["hidden"]), np.array(saved["output"])
    return Fitted(saved["style"], *layers, tuple(saved["gain"]))
