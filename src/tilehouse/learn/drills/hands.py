"""Making up complete Hong Kong hands, of the kinds that turn up in play."""

from collections import Counter

from tilehouse.hongkong import Rules
from tilehouse.hongkong.faces import FACES, HONOURS
from tilehouse.hongkong.melds import chow_from
from tilehouse.learn.exercise import Tiles
from tilehouse.learn.staging import one_of, shuffled
from tilehouse.tiles.stream import Stream


def complete_hand(rules: Rules, chance: Stream, most_suits: int = 3) -> list[Tiles] | None:
    """Its groups, with a pair last. None if they would take a fifth copy of a tile."""
    suits = shuffled((0, 9, 18), chance)[: 1 + chance.below(most_suits)]
    honours = one_of((0, 3, 4), chance)
    chows = one_of((0, 5, 7, 10), chance)

    def group(size: int) -> Tiles:
        if chance.below(10) < honours:
            return (FACES[HONOURS + chance.below(7)],) * size
        if size == 3 and chance.below(10) < chows:
            return chow_from(one_of(suits, chance) + chance.below(7))
        return (FACES[one_of(suits, chance) + chance.below(9)],) * size

    pairs = rules.plays("seven_pairs") and not chance.below(10)
    groups = [group(size) for size in ((2,) * 7 if pairs else (3, 3, 3, 3, 2))]
    copies = Counter(tile for each in groups for tile in each)
    return groups if max(copies.values()) <= (2 if pairs else 4) else None
