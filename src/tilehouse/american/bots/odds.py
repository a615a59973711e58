"""The odds of filling one group of a hand in the draws that are left.

A group's odds are a distribution: how many jokers it will still lack once its naturals have been
drawn or called. Groups share the jokers, so a hand's distribution is its groups' convolved. They
are kept as Fourier transforms, which turns that into one product over a whole array of hands.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from tilehouse.american.bots.style import Floats
from tilehouse.american.card.model import HAND_SIZE

Spectra = NDArray[np.complex128]

# How a group can be filled. `CALLED + n` is for a rack with n jokers, which can call sooner.
NATURAL, CONCEALED, CALLED = range(3)
JOKERS_THAT_HASTEN = 2

_COUNTS = np.arange(HAND_SIZE + 1)
_COPIES = np.arange(9)
_WAYS = np.array([[comb(copies, taken) for taken in _COPIES] for copies in _COPIES])
_WAVES = np.fft.rfft(np.eye(len(_COUNTS)))
# The inverse transform, for which every frequency but the first stands for its mirror image too.
_UNWAVES = _WAVES.conj() * np.where(np.arange(_WAVES.shape[1]), 2, 1) / len(_COUNTS)

_THROWN = 3.0  # times as likely that another player throws a given tile as that I draw it
_TOO_SOON = 0.5  # how fast a discard's use falls with each tile lacking before it can be called
_JOKERLESS = (0.6, 0.3)  # share of the jokerless double counted with no joker held, and with some


@dataclass(frozen=True)
class GroupOdds:
    shortfall: Spectra  # by way of filling, tiles missing and live copies
    last_tile: Floats  # by tiles missing and live copies: the gain from calling one for mahjong


@lru_cache(maxsize=512)
def group_odds(drawn: float) -> GroupOdds:
    """For a player who will draw any one unseen tile with the chance `drawn`."""
    missing, live, taken = np.ix_(_COUNTS, _COPIES, _COPIES)
    rest = np.maximum(live - taken, 0)
    draws = _WAYS * drawn**taken * (1 - drawn) ** rest
    thrown = min(_THROWN * drawn / (1 - drawn), 0.9)
    lacking = np.maximum(missing - taken, 0)

    filled = (draws * (lacking == 0)).sum(axis=2)
    ways = [filled[..., None] * _WAVES[0], (draws[..., None] * _WAVES[lacking]).sum(axis=2)]
    for jokers in range(JOKERS_THAT_HASTEN + 1):
        in_time = 1 / (1 + _TOO_SOON * np.maximum(missing - jokers - 1, 0))
        called = (1 - (1 - thrown * in_time) ** rest)[..., None]
        waves = called * _WAVES[np.maximum(lacking - 1, 0)] + (1 - called) * _WAVES[lacking]
        ways.append((draws[..., None] * waves).sum(axis=2))
    one_short = (draws * (lacking == 1) * (1 - (1 - thrown) ** rest)).sum(axis=2)
    return GroupOdds(np.array(ways), one_short / np.maximum(filled, 1e-30))


@lru_cache(maxsize=512)
def joker_cover(chances: tuple[float, ...]) -> Spectra:
    """By jokers held, what turns a hand's shortfall into the chance that jokers cover it.

    `chances` has the chance of getting each joker that is still to be had.
    """
    gained = np.ones(1)
    for chance in chances:
        gained = np.convolve(gained, (1 - chance, chance))
    at_least = np.zeros(len(_COUNTS))
    at_least[: len(gained)] = gained[::-1].cumsum()[::-1]
    cover: Spectra = at_least[np.maximum(_COUNTS - _COPIES[:, None], 0)] @ _UNWAVES
    return cover


def without_jokers(jokers: NDArray[np.intp]) -> Spectra:
    """As `joker_cover`, for the chance of a win that earns the jokerless double."""
    cover: Spectra = np.where(jokers, _JOKERLESS[1], _JOKERLESS[0])[:, None] * _UNWAVES[0]
    return cover
