"""Hong Kong hands for the network to play."""

import numpy as np

from tilehouse.hongkong.expert import features
from tilehouse.hongkong.playout import play
from tilehouse.hongkong.playout.records import new_hands, rules_record
from tilehouse.hongkong.rules import Rules
from tilehouse.table.arrays import Indexes, Records, Singles
from tilehouse.table.expert.network import Network, network_in
from tilehouse.table.expert.playouts import Playouts
from tilehouse.table.playout import lucky


class HongKongPlayouts(Playouts):
    FEATURES, GIVEN_UP = features.FEATURES, features.GIVEN_UP

    def __init__(self, rules: Rules, network: Network | None = None) -> None:
        super().__init__()
        self.network = network or network_in(__package__)
        self.rules = rules_record(rules)
        self.stake = float(self.rules["stake"][0])
        self._room = np.zeros(1, features.WORKROOM), new_hands(1)

    def deal(self, count: int, random: np.random.Generator) -> Records:
        hands = lucky(new_hands(count), random)
        hands["round"] = random.integers(4, size=count)
        hands["pot"] = self.stake * random.random(count) * (random.random(count) < 0.03)
        play.deal(hands, self.rules, False)
        return hands

    def play(self, games: Records, which: Indexes, moves: Indexes) -> None:
        play.play(games, self.rules, which, moves)

    def describe(self, games: Records, every: bool, listed: Records, found: Singles) -> int:
        return features.describe(games, self.rules, *self._room, listed, found)
