"""What the network is told of each choice. It depends on their order, so train it after a change.

Only the rack of the seat that is asked is read, and what lies on the table.
"""

from math import log, sqrt
from typing import Any

from tilehouse._jit import kernel, part, routine, wide
from tilehouse.hongkong.expert.promise import AS_IT_IS, ROOM, bonus_faan, promise, sum_suits
from tilehouse.hongkong.faces import DRAGONS, HONOURS
from tilehouse.hongkong.playout.play import MOST_MOVES, lay, list_moves
from tilehouse.hongkong.playout.records import AT, CHOW, IS, KONG, LIMIT_HEIGHT
from tilehouse.hongkong.playout.scoring import ORPHAN_BITS, height_of, is_complete, win_with
from tilehouse.table.arrays import Record, Records, Singles
from tilehouse.table.expert.playouts import AT_ONCE, note
from tilehouse.table.playout import DECLINE, DISCARD, KIND, NAMED, NOBODY, WIN, count_bits, record

_WAITS, _RACK, _THROWN, _TABLE, FEATURES = 26, 34, 53, 79, 128
GIVEN_UP = slice(_THROWN, _TABLE - 1)

WORKROOM = record(
    **ROOM,
    moves=("i8", MOST_MOVES),
    table=("f4", FEATURES - _TABLE),
    # By opponent and suit: how far their melds show it, and how far their discards have spared it.
    leanings="(3,4,3)f4",
)


@kernel
def describe(
    hands: Records,
    table: Records,
    rooms: Records,
    trials: Records,
    choices: Records,
    found: Singles,
) -> int:
    rules: Record = table[0]
    room: Record = rooms[0]
    count = 0
    for at in range(len(hands)):
        hand: Record = hands[at]
        seat = hand.asked
        if seat == NOBODY:
            continue
        first, throws = count, False
        _survey(hand, rules, room)
        for nth in range(list_moves(hand, room.moves)):
            move = room.moves[nth]
            kind, wait = move >> KIND, 0
            if kind == WIN:
                by = seat if hand.live == NOBODY else hand.turn
                by_wind = rules.owed[height_of(hand.winning), seat - hand.east & 3]
                owed = by_wind[by - hand.east & 3, hand.robbing]
                worth = (owed[0] + owed[1] + owed[2] + owed[3] + 3 * hand.pot) / rules.stake
                count = note(choices, count, move, wide(AT_ONCE), worth)
                continue
            if kind == DISCARD and throws:
                continue
            trials[0], throws = hands[at], throws or kind == DISCARD
            trial: Record = trials[0]
            if kind == DECLINE:
                wait = seat - hand.turn & 3
            elif kind != DISCARD:
                lay(trial, seat, move)
            throwing = kind not in (DECLINE, KONG)
            sum_suits(trial, rules, room, throwing)
            for face in range(34) if throwing else range(AS_IT_IS, AS_IT_IS + 1):
                if not throwing or trial.racks[seat, face]:
                    _describe(trial, rules, room, face, found[count])
                    found[count, _TABLE - 1] = 1 if throwing else wait / 4
                    then = face if throwing and kind != DISCARD else AT_ONCE
                    count = note(choices, count, face if kind == DISCARD else move, then, -1.0)
        for choice in range(first, count):
            choices[choice]["game"] = at
    return count


@routine
def _describe(hand: Record, rules: Record, room: Record, thrown: int, found: Any) -> None:
    promise(hand, rules, room, thrown, found)
    for at in range(_WAITS, _TABLE):
        found[at] = 0
    for at in range(FEATURES - _TABLE):
        found[_TABLE + at] = room.table[at]
    if thrown != AS_IT_IS:
        hand.racks[hand.asked, thrown] -= 1
        _of_discard(hand, room, thrown, found[_THROWN:])
    _of_waits(hand, rules, room, found[_WAITS:])
    _of_rack(hand, rules, room, found[_RACK:])
    if thrown != AS_IT_IS:
        hand.racks[hand.asked, thrown] += 1


