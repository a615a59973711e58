"""Fitting the network to lessons, by Adam. Each output's slope is simply its error."""

from itertools import pairwise

import numpy as np

from scripts.train_experts.selfplay import Lessons
from tilehouse.table.expert.network import COST, DEALS_IN, GAIN, Network
from tilehouse.table.expert.playouts import Playouts

_UNITS = (128, 32), (64, 16)  # in each layer: for the hand's worth, and for danger
_BATCH = 512
_DECAY = 0.02
_REMEMBERED, _READINGS = 600_000, 4  # the latest lessons, and how often each is studied


def links(game: type[Playouts]) -> Network:
    """1 for each weight that there is. Only the danger units see which tile is given up.

    Otherwise the network reads a hand's worth from what it throws, as an opponent would, and then
    throws what good hands throw.
    """
    sizes = (game.FEATURES, *map(sum, _UNITS), DEALS_IN + 1)
    first, second, last = (np.ones((it + 1, out), np.float32) for it, out in pairwise(sizes))
    (near, _), (far, _) = _UNITS
    first[game.GIVEN_UP, :near] = second[near:-1, :far] = last[far:-1, :COST] = 0
    return Network(first, second, last)


def new_network(linked: Network, random: np.random.Generator) -> Network:
    """It starts by caring only for the first feature, which is how near a win is."""
    first, second, last = (
        it * random.standard_normal(it.shape, np.float32) / len(it) ** 0.5 for it in linked
    )
    first[:, 0] = second[:, 0] = last[:] = 0
    first[0, 0] = second[0, 0] = last[0, GAIN] = 1
    last[-1] = -3.5, -1.5, -1.3, -4.5, -4
    return Network(first, second, last)


class Learner:
    def __init__(self, network: Network, linked: Network) -> None:
        self.network, self._linked = network, linked
        self._means = [np.zeros_like(layer) for layer in network]
        self._squares = [np.full_like(layer, 1e-4) for layer in network]
        sizes = len(network.first) - 1, DEALS_IN + 1
        self._lessons = Lessons(*(np.zeros((_REMEMBERED, it), np.float32) for it in sizes))
        self._given = self._new = 0

    def remember(self, lessons: Lessons) -> None:
        self._new = len(lessons.features)
        places = (self._given + np.arange(self._new)) % _REMEMBERED
        self._lessons.features[places], self._lessons.outcomes[places] = lessons
        self._given += self._new

    def study(self, rate: float, random: np.random.Generator) -> None:
        network, lessons, batches = self.network, self._lessons, _READINGS * self._new // _BATCH
        for rows in random.integers(min(self._given, _REMEMBERED), size=(batches, _BATCH)):
            given, outcomes = lessons.features[rows], lessons.outcomes[rows]
            near, far = network.units(given)
            error = (network.read(far) - outcomes) / np.float32(_BATCH)
            error[:, :COST] *= 1 - outcomes[:, [DEALS_IN]]
            far_error = error @ network.last[:-1].T * (far > 0)
            near_error = far_error @ network.second[:-1].T * (near > 0)
            steps = (given, near_error), (near, far_error), (far, error)
            for layer, linked, mean, square, (into, out) in zip(
                network, self._linked, self._means, self._squares, steps, strict=True
            ):
                slope = linked * np.vstack([into.T @ out, out.sum(axis=0)])
                mean += 0.1 * (slope - mean)
                square += 0.002 * (slope * slope - square)
                layer -= rate * (mean / (np.sqrt(square) + 1e-7) + _DECAY * layer)
