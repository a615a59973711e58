"""Making up American racks that are on a line, or nearly."""

from collections import Counter
from collections.abc import Iterable

from tilehouse.american.card import Hand
from tilehouse.american.engine.opening import FACES, TILES
from tilehouse.learn.staging import one_of
from tilehouse.tiles import Tile
from tilehouse.tiles.sets import copies_in_set
from tilehouse.tiles.stream import Stream

Groups = list[list[Tile]]


def in_the_set(tiles: Iterable[Tile]) -> bool:
    return not Counter(tiles) - Counter(TILES)


def with_jokers(hand: Hand, chance: Stream) -> Groups:
    """A hand's groups, with a joker here and there and wherever the set runs out."""
    groups = [[group.tile] * group.size for group in hand.groups]
    for tile, count in Counter(hand.tiles).items():
        places = [
            (group, at)
            for group, printed in zip(groups, hand.groups, strict=True)
            if printed.tile is tile and printed.takes_jokers
            for at in range(printed.size)
        ]
        for group, at in places[::-1][: max(count - copies_in_set(tile), chance.below(3) // 2)]:
            group[at] = Tile.JOKER
    return groups


def stray(chance: Stream) -> Tile:
    return one_of([tile for tile in FACES if tile is not Tile.JOKER], chance)


def lookalike(tile: Tile, chance: Stream) -> Tile:
    """A tile that a hasty reader of the card might take to do as well."""
    if tile.suit == "z":
        return Tile(f"{one_of('1234' if tile.rank < 5 else '567', chance)}z")
    if not tile.rank:
        return Tile("1s")
    if chance.below(3):
        return Tile(f"{tile.rank}{one_of('mps', chance)}")
    return Tile(f"{tile.rank % 9 + 1}{tile.suit}")
