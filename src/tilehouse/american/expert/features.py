"""What the network is told of each choice. It depends on their order, so train it after a change.

Only the rack of the seat that is asked is read, and what lies on the table.
"""

from math import log, sqrt
from typing import Any

import numpy as np

from tilehouse._jit import part, routine, wide
from tilehouse.american.engine.state import PASS_SIZE, PASSES
from tilehouse.american.expert.chances import (
    AS_IT_IS,
    CALLS,
    CHANCE,
    FLOWER,
    GROUPED,
    JOKERLESS,
    LACKS,
    SINGLES,
    SPARE,
    TERM,
)
from tilehouse.american.expert.reading import read
from tilehouse.american.matching import BLANK, JOKER
from tilehouse.american.playout.judging import jokers_shown
from tilehouse.american.playout.records import SINGLES as SINGLE_ROWS
from tilehouse.american.playout.records import Card
from tilehouse.table.arrays import Record
from tilehouse.table.playout import count_bits

_BEST, _RACK, _GIVEN, WAIT, _TABLE, FEATURES = 24, 49, 60, 85, 86, 128
GIVEN_UP = slice(_GIVEN, WAIT)
_PASSES = len(PASSES)
_HONOURS = 27

ROOM = {
    "table": ("f4", FEATURES - _TABLE),
    "waits": "(3,37)f8",  # by opponent
    "threats": "37f8",
    "unseen_bits": "8i8",  # the tiles with more than so many copies unseen
}


@routine
def describe(game: Record, card: Card, room: Record, listed: int, given: int, found: Any) -> None:
    for at in range(_TABLE):
        found[at] = 0
    for at in range(FEATURES - _TABLE):
        found[_TABLE + at] = room.table[at]
    nearest, terms, chances, pure = 99, 0.0, 0.0, 0.0
    first, second, tops = -1, -1, (0.0, 0.0, 0.0)
    for at in range(listed):
        trial = room.trial_of[at, given]
        its, facts = room.chances[at, trial], room.facts[at, trial]
        term = its[TERM]
        terms, chances, pure = terms + term, chances + its[CHANCE], pure + its[JOKERLESS]
        nearest = min(nearest, facts[SINGLES] + facts[GROUPED] if term else 99)
        if term > tops[0]:
            first, second, tops = at, first, (term, tops[0], tops[1])
        elif term > tops[1]:
            second, tops = at, (tops[0], term, tops[1])
        elif term > tops[2]:
            tops = tops[0], tops[1], term
    found[0], found[1], found[2] = _scaled(terms), 1.5 * _scaled(chances), _scaled(pure)
    found[3], found[4], found[5] = _scaled(tops[0]), _scaled(tops[1]), _scaled(tops[2])
    if first >= 0:
        found[6 + min(max(nearest, 1), 8) - 1] = 1
        _of_outs(game, card, room, listed, given, nearest, tops[0], found[14:])
    shared = -1
    for nth in range(2):
        at = second if nth else first
        if at >= 0:
            _of_hand(
                game, card, room, at, wide(room.trial_of[at, given]), found[_BEST + 12 * nth :]
            )
            shared &= room.facts[at, room.trial_of[at, given], LACKS]
    found[_RACK - 1] = count_bits(shared) / 2 if second >= 0 else 0
    _of_rack(game, card, room, room.rows[first] if first >= 0 else -1, given, found[_RACK:])
    if given != AS_IT_IS:
        _of_tile(game, card, room, given, found[_GIVEN:])


@part
def _scaled(term: float) -> float:
    return log(np.float32(1 + term * 1e7)) / 6


@routine
def _outs(room: Record, tiles: int) -> int:
    outs = 0
    for copies in range(8):
        if not tiles & room.unseen_bits[copies]:
            break
        outs += count_bits(tiles & room.unseen_bits[copies])
    return outs


@part
def _of_outs(
    game: Record,
    card: Card,
    room: Record,
    listed: int,
    given: int,
    nearest: int,
    top: float,
    found: Any,
) -> None:
    """The unseen tiles that would help the nearest hands, the next nearest, and the likeliest."""
    near = near_calls = further = further_calls = likely = likely_calls = hands = 0
    paid = weight = 0.0
    for at in range(listed):
        trial = room.trial_of[at, given]
        its, facts = room.chances[at, trial], room.facts[at, trial]
        away = facts[SINGLES] + facts[GROUPED] if its[TERM] else 99
        if away <= nearest + 1:
            further, further_calls = further | facts[LACKS], further_calls | facts[CALLS]
        if its[TERM] > top / 6:
            likely, likely_calls = likely | facts[LACKS], likely_calls | facts[CALLS]
        if away == nearest:
            near, near_calls, hands = near | facts[LACKS], near_calls | facts[CALLS], hands + 1
            found[6] = max(found[6], facts[GROUPED] > 0)
            paid += its[CHANCE] * card.hands[room.rows[at]]["value"]
            weight += its[CHANCE]
    nth = 0
    for tiles in (near, near_calls, further, further_calls, likely, likely_calls):
        found[nth], nth = sqrt(_outs(room, tiles)) / 3, nth + 1
    found[7] = sqrt(hands) / 2
    if nearest <= 1:
        found[8], found[9] = found[0] * 2, log(0.05 + paid / weight / card.rules[0]["ordinary"])


