"""Hands on a stacked wall, played through the real engine."""

from collections import Counter
from dataclasses import replace

import pytest

from tilehouse.errors import IllegalActionError
from tilehouse.hongkong.distance import standard_shanten
from tilehouse.hongkong.engine import HONG_KONG, Opened
from tilehouse.hongkong.engine import actions as do
from tilehouse.hongkong.engine.match import started, tile_set
from tilehouse.hongkong.faces import count_faces, is_bonus
from tilehouse.hongkong.rules import preset, write_rules
from tilehouse.table.seats import SEATS
from tilehouse.tiles import Tile
from tilehouse.tiles.notation import parse_tiles
from tilehouse.tiles.stream import Stream

WIN, PASS, PUNG = do.DeclareMahjong(), do.Decline(), do.Pung()


def house(base="classic", patterns=None, **options):
    rules = preset(base)
    return replace(rules, patterns={**rules.patterns, **(patterns or {})}, **options)


def discard(tile):
    return do.Discard(Tile(tile))


def chow(low):
    return do.Chow(Tile(low))


def kong(tile):
    return do.Kong(Tile(tile))


def stacked(racks, draws="", replacements="", rules=None, east=0, last="", **fields):
    """Racks not given, or short, are filled with tiles that make nothing.

    `draws` begin with East's first. `last` end the wall when the replacements have been taken.
    """
    rules = rules or preset()
    hands = [parse_tiles(racks.get(seat, "")) for seat in SEATS]
    front, back = parse_tiles(draws), parse_tiles(last) + parse_tiles(replacements)[::-1]
    spare = Counter(tile_set(rules))
    spare.subtract([*front, *back, *(tile for hand in hands for tile in hand)])
    assert min(spare.values()) >= 0, "The position uses a tile too often."
    for hand in hands:
        while len(hand) < 13:
            hand.append(_least_useful(hand, spare, {*front, *back}))
            spare[hand[-1]] -= 1
    order = [hands[(east + place) % 4] for place in SEATS]
    deal = [tile for at in (0, 4, 8) for hand in order for tile in hand[at : at + 4]]
    deal += [hand[12] for hand in order]
    plain = [tile for tile in spare.elements() if not is_bonus(tile)]
    Stream("stacked").shuffle(plain)
    middle = len(plain) // 2
    rest = [*plain[:middle], *filter(is_bonus, spare.elements()), *plain[middle:]]
    wall = (*deal, *front, *rest, *back)
    return Position(started(Opened(write_rules(rules), wall, (1, 2, 3), east, **fields)))


def _least_useful(hand, spare, wanted):
    def usefulness(tile):
        plain = [each for each in (*hand, tile) if not is_bonus(each)]
        held = count_faces(plain)
        return tile in hand, tile in wanted, -standard_shanten(held), -spare[tile]

    return min((tile for tile in +spare if not is_bonus(tile)), key=usefulness)


class Position:
    def __init__(self, opened):
        self.opened, self.state, self.log = opened, HONG_KONG.begin(opened), []

    def act(self, seat, action):
        events = HONG_KONG.decide(self.state, seat, action, Stream("position"))
        self.state = HONG_KONG.apply(self.state, events)
        self.log += events
        return self

    def throw(self, tile=None):
        """The seat whose turn it is discards, by default what it drew."""
        return self.act(self.state.turn, discard(tile or self.state.drawn))

    def answer(self, claims=None):
        """Those who claim answer first, in the order given, and the others pass."""
        claims = claims or {}
        for seat in [*claims, *(s for s in self.state.prompts.waiting if s not in claims)]:
            self.act(seat, claims.get(seat, PASS))
        return self

    def go_round(self, turns):
        for _ in range(turns):
            self.throw().answer()
        return self

    def until_wall(self, left):
        while len(self.state.wall) > left:
            self.go_round(1)
        return self

    def actions(self, seat):
        return HONG_KONG.actions(self.state, seat)

    def view(self, seat):
        return HONG_KONG.view(self.state, seat)

    def refusal(self, seat, action):
        with pytest.raises(IllegalActionError) as refused:
            self.act(seat, action)
        return refused.value.code

    @property
    def patterns(self):
        return {item.pattern for item in self.state.ending.faan.items}
