"""Tuning a style: play each wall twice with opposite nudges, and move toward what gained."""

from collections.abc import Callable, Iterator

import numpy as np

from tilehouse.table.arrays import Floats

Style = dict[str, float]
Gains = Callable[[str, int, list[Style]], Floats]
"""What each of four styles gains, given a seed and a wall's number."""

_NUDGE = 0.35  # of a weight's logarithm
_WALLS_A_STEP = 120
_STEP = 0.07  # for each standard error of a weight's slope


def tune(gains: Gains, start: Style, walls: int, seed: int) -> Iterator[Style]:
    """After each step, the weights averaged over the later half of the run so far."""
    random = np.random.default_rng(seed)
    weights, path = np.log(list(start.values())), []

    def named(logarithms: Floats) -> Style:
        return dict(zip(start, np.exp(logarithms).tolist(), strict=True))

    for step in range(walls // _WALLS_A_STEP):
        slopes = []
        for wall in range(_WALLS_A_STEP):
            signs = random.choice([-1, 1], (4, len(start)))
            up, down = (
                gains(f"style/{seed}/{step}", wall, [named(weights + way * it) for it in signs])
                for way in (_NUDGE, -_NUDGE)
            )
            slopes.append((up - down) @ signs)
        errors = np.std(slopes, axis=0) / _WALLS_A_STEP**0.5
        weights = weights + _STEP * np.mean(slopes, axis=0) / errors
        path.append(weights)
        print(step, *(f"{name} {it:.3g}" for name, it in named(weights).items()), flush=True)
        yield named(np.mean(path[len(path) // 2 :], axis=0))
