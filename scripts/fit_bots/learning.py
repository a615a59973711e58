"""Fitting a curve to what hands went on to win, and a network to which discards dealt in."""

import numpy as np

from tilehouse.table.arrays import Floats

KEPT_SAFE = 0.1  # of the tiles that would not win, which far outnumber the rest
_UNITS, _BATCH, _PASSES = 16, 512, 12


def fit_curve(terms: Floats, gains: Floats) -> Floats:
    """Newton's method, for a mean that is the exponential of the terms."""
    weights = np.zeros(terms.shape[1])
    for _ in range(25):
        mean = np.exp(terms @ weights)
        weights += 0.5 * np.linalg.solve(terms.T * mean @ terms, terms.T @ (gains - mean))
    return weights


def fit_network(seen: Floats, truth: Floats, random: np.random.Generator) -> dict[str, Floats]:
    """One hidden layer, by Adam: log loss on the win, and squared loss on a win's size."""
    seen = np.c_[seen, np.ones(len(seen))]
    layers = [random.normal(0, 0.15, shape) for shape in ((seen.shape[1], _UNITS), (_UNITS + 1, 2))]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    steps = _PASSES * len(seen) // _BATCH
    for step in range(steps):
        rows = random.integers(len(seen), size=_BATCH)
        given, (wins, size) = seen[rows], truth[rows].T
        units = np.c_[np.tanh(given @ layers[0]), np.ones(_BATCH)]
        odds, guess = (units @ layers[1]).T
        error = np.c_[1 / (1 + np.exp(-odds)) - wins, 0.1 * wins * (guess - size)] / _BATCH
        back = (error @ layers[1].T * (1 - units**2))[:, :-1]
        for layer, mean, square, slope in zip(
            layers, means, squares, (given.T @ back, units.T @ error), strict=True
        ):
            slope += 2e-5 * layer
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            layer -= 0.01 * (1 - step / steps) * mean / (np.sqrt(square) + 1e-8)
    layers[1][-1, 0] += np.log(KEPT_SAFE)
    return {"hidden": layers[0], "output": layers[1]}
