"""What sets the levels apart."""

from dataclasses import dataclass, replace
from functools import cache

from tilehouse.table.fitted import Fitted, fitted_in
from tilehouse.table.levels import Level


@dataclass(frozen=True)
class Style:
    reach: float  # how much a way to win still counts for each tile that it lacks
    chow_help: float  # how much easier a tile is to get when it can be claimed for a chow
    pung_help: float
    quiet_help: float  # for a hand that claims nothing but its last tile
    pairs_help: float  # the same for seven pairs and thirteen orphans
    waiting_help: float
    greed: float  # the power to which payments are raised: 0 wants any legal win
    claim_margin: float  # a claim must multiply the hand's promise by this, since it costs a draw
    counts_tiles: bool
    caution: float = 0.0
    doubt: float = 0.0  # how far close choices are misjudged
    oversight: float = 0.0  # the share of claims that go unnoticed


# The yardstick that other bots are measured against: keep it so.
_CASUAL = Style(
    reach=0.4,
    chow_help=1.5,
    pung_help=2.5,
    quiet_help=1.0,
    pairs_help=1.0,
    waiting_help=4.0,
    greed=0.0,
    claim_margin=1.5,
    counts_tiles=False,
)


def fitted() -> Fitted:
    return fitted_in(__package__)


@cache
def style_of(level: Level) -> Style:
    if level == "strong":
        return Style(counts_tiles=True, **fitted().style)
    return _CASUAL if level == "casual" else replace(_CASUAL, doubt=2.5, oversight=0.3)
