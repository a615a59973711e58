"""Telling the tiles apart."""

from collections.abc import Iterator

from tilehouse.american.card import read_card
from tilehouse.american.card.model import Group
from tilehouse.learn.asking import choose, groups, pick_all, read, showing, tiles
from tilehouse.learn.exercise import Exercise, Scene, Tiles, row, ruling
from tilehouse.tiles import Tile
from tilehouse.tiles.sets import FLOWERS, SEASONS, copies_in_set

_WINDS, _DRAGONS = tiles("1234z"), tiles("765z")


def suits() -> Iterator[Exercise]:
    families = (row(f"suit.{suit}", groups(f"123456789{suit}")) for suit in "psm")
    yield read("three", showing(*families), copies=copies_in_set(Tile("5p")))
    yield pick_all("dots", Scene(), tiles("3s 5p 7m 1p 6s 2m 8p 9s"), lambda it: it.suit == "p")
    yield pick_all("bamboo", Scene(), tiles("4s 4p 1s 3m 8s 9p 2s 1p"), lambda it: it.suit == "s")
    yield pick_all("characters", Scene(), tiles("2m 3p 8m 3m 3s 1m"), lambda it: it == "3m")


def honours() -> Iterator[Exercise]:
    yield read("winds", showing(row(None, [_WINDS], named=True)))
    yield pick_all("findWinds", Scene(), tiles("4m 1z 7z 4z 9m 3z 6z 2z"), _WINDS.__contains__)
    pairs = [(Tile(f"5{suit}"), _dragon_of(suit)) for suit in "msp"]
    yield read("dragons", showing(row(None, pairs, named=True)))
    for key, suit in (("green", "s"), ("soap", "p")):
        scene = showing(row(None, groups(f"2468{suit}")))
        yield pick_all(key, scene, _DRAGONS, _dragon_of(suit).__eq__)


def flowers() -> Iterator[Exercise]:
    yield read("eight", showing(row("flowers", [FLOWERS]), row("seasons", [SEASONS])))
    yield read("bird", showing(row(None, groups("1s 4f"), named=True)))
    pool = tiles("2f 1s 4f 6z 7f 1p 1s 5f")
    yield pick_all("find", Scene(), pool, lambda tile: tile.is_flower or tile.is_season)
    offers = [(row(None, [group]), group) for group in groups("5pJ 55pJ 45pJ")]
    joker = showing(row(None, groups("J"), named=True))
    yield choose("joker", joker, offers, lambda group: ruling(_takes_its_joker(group)))


def _dragon_of(suit: str) -> Tile:
    """As the card's reader pairs them."""
    [line] = read_card("1111 2222 3333 DD X 25").lines
    return next(hand.tiles[-1] for hand in line.hands if hand.tiles[0].suit == suit)


def _takes_its_joker(group: Tiles) -> bool:
    return len({*group} - {Tile.JOKER}) == 1 and Group(group[0], len(group)).takes_jokers