@part
def _of_waits(hand: Record, rules: Record, room: Record, found: Any) -> None:
    seat, rack, held = hand.asked, hand.racks[hand.asked], 0
    for face in range(34):
        held |= (rack[face] > 0) << face
    near = held | (held << 1 | held >> 1) & (1 << HONOURS) - 1
    near |= 0 if held & ~ORPHAN_BITS else ORPHAN_BITS
    for face in range(34):
        left = room.unseen[face]
        if not near >> face & 1 or not left:
            continue
        rack[face] += 1
        if is_complete(rack, hand.melded[seat], rules.played):
            for drawn in range(2):
                won = win_with(hand, rules, seat, face, drawn * IS.self_draw)
                if won:
                    brings = rules.brings[height_of(won), seat - hand.east & 3, drawn]
                    found[drawn] += left
                    found[2 + drawn] += left * (brings + 3 * hand.pot) / rules.stake
                    found[4] += left * (ORPHAN_BITS >> face & 1) * (not drawn) / 4
                    for other in range(3 * (not drawn)):
                        found[5] += left * room.leanings[other, face // 9, 1] / 6
        rack[face] -= 1
    for drawn in range(2):
        if found[drawn]:
            found[2 + drawn] = log(0.01 + found[2 + drawn] / found[drawn])
            found[drawn], found[6 + drawn] = log(found[drawn]), 1


@part
def _of_rack(hand: Record, rules: Record, room: Record, found: Any) -> None:
    seat, rack, melds = hand.asked, hand.racks[hand.asked], hand.melded[hand.asked]
    by_suit = pairs = orphans = singles = 0  # the first has a byte for each
    for face in range(34):
        held, left = rack[face], room.unseen[face]
        by_suit, pairs = by_suit + (held << face // 9 * 8), pairs + (held > 1)
        orphans += (held > 0) & ORPHAN_BITS >> face
        singles += (held == 1) * left
        if face >= HONOURS and held:
            found[min(held, 3) - 1] += 0.5
            found[3] += 0.5 * (held == 1 and left < 2)  # safe to throw later
    main = most = 0
    for suit in range(3):
        tiles = by_suit >> 8 * suit & 255
        for at in range(melds):
            tiles += 6 * ((hand.melds[seat, at] & NAMED) // 9 == suit)
        if tiles > most:
            main, most = suit, tiles
    for suit in range(3):
        tiles = by_suit >> 8 * suit & 255
        found[4 + (suit != main)] += tiles / 6
        for other in range(3):
            if suit == main:
                found[6 + other] = room.leanings[other, suit, 0]
                found[9 + other] = room.leanings[other, suit, 1]
            else:
                found[12] += tiles * max(room.leanings[other, suit, 0], 0) / 3
    found[13], found[14], found[15] = melds / 2, not melds, pairs / 3
    if not melds and rules.played & IS.seven_pairs:
        found[16] = max(pairs - 2, 0) / 2
        found[17] = found[16] * singles / max(13 - 2 * pairs, 1) / 3
    if not melds and rules.played & IS.thirteen_orphans:
        found[18] = max(orphans - 7, 0) / 2


@part
def _of_discard(hand: Record, room: Record, face: int, found: Any) -> None:
    unseen, suit, rank = room.unseen, face // 9, face % 9
    found[0], found[1], found[2] = 1, face >= HONOURS, face >= DRAGONS
    found[3], found[4] = unseen[face] / 2, not unseen[face]
    if face < HONOURS:
        found[5] = min(rank, 8 - rank, 2) / 2
        for low in range(max(rank - 2, 0) + 9 * suit, min(rank, 6) + 9 * suit + 1):
            ways = 1
            for each in range(low, low + 3):
                ways *= 1 if each == face else unseen[each]
            found[6] += ways / 16
    for other in range(3):
        seat, its = hand.asked + 1 + other & 3, found[7 + 6 * other :]
        for nth in range(3):
            its[nth] = room.leanings[other, suit, nth]
        its[3], its[4] = hand.threw[seat, face] > 0, hand.since[seat] >> face & 1
        its[5] = _faan_for(hand, seat, face)


@routine
def _survey(hand: Record, rules: Record, room: Record) -> None:
    """All that is the same for every choice."""
    me, wind, wall = hand.asked, hand.asked - hand.east & 3, hand.back - hand.front
    for face in range(34):
        room.unseen[face] = 4 - hand.seen[face] - hand.racks[me, face]
    for other in range(3):
        seat, its, leanings = me + 1 + other & 3, room.table[11 * other :], room.leanings[other]
        melds, suits, suited, chows, turns = hand.melded[seat], 0, 0, 0, 0
        faan = bonus_faan(hand, rules, seat)
        short = rules.minimum - faan * (rules.counting & IS.self_draw > 0)
        for at in range(melds):
            face = hand.melds[seat, at] & NAMED
            suits, suited = suits | 1 << face // 9 & 7, suited + (face < HONOURS)
            chows += hand.melds[seat, at] >> KIND == CHOW
            faan, short = faan + _faan_for(hand, seat, face), short - _faan_for(hand, seat, face)
        leanings[:] = 0
        for face in range(34):
            leanings[face // 9, 1] += hand.threw[seat, face]
            turns += hand.threw[seat, face]
        for back in range(3):
            last = hand.lately[seat] >> 8 * back & 255
            if last:
                leanings[(last - 1) // 9, 2] += (3 - back) / 4
        mixed, spared = count_bits(suits) > 1, 0
        for suit in range(4):
            if not mixed:
                leanings[suit, 0] = (melds if suit == 3 or suits >> suit & 1 else -suited) / 2
            leanings[suit, 1] = (turns / 4 - leanings[suit, 1]) / sqrt(turns + 1)
        for suit in range(3):
            if leanings[suit, 0] + leanings[suit, 1] > leanings[spared, 0] + leanings[spared, 1]:
                spared = suit
        its[0], its[1], its[2], its[3] = melds / 2, melds > 2, leanings[spared, 0], mixed
        its[4], its[5] = chows > 0, max(short, 0) / 3 * (mixed and chows > 0)
        its[6], its[7], its[8] = leanings[spared, 1], leanings[spared, 2], leanings[3, 2]
        its[9] = max(short, 0) / 3
        height = min(max(faan + 3 * (not mixed), rules.minimum), LIMIT_HEIGHT)
        its[10] = _in_stakes(rules.owed[height, seat - hand.east & 3, wind, 0, wind], rules)
    its, least = room.table[33:], rules.minimum
    its[0], its[1], its[2] = wall / 40, log(wall + 1) / 2, max(12 - wall, 0) / 6
    its[3], its[4] = wall < 4, least / 3
    for step in range(4):
        its[5 + step] = _in_stakes(
            rules.brings[min(least + step * step, LIMIT_HEIGHT), wind, 0], rules
        )
    its[9] = _in_stakes(rules.brings[least + 1, wind, 1], rules)
    its[10] = _in_stakes(rules.owed[least + 1, wind + 1 & 3, wind + 1 & 3, 0, wind], rules)
    its[11] = _in_stakes(rules.owed[least + 1, wind + 1 & 3, wind + 2 & 3, 0, wind], rules)
    its[12], its[13] = log(1 + hand.pot / rules.stake), _in_stakes(rules.brings[-1, wind, 0], rules)
    its[14] = min(rules.worth[AT.seven_pairs], 10) / 4
    its[15] = bonus_faan(hand, rules, me) / 2


@part
def _in_stakes(points: float, rules: Record) -> float:
    return log(min(0.05 + points / rules.stake, 30)) / 2


@part
def _faan_for(hand: Record, seat: int, face: int) -> int:
    """Of a pung of it, as most rules have it."""
    wind = face - HONOURS
    return int((face >= DRAGONS) + (wind == seat - hand.east & 3) + (wind == hand.round))
