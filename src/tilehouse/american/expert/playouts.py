"""American games for the network to play."""

from functools import cache, lru_cache

import numpy as np

from tilehouse.american.engine import Options
from tilehouse.american.engine.state import PASSES
from tilehouse.american.expert import choices, features
from tilehouse.american.expert.chances import tile_odds
from tilehouse.american.matching import Matcher
from tilehouse.american.options import USUAL
from tilehouse.american.playout import play
from tilehouse.american.playout.records import Card, card_records, new_games
from tilehouse.table.arrays import Indexes, Records, Singles
from tilehouse.table.expert.network import Network, network_in
from tilehouse.table.expert.playouts import CHOICE, MOST_CHOICES, Playouts
from tilehouse.table.playout import copies, lucky

_SAMPLE_RACKS, _USUAL_PROMISE = 96, 0.8


class AmericanPlayouts(Playouts):
    FEATURES, GIVEN_UP = features.FEATURES, features.GIVEN_UP

    def __init__(self, matcher: Matcher, options: Options, network: Network | None = None) -> None:
        super().__init__()
        self.network = network or network_in(__package__)
        card = _card(matcher, options)
        self.card = card._replace(lacking=card.lacking.copy())
        self.stake = float(card.rules["stake"][0])
        self._room = copies(_empty_room(), 1), new_games(1)

    def deal(self, count: int, random: np.random.Generator) -> Records:
        games, rules = lucky(new_games(count), random), self.card.rules[0]
        if rules["seats"] == 4:
            games["last_pass"] = np.where(random.random(count) < 0.7, len(PASSES), len(PASSES) // 2)
        games["last_wall"] = 2 * random.integers(1, 7, (2, count)).sum(axis=0)
        games["kitty"] = rules["kitty"] * rules["seats"] * random.integers(3, size=count)
        games["scores"] = -rules["pie"] * random.random((count, 4))
        play.deal(games, self.card, False)
        return games

    def play(self, games: Records, which: Indexes, moves: Indexes) -> None:
        play.play(games, self.card, which, moves)

    def describe(self, games: Records, every: bool, listed: Records, found: Singles) -> int:
        return choices.list_choices(games, self.card, *self._room, every, listed, found)


@cache
def _empty_room() -> Records:
    room = np.zeros(1, choices.WORKROOM)
    room["odds"] = tile_odds()
    return room


@lru_cache(maxsize=16)
def _card(matcher: Matcher, options: Options) -> Card:
    card = card_records(matcher, options)
    card.rules["ease"] = _ease(matcher)
    return card


@lru_cache(maxsize=16)
def _ease(matcher: Matcher) -> float:
    """How promising a dealt rack is on this card, which says how soon the others will win."""
    card, games = card_records(matcher, USUAL), new_games(_SAMPLE_RACKS)
    games["luck"] = np.arange(_SAMPLE_RACKS) << 48
    play.deal(games, card, False)
    listed = np.zeros(MOST_CHOICES * _SAMPLE_RACKS, CHOICE)
    found = np.zeros((len(listed), features.FEATURES), np.float32)
    room = copies(_empty_room(), 1), new_games(1)
    count = choices.list_choices(games, card, *room, False, listed, found)
    return float(found[:count, 0].mean()) - _USUAL_PROMISE
