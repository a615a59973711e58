"""Tuning the style: play each wall twice with opposite nudges, and move toward what gained."""

from dataclasses import replace

import numpy as np

from scripts.fit_hongkong.playing import play
from tilehouse.hongkong.bots.style import Style
from tilehouse.hongkong.bots.worth import cheapest_win

_NUDGE = 0.35  # of a weight's logarithm
_WALLS_A_STEP = 100
_STEP = 0.09  # for each standard error of a weight's slope
_MOST = 12  # cheapest hands: beyond this a payment adds more noise than it teaches
# A hand that nobody wins is dull, so a win is prized a little beyond its points.
_FOR_A_WIN = 0.5


def tune(style: Style, names: list[str], walls: int, seed: int) -> dict[str, float]:
    """The weights, averaged over the later half of the run."""
    random = np.random.default_rng(seed)
    weights, path = np.log([getattr(style, name) for name in names]), []

    def nudged(signs: np.ndarray) -> Style:
        return replace(
            style, **dict(zip(names, np.exp(weights + _NUDGE * signs).tolist(), strict=True))
        )

    for step in range(walls // _WALLS_A_STEP):
        slopes = []
        for wall in range(_WALLS_A_STEP):
            rules, signs = ("classic", "modern")[wall % 2], random.choice([-1, 1], (4, len(names)))
            up, down = (
                _gains(rules, f"style/{seed}/{step}/{wall}", [nudged(way * each) for each in signs])
                for way in (1, -1)
            )
            slopes.append((up - down) @ signs)
        weights += _STEP * np.mean(slopes, axis=0) / np.std(slopes, axis=0) * _WALLS_A_STEP**0.5
        path.append(weights.copy())
        print(step, dict(zip(names, np.exp(weights).round(2).tolist(), strict=True)), flush=True)
    settled = np.exp(np.mean(path[len(path) // 2 :], axis=0))
    return dict(zip(names, settled.round(3).tolist(), strict=True))


def _gains(rules: str, seed: str, styles: list[Style]) -> np.ndarray:
    end = play(rules, seed, styles)
    gains = np.array(end.payments) / cheapest_win(end.rules, "S")
    return np.asarray(gains.clip(-_MOST, _MOST) + _FOR_A_WIN * (gains > 0))
