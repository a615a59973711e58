"""A view as a playout's hand, and racks for the others that are in keeping with it.

Each opponent is given a plan that their melds allow, likelier in the suit that they have spared,
and then most of a finished hand on that plan. They hold fewer of the faces that they have let go.
"""

from typing import Any

import numpy as np

from tilehouse._jit import kernel, part
from tilehouse.hongkong.engine import HandView, events
from tilehouse.hongkong.engine.state import TookTile
from tilehouse.hongkong.faces import FACE, HONOURS, WINDS, count_faces
from tilehouse.hongkong.melds import melded_tiles
from tilehouse.hongkong.playout.records import (
    CHOW,
    FOR_BONUS,
    FOR_KONG,
    FROM_WALL,
    KONG,
    PUNG,
    new_hands,
)
from tilehouse.table.arrays import Floats, Record, Records
from tilehouse.table.playout import DECLINE, KIND, NOBODY, build_wall, pick, record, share

_KINDS = {"chow": CHOW, "pung": PUNG, "kong": KONG}
_SOURCES = {"wall": FROM_WALL, "kong": FOR_KONG, "bonus": FOR_BONUS}
_SUIT = np.arange(34) // 9
_PUNGS, _ANY = 3, 4  # plans, after a flush in each suit
_THREW, _PASSED = 0.4, 0.75  # how much less a face is liked for having thrown it, or let it go by
_SPARED = 0.45  # how much less a flush is likely for each discard in its suit, against the others

GUESSES = record(
    ahead="i8",  # the draws before mine
    pool="42i8",
    hidden="4i8",  # how many tiles each holds unseen
    filled="4f8",  # the share of a finished hand that each has by now
    plans="(4,5)f8",
    liking="(4,34)f8",
    left="42i8",
    weights="34f8",
)


def position(view: HandView) -> Records:
    hands = new_hands(1)
    hand: Any = hands[0]
    live, seen = view.live_discard, [thrown.tile for thrown in view.discards]
    hand["asked"], hand["turn"], hand["east"] = view.seat, view.turn, view.east
    hand["round"], hand["pot"], hand["back"] = WINDS.index(view.round), view.pot, view.wall.left
    hand["robbing"], hand["claims"] = view.robbing, DECLINE << KIND
    hand["barred"][view.seat] = sum({1 << FACE[tile] for tile in view.barred})
    hand["drawn"] = FACE[view.drawn] if view.drawn else NOBODY
    if live:
        hand["live"], seen = FACE[live.tile], [*seen, live.tile]
    for seat, player in enumerate(view.players):
        hand["racks"][seat] = count_faces(view.rack if seat == view.seat else player.face_up or ())
        hand["bonus"][seat] = sum(1 << FACE[tile] - 34 for tile in player.bonus)
        hand["melded"][seat], seen = len(player.melds), seen + melded_tiles(player.melds)
        for at, meld in enumerate(player.melds):
            hand["melds"][seat, at] = _KINDS[meld.kind] << KIND | meld.face
            hand["fed_by"][seat, at] = NOBODY if meld.fed_by is None else meld.fed_by
    hand["seen"] = count_faces(seen)
    threw, since, lately, kongs = hand["threw"], [0] * 4, [0] * 4, 0
    for event in view.happenings:
        if isinstance(event, TookTile):
            hand["source"], kongs = _SOURCES[event.source], kongs + (event.source == "kong")
        elif isinstance(event, events.Discarded):
            face, since[event.seat], kongs = FACE[event.tile], 0, 0
            threw[event.seat, face] += 1
            lately[event.seat] = (lately[event.seat] & 0xFFFF) << 8 | face + 1
            since = [each | 1 << face for each in since]
    hand["since"], hand["lately"], hand["kongs"], hand["thrown"] = since, lately, kongs, threw.sum()
    return hands


def guesses(view: HandView, hand: Any, bonus_tiles: bool) -> Records:
    found = np.zeros(1, GUESSES)
    its: Any = found[0]
    its["ahead"] = (hand["asked"] - hand["turn"] - 1) % 4
    its["pool"][:34] = 4 - hand["seen"] - hand["racks"].sum(axis=0)
    its["pool"][34:] = bonus_tiles * (~hand["bonus"].sum() >> np.arange(8) & 1)
    for seat, player in enumerate(view.players):
        threw, melds = hand["threw"][seat], player.melds
        its["hidden"][seat] = player.rack_size - hand["racks"][seat].sum()
        its["filled"][seat] = min(0.5 + 0.025 * threw.sum() + 0.02 * len(melds), 0.9)
        its["liking"][seat] = _THREW**threw * _PASSED ** (hand["since"][seat] >> np.arange(34) & 1)
        suits = {meld.face // 9 for meld in melds if meld.face < HONOURS}
        by_suit, plans = threw[:HONOURS].reshape(3, 9).sum(axis=1), its["plans"][seat]
        flushes = _SPARED ** (by_suit - by_suit.mean()) * 3.0 ** len(melds) / 4
        plans[:3] = flushes * [suits <= {suit} for suit in range(3)]
        plans[_PUNGS] = all(meld.kind != "chow" for meld in melds) * 2.0 ** len(melds) / 3
        plans[_ANY] = 1
    return found


@kernel
def deal_hidden(hands: Records, guessed: Records, quantiles: Floats) -> None:
    guess: Record = guessed[0]
    for at in range(len(hands)):
        hand: Record = hands[at]
        for tile in range(len(guess.pool)):
            guess.left[tile] = guess.pool[tile]
        first = int(4 * share(hand))
        for nth in range(4):
            _deal_rack(hand, guess, first + nth & 3)
        build_wall(hand, guess.left, guess.ahead, quantiles[at])


@part
def _deal_rack(hand: Record, guess: Record, seat: int) -> None:
    left, weights, liking, rack = guess.left, guess.weights, guess.liking[seat], hand.racks[seat]
    plan, room = pick(hand, guess.plans[seat]), guess.hidden[seat]
    for group in range(room // 3 + 1):
        chow = group > 0 and plan != _PUNGS and share(hand) < 0.6
        for face in range(34):
            weights[face] = liking[face] * (plan > 2 or _SUIT[face] == plan or face >= HONOURS)
            if not chow:
                weights[face] *= left[face] ** 3
            elif face < HONOURS and face % 9 < 7:
                weights[face] *= left[face] * left[face + 1] * left[face + 2]
            else:
                weights[face] = 0
        low = pick(hand, weights)
        for nth in range(0 if low == NOBODY else 3 if group else 2):
            if room and left[low + nth * chow] and share(hand) < guess.filled[seat]:
                rack[low + nth * chow] += 1
                left[low + nth * chow] -= 1
                room -= 1
    for _ in range(room):
        for face in range(34):
            weights[face] = liking[face] * left[face]
        face = pick(hand, weights)
        rack[face] += 1
        left[face] -= 1