@part
def _of_hand(game: Record, card: Card, room: Record, at: int, trial: int, found: Any) -> None:
    hand: Record = card.hands[room.rows[at]]
    its, facts = room.chances[at, trial], room.facts[at, trial]
    found[0], found[1], found[2] = facts[SINGLES] / 2, facts[GROUPED] / 3, facts[SPARE]
    found[3], found[4] = hand.concealed, 2 * log(0.05 + hand.value / card.rules[0]["ordinary"])
    found[5], found[6] = its[JOKERLESS] / its[CHANCE], facts[LACKS] >> FLOWER & 1
    found[7], found[8] = _outs(room, facts[LACKS]) / 6, _outs(room, facts[CALLS]) / 4
    for nth in range(hand.count):
        tile = hand.tiles[nth, 0]
        if facts[LACKS] >> tile & 1:
            # Others hold the tiles that they want, and keep those that they see me want.
            found[9] += 3 * room.threats[tile]
            found[10] += (game.discards[tile] > 0) * room.unseen[tile] / 4
            found[11] += card.rules[0]["used"][0, tile] * 2


@part
def _of_rack(game: Record, card: Card, room: Record, row: int, given: int, found: Any) -> None:
    seat, rack = game.asked, game.racks[game.asked]
    jokers = rack[JOKER] - (given == JOKER)
    found[0], found[1], found[2] = jokers / 2, not jokers, rack[BLANK] - (given == BLANK)
    found[3], found[4], found[5] = (
        game.laid[seat] / 2,
        not game.laid[seat],
        jokers_shown(game, seat) / 2,
    )
    found[6] = 3 * room.to_come[1]
    for tile in range(JOKER):
        if rack[tile] > (tile == given):
            spare = rack[tile] - (tile == given) + game.exposed[seat, tile]
            spare -= card.columns[tile, row] if row >= 0 else 0
            if spare > 0:
                found[7] += 3 * room.threats[tile]
                found[8] += (not room.unseen[tile] or game.discards[tile] > 1) / 2
                found[9] += card.rules[0]["used"][0, tile]
            elif card.columns[SINGLE_ROWS + tile, row]:
                found[10] += 0.3


@part
def _of_tile(game: Record, card: Card, room: Record, tile: int, found: Any) -> None:
    rules: Record = card.rules[0]
    me, unseen = game.asked, room.unseen[tile]
    if game.passes < game.last_pass or tile >= JOKER:
        found[1], found[2] = tile < JOKER, tile >= JOKER
        return
    found[0], found[3] = 1, tile == FLOWER
    found[4], found[5], found[6] = _HONOURS <= tile < FLOWER, min(unseen, 4) / 2, not unseen
    found[7], found[8] = min(game.discards[tile], 3) / 2, game.seen[tile] > game.discards[tile]
    found[9], found[10] = 2 * sqrt(rules.used[0, tile]), 2 * sqrt(rules.used[1, tile])
    found[11] = rules.hot and unseen > 0 and game.back - game.front < game.last_wall
    found[12] = 3 * room.threats[tile]
    for other in range(rules.seats - 1):
        seat, its = (me + 1 + other) % rules.seats, found[13 + 4 * other :]
        its[0], its[1] = 2 * sqrt(room.waits[other, tile]), room.waits[other, tile] > 1e-4
        its[2], its[3] = game.threw[seat, tile] > 0, game.since[seat] >> tile & 1


@routine
def count_unseen(game: Record, card: Card, room: Record) -> None:
    for tile in range(BLANK + 1):
        left = card.rules[0]["copies"][tile] - game.seen[tile] - game.racks[game.asked, tile]
        room.unseen[tile] = max(left, 0)


@routine
def survey(game: Record, card: Card, room: Record) -> None:
    """All that is the same for every choice."""
    rules: Record = card.rules[0]
    me, wall = game.asked, game.back - game.front
    for copies in range(8):
        room.unseen_bits[copies] = 0
    for tile in range(BLANK + 1):
        room.threats[tile] = room.waits[0, tile] = room.waits[1, tile] = room.waits[2, tile] = 0
        for copies in range(room.unseen[tile] * (tile < JOKER)):
            room.unseen_bits[copies] |= 1 << tile
    for at in range(len(room.table)):
        room.table[at] = 0
    for other in range(3):
        seat, its = (me + 1 + other) % rules.seats, room.table[8 * other :]
        its[0] = other + 1 >= rules.seats or game.dead >> seat & 1
        if its[0]:
            continue
        its[1] = game.threw[seat, JOKER] > 0
        if game.laid[seat]:
            value, shown = read(game, card, room.unseen, seat, room.waits[other]), 0
            for at in range(game.laid[seat]):
                shown += game.exposures[seat, at, 1]
            its[2], its[3], its[4] = 1, game.laid[seat] > 1, shown / 6
            its[5], its[6] = jokers_shown(game, seat) / 2, not value
            its[7] = 2 * log(0.05 + value / rules.ordinary) if value else 0
            for tile in range(JOKER):
                room.threats[tile] += room.waits[other, tile] * shown / 8
    its, passing, near_the_end = (
        room.table[24:],
        game.passes < game.last_pass,
        wall < game.last_wall,
    )
    draws = 4 * wall / rules.seats
    its[0], its[1], its[2], its[3] = (
        draws / 60,
        log(draws + 1) / 3,
        max(14 - draws, 0) / 7,
        wall < 4,
    )
    if passing:
        its[4], its[5], its[6] = 1, (_PASSES - game.passes) / 3, (PASS_SIZE - game.giving[me]) / 2
        its[7] = me == game.east
    its[8], its[9], its[10] = (
        rules.tournament,
        rules.cold and near_the_end,
        rules.hot and near_the_end,
    )
    its[11] = rules.cold * game.last_wall / (wall + game.last_wall + 1)
    its[12], its[13] = room.unseen[JOKER] / 4, room.unseen[BLANK] / 3
    its[14] = max(1 - (rules.pie + game.scores[me]) / (2 * rules.ordinary), 0) if rules.pie else 0
    its[15], its[16] = log(1 + game.kitty / rules.stake), 4 * rules.ease
    its[17] = rules.ordinary / rules.stake * 2
