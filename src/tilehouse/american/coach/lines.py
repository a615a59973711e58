"""The player's own lines, by their chance of being finished."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np

from tilehouse.american.bots.levels import Strong
from tilehouse.american.holding import Holding, still_possible
from tilehouse.american.matching import NO_FIT, Place, fill_places
from tilehouse.table.arrays import Floats

BEST_LINES = 4


@dataclass(frozen=True)
class HopefulLine:
    line: int
    row: int  # of its likeliest hand, in `Matcher.hands`
    away: int
    chance: float  # of winning on it
    places: tuple[tuple[Place, ...], ...]


def best_lines(
    style: Strong, holding: Holding, chances: Mapping[int, float]
) -> tuple[HopefulLine, ...]:
    matcher = style.matcher
    found = style.prospects(style.filled(holding))
    away, possible = matcher.away(*holding), still_possible(matcher, style.view, holding.exposures)
    rows: dict[int, int] = {}
    for row in found.rows[(-found.chances).argsort(kind="stable")].tolist():
        if possible[row]:
            rows.setdefault(int(matcher.matrices.line[row]), row)
    likeliest = sorted(rows.items(), key=lambda each: -chances.get(each[0], 0))[:BEST_LINES]
    return tuple(
        HopefulLine(
            line,
            row,
            int(away[row]),
            round(chances.get(line, 0), 4),
            fill_places(matcher.hands[row], *holding),
        )
        for line, row in likeliest
    )


def shares_of_wins(style: Strong, holding: Holding) -> dict[int, float]:
    """For each line in sight, the chance that it is the one, if the player wins."""
    lines, terms = line_terms(style, holding)
    shares = 1 / (1 + np.exp(-terms @ _weights()))
    return dict(zip(lines, (shares / max(shares.sum(), 1)).tolist(), strict=True))


def line_terms(style: Strong, holding: Holding) -> tuple[list[int], Floats]:
    """What the weights multiply. `scripts/train_experts` fits them to the lines that won."""
    filled, matrices = style.filled(holding), style.matcher.matrices
    rows, chances, _ = style.prospects(filled)
    lines, which = np.unique(matrices.line[rows], return_inverse=True)
    sums = np.bincount(which, (chances * matrices.value[rows] + 1e-12) ** 1.3)
    away = np.full(len(lines), NO_FIT)
    np.minimum.at(away, which, style.matcher.away(*filled)[rows])
    share, nearest = sums / sums.sum(), away.min(initial=NO_FIT)
    sizes = np.ones(len(lines)), np.log(share), np.log(1.01 - share)
    stages = 1, nearest / 4, style.view.wall.left / 60, len(holding.exposures) > 0
    terms = [size * stage for size in sizes for stage in stages]
    return lines.tolist(), np.stack([*terms, away - nearest], axis=1)


@cache
def _weights() -> Floats:
    return np.array(json.loads(files(__package__).joinpath("lines.json").read_bytes()))


def lost_lines(style: Strong, best: Sequence[HopefulLine]) -> tuple[int, ...]:
    matcher, holding = style.matcher, Holding.of(style.view)
    alive = set(matcher.matrices.line[still_possible(matcher, style.view, holding.exposures)])
    as_near = max((each.away for each in best), default=NO_FIT)
    ranked = matcher.rank(*holding)
    lost = [line for line, _, away in ranked if away <= as_near and line not in alive]
    return tuple(lost[:BEST_LINES])
