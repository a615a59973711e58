"""What self-play has taught the strong bot. `scripts/fit_hongkong` writes the file."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np

from tilehouse.hongkong.bots.arrays import Floats


@dataclass(frozen=True)
class Fitted:
    style: dict[str, float]
    hidden: Floats  # [tell and then a constant, unit]
    output: Floats  # [unit and then a constant, 2]
    gain: Floats  # for `gain_terms`

    def read(self, tells: Floats) -> tuple[Floats, Floats]:
        """The chance that a face wins, and by how many faan it would pass the minimum."""
        units = np.tanh(tells @ self.hidden[:-1] + self.hidden[-1])
        odds, faan = np.moveaxis(units @ self.output[:-1] + self.output[-1], -1, 0)
        return 1 / (1 + np.exp(-odds)), faan

    def gain_from(self, promise: Floats, wall: int, melds: int) -> Floats:
        """What hands of this promise went on to win, in payments for the cheapest hand."""
        return np.asarray(np.exp(gain_terms(promise, wall, melds) @ self.gain))


def gain_terms(promise: Floats, wall: int, melds: int) -> Floats:
    """`melds` are the opponents'. With these terms the gain can only rise with the promise."""
    size, draws = np.log(promise + 1e-12), np.log(wall + 2)
    steady = np.ones_like(size)
    return np.stack([steady, size, size * draws, steady * draws, steady * melds], axis=-1)


@cache
def fitted() -> Fitted:
    saved = json.loads(files(__package__).joinpath("fitted.json").read_text(encoding="utf-8"))
    return Fitted(saved.pop("style"), **{name: np.array(values) for name, values in saved.items()})
