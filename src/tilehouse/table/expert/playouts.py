"""Many games under one card or set of rules, played side by side by the network."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

import numpy as np

from tilehouse._jit import part
from tilehouse.table.arrays import Floats, Indexes, Record, Records, Singles
from tilehouse.table.expert.network import GAIN, WINS, Network, points_in
from tilehouse.table.playout import record

MOST_CHOICES = 80  # in one game at once
AT_ONCE, UNJUDGED = -1, -2  # in place of a discard that follows a move: none does, or no matter

# A claim is a choice for each discard that may follow it. Only a win has a `worth`, in stakes.
CHOICE = record("game move then", worth="f8")


class Judged(NamedTuple):
    """Every choice of whoever is asked, game after game."""

    choices: Records
    features: Singles  # good until the next are judged
    foreseen: Singles
    points: Singles  # in stakes
    starts: Indexes  # each game's first

    def best(self, merits: Singles | Floats | None = None) -> Indexes:
        merits = self.points if merits is None else merits
        sizes = np.diff(self.starts, append=len(merits))
        tops = np.flatnonzero(merits == np.maximum.reduceat(merits, self.starts).repeat(sizes))
        return tops[tops.searchsorted(self.starts)]


class Playouts(ABC):
    """It keeps room for its kernels to work in, so threads must not share one."""

    FEATURES: int
    GIVEN_UP: slice  # those that are of the tile that a choice gives up
    network: Network
    stake: float  # the points that an ordinary win brings

    def __init__(self) -> None:
        self._choices, self._features = np.zeros(0, CHOICE), np.zeros((0, 0), np.float32)

    @abstractmethod
    def deal(self, count: int, random: np.random.Generator) -> Records: ...

    @abstractmethod
    def play(self, games: Records, which: Indexes, moves: Indexes) -> None: ...

    @abstractmethod
    def describe(self, games: Records, every: bool, listed: Records, found: Singles) -> int:
        """Fill in both, and say how many. Unless `every`, pointless ones may be left out."""

    def judge(self, games: Records, *, every: bool = False) -> Judged:
        if len(self._choices) < (room := MOST_CHOICES * len(games)):
            self._choices = np.zeros(room, CHOICE)
            self._features = np.zeros((room, self.FEATURES), np.float32)
        count = self.describe(games, every, self._choices, self._features)
        choices, features = self._choices[:count], self._features[:count]
        foreseen = self.network.foresee(features)
        if len(wins := np.flatnonzero(choices["worth"] >= 0)):
            foreseen[wins] = 0
            foreseen[wins, GAIN], foreseen[wins, WINS] = choices["worth"][wins], 1
        starts = np.flatnonzero(np.diff(choices["game"], prepend=-1))
        return Judged(choices, features, foreseen, points_in(foreseen), starts)


@part
def note(choices: Any, count: int, move: int, then: int, worth: float) -> int:
    """Add a choice, and count it. Its game is for the caller to fill in."""
    choice: Record = choices[count]
    choice.move, choice.then, choice.worth = move, then, worth
    return count + 1
