"""For each discard from a rack, the promise of each plan: how many ways could finish it.

A way counts for the chance of getting the tiles that it lacks. Each is counted in two layers, with
the help of claims and without. Suits are summed rank by rank, by their melds and their pair, with a
lane for each holding of a suit, kind of meld and layer, so that the processor does many at once.
"""

from math import comb, log
from typing import Any

import numpy as np

from tilehouse._jit import part, routine, wide
from tilehouse.hongkong.faces import DRAGONS, HONOURS
from tilehouse.hongkong.playout.records import AT, CHOW, IS, LIMIT_HEIGHT
from tilehouse.hongkong.playout.scoring import of_bonus_tiles, of_honour_pungs
from tilehouse.table.arrays import Record
from tilehouse.table.playout import KIND, NAMED, NOBODY, count_bits

AS_IT_IS = 34  # in place of a face that is thrown
PLANS = 6  # any melds, chows, pungs, a half flush, a full flush, and pungs in one suit
PROMISES = 2 + 4 * PLANS

_LUCK, _CHOW_HELP, _PUNG_HELP = 0.005, 3.5, 4.0
_GREED = 3  # the power to which payments are raised, since a way's count overstates its rarity
_SELF_DRAWN_ONLY = 0.05
_FAINT = 1e-15
_FARTHEST = 4  # honours lacking
_ANY, _CHOWS, _PUNGS = 0, 2, 4  # the first of each kind's two lanes
_JEWELS = (AT.ruby_dragon, 33), (AT.pearl_dragon, 31), (AT.jade_dragon, 32)  # by suit
_LANES, _SHAPES = 112, 400

ROOM = {
    "unseen": "34i8",
    "weights": ("f4", (9, 10, _LANES)),  # by rank and use
    "ways": (
        "f4",
        (2, 3, 3, 2, 5, _LANES),
    ),  # by the chows begun at the last two ranks, pair, melds
    "lane_of": "35i8",
    "together": "(2,2,5,6)f8",
    "shapes": ("f8", (2, _SHAPES, 6)),  # of honours: pungs, pair, lacking or faan, and each layer
    "shape_counts": "2i8",
    "worths": ("f8", (LIMIT_HEIGHT + 1, 2, 2)),  # by faan and layer: whether legal, and its prize
    "sums": ("f8", (PLANS, 2, 2)),
}


def _use_weights() -> Any:
    """[held, unseen, use, lane]. A use of a rank is so many chows, alone or with a pung or pair."""
    uses = [(chows, more) for more in (0, 3, 2) for chows in range(5 - more)]
    found = np.zeros((5, 5, len(uses), 6), np.float32)
    for held, unseen, use in np.ndindex(found.shape[:3]):
        chows, more = uses[use]
        lacking = max(chows + more - held, 0)
        for_pung = more == 3 and lacking > 0
        helped = _PUNG_HELP**for_pung * _CHOW_HELP ** min(lacking - for_pung, chows)
        kinds = np.outer([1, more != 3, not chows], [helped, 1]).ravel()
        found[held, unseen, use] = comb(unseen, lacking) * _LUCK**lacking * kinds
    return found


_WEIGHTS = _use_weights()
_PUNG_USE, _PAIR_USE = 5, 7


@routine
def sum_suits(hand: Record, rules: Record, room: Record, throwing: bool) -> None:
    """What `promise` needs of the seat that is asked, whichever face it throws."""
    seat, lanes = hand.asked, 0
    rack, sets = hand.racks[seat], 4 - hand.melded[seat]
    for thrown in range(-3, HONOURS * throwing):
        if thrown < 0 or rack[thrown]:
            first = 9 * (thrown + 3 if thrown < 0 else thrown // 9)
            for face in range(first, first + 9):
                weights = _WEIGHTS[rack[face] - (face == thrown), room.unseen[face]]
                for use in range(10):
                    for lane in range(6):
                        room.weights[face - first, use, lanes + lane] = weights[use, lane]
            room.lane_of[thrown], lanes = lanes, lanes + 6
    lanes = lanes + 15 & ~15
    for pair in range(2):
        for melds in range(5):
            room.ways[0, 0, 0, pair, melds, :lanes] = not pair and not melds
    for rank in range(9):
        before, after, by_use = room.ways[rank & 1], room.ways[~rank & 1], room.weights[rank]
        for new in range(3 if rank < 7 else 1):
            for one in range(3 if 0 < rank < 8 else 1):
                for pair in range(2):
                    for melds in range(new + one, sets + 1):
                        total, earlier = after[new, one, pair, melds], melds - new
                        for lane in range(lanes):
                            total[lane] = 0
                        for two in range(min(2 * (rank > 1), earlier - one) + 1):
                            chows, ways = new + one + two, before[one, two]
                            _add(total, ways[pair, earlier], by_use[chows], lanes)
                            if chows < 2 and earlier > one + two:
                                _add(
                                    total, ways[pair, earlier - 1], by_use[_PUNG_USE + chows], lanes
                                )
                            if pair and chows < 3:
                                _add(total, ways[0, earlier], by_use[_PAIR_USE + chows], lanes)
    _sum_honours(hand, rules, room, wide(AS_IT_IS))
    _price(hand, rules, room)


@routine
def promise(hand: Record, rules: Record, room: Record, thrown: int, found: Any) -> None:
    """Fill in `PROMISES` numbers: in all, and then for each plan, layer and measure."""
    seat, ways, sums, worth = hand.asked, room.ways[1, 0, 0], room.sums, rules.worth
    sets, suits, chows, pungs, exposed = 4 - hand.melded[seat], 0, False, False, 0
    honours = 0
    for at in range(hand.melded[seat]):
        move = hand.melds[seat, at]
        honours |= (move & NAMED >= HONOURS) << (move & NAMED)
        suits |= 1 << (move & NAMED) // 9 & 7
        chows, pungs = chows or move >> KIND == CHOW, pungs or move >> KIND != CHOW
        exposed += hand.fed_by[seat, at] != NOBODY
    own = thrown // 9
    lanes = (
        room.lane_of[thrown] if own == 0 else 0,
        room.lane_of[thrown] if own == 1 else 6,
        room.lane_of[thrown] if own == 2 else 12,
    )
    room.together[:] = 0
    two, three = room.together[0], room.together[1]
    for pair in range(2):
        for melds in range(sets + 1):
            for its_pair in range(pair + 1):
                for its in range(melds + 1):
                    rest, more = ways[pair - its_pair, melds - its], ways[its_pair, its]
                    for lane in range(6):
                        two[pair, melds, lane] += rest[lanes[0] + lane] * more[lanes[1] + lane]
            for its_pair in range(pair + 1):
                for its in range(melds + 1):
                    both, more = two[pair - its_pair, melds - its], ways[its_pair, its]
                    for lane in range(6):
                        three[pair, melds, lane] += both[lane] * more[lanes[2] + lane]

    which = int(HONOURS <= thrown < AS_IT_IS)
    if which:
        _sum_honours(hand, rules, room, thrown)
    sums[:] = 0
    for at in range(room.shape_counts[which]):
        shape = room.shapes[which, at]
        its_pungs, its_pair, faan = int(shape[0]), int(shape[1]), int(shape[2])
        pair, melds, plain = 1 - its_pair, 4 - its_pungs, not its_pungs and not its_pair
        melds -= hand.melded[seat] - int(shape[5])
        faan += worth[AT.no_honours] * plain
        flush = worth[AT.full_flush] if plain else worth[AT.half_flush]
        flush += worth[AT.all_honours] * (its_pungs == 4 and its_pair)
        for layer in range(2):
            quiet = worth[AT.three_concealed_pungs] * (exposed < 2)
            quiet += worth[AT.four_concealed_pungs] * (not exposed)
            all_pungs = worth[AT.all_pungs] + layer * quiet
            in_one = in_one_pungs = 0.0
            for suit in range(3):
                if not suits & ~(1 << suit):
                    in_one += ways[pair, melds, lanes[suit] + _ANY + layer]
                    in_one_pungs += ways[pair, melds, lanes[suit] + _PUNGS + layer]
            may_chow = not pungs and not its_pungs and (plain or rules.all_chows_any_pair)
            plans = (
                (0, three[pair, melds, _ANY + layer], 0),
                (1, three[pair, melds, _CHOWS + layer] * may_chow, worth[AT.all_chows]),
                (2, three[pair, melds, _PUNGS + layer] * (not chows), all_pungs),
                (3 + plain, in_one, flush),
                (5, in_one_pungs * (not chows), flush + all_pungs),
            )
            for plan, count, more_faan in plans:
                prize = room.worths[min(faan + more_faan, LIMIT_HEIGHT), layer]
                sums[plan, layer, 0] += count * shape[3 + layer] * prize[0]
                sums[plan, layer, 1] += count * shape[3 + layer] * prize[1]
    for suit in range(3 * (not chows)):
        jewel, dragon = _JEWELS[suit]
        held = hand.racks[seat, dragon] - (dragon == thrown)
        laid = honours >> dragon & 1
        if (
            worth[jewel]
            and not suits & ~(1 << suit)
            and honours == laid << dragon
            and sets + laid > 0
        ):
            for layer in range(2):
                count = ways[1, sets - 1 + laid, lanes[suit] + _PUNGS + layer]
                count *= 1 if laid else _WEIGHTS[held, room.unseen[dragon], _PUNG_USE, layer]
                sums[5, layer, 1] += count * room.worths[min(worth[jewel], LIMIT_HEIGHT), layer, 1]
    legal = prized = 0.0
    for plan in range(PLANS):
        for at in range(4):
            found[2 + 4 * plan + at] = _scaled(sums[plan, at >> 1, at & 1])
        legal += max(sums[plan, 0, 0], sums[plan, 1, 0])
        prized += max(sums[plan, 0, 1], sums[plan, 1, 1])
    found[0], found[1] = _scaled(legal), _scaled(prized)


def promise_of(found: Any, plan: int) -> float:
    """From what `promise` filled in: weighed by payment, in the better layer."""
    return float(max(found[3 + 4 * plan], found[5 + 4 * plan]))


@part
def _scaled(count: float) -> float:
    return log(np.float32(1 + count / _FAINT)) / 10


@part
def _add(total: Any, ways: Any, weights: Any, lanes: int) -> None:
    for lane in range(lanes):
        total[lane] += ways[lane] * weights[lane]


@routine
def _sum_honours(hand: Record, rules: Record, room: Record, thrown: int) -> None:
    """List the shapes of honours that are near, and merge those that score alike."""
    seat, which = hand.asked, int(thrown != AS_IT_IS)
    shapes, melded = room.shapes[which], 0
    for at in range(hand.melded[seat]):
        melded |= 1 << (hand.melds[seat, at] & NAMED) >> HONOURS
    shapes[0, 0], shapes[0, 1], shapes[0, 2], shapes[0, 3], shapes[0, 4] = melded, 0, 0, 1, 1
    count, shown = 1, count_bits(melded)
    for face in range(HONOURS, 34):
        held = hand.racks[seat, face] - (face == thrown)
        for at in range(count):
            old, pungs = shapes[at], int(shapes[at, 0])
            for size in range(2, 4):
                weights = _WEIGHTS[held, room.unseen[face], _PUNG_USE if size == 3 else _PAIR_USE]
                lacking = old[2] + max(size - held, 0)
                full = (
                    count_bits(pungs) - shown + hand.melded[seat] == 4 if size == 3 else old[1] > 0
                )
                if weights[0] and lacking <= _FARTHEST and not full and count < _SHAPES:
                    new, count = shapes[count], count + 1
                    new[0], new[1] = (
                        pungs | (size == 3) << face - HONOURS,
                        old[1] + face * (size == 2),
                    )
                    new[2], new[3], new[4] = lacking, old[3] * weights[0], old[4] * weights[1]
    merged, worth = 0, rules.worth
    for at in range(count):
        pungs, pair = int(shapes[at, 0]), int(shapes[at, 1])
        claiming, quiet = shapes[at, 3], shapes[at, 4]
        found = of_honour_pungs(pungs << HONOURS, pair, seat - hand.east & 3, hand.round)
        faan = worth[AT.dragon_pung] * count_bits(pungs >> DRAGONS - HONOURS)
        for pattern in _OF_HONOURS:
            faan += worth[pattern] * (found >> pattern & 1)
        pungs, pair, place = count_bits(pungs), int(pair > 0), 0
        while place < merged and (
            shapes[place, 0] != pungs or shapes[place, 1] != pair or shapes[place, 2] != faan
        ):
            place += 1
        new = shapes[place]
        if place == merged:
            new[0], new[1], new[2], new[3], new[4], new[5] = pungs, pair, faan, 0, 0, shown
            merged += 1
        new[3], new[4] = new[3] + claiming, new[4] + quiet
    room.shape_counts[which] = merged


_OF_HONOURS = (
    *(AT.seat_wind, AT.round_wind),
    *(AT.small_dragons, AT.great_dragons, AT.small_winds, AT.great_winds),
)


@routine
def bonus_faan(hand: Record, rules: Record, seat: int) -> int:
    found, faan = of_bonus_tiles(hand, rules, seat), 0
    for pattern in range(AT.no_flowers, AT.all_seasons + 1):
        faan += rules.worth[pattern] * (found >> pattern & 1)
    return faan


@part
def _price(hand: Record, rules: Record, room: Record) -> None:
    seat, counts = hand.asked, rules.counting & IS.self_draw > 0
    bonus, drawn = bonus_faan(hand, rules, seat), rules.worth[AT.self_draw]
    for layer in range(2):
        quiet = rules.worth[AT.concealed_hand] * (layer and not hand.melded[seat])
        for faan in range(LIMIT_HEIGHT + 1):
            short, height = rules.minimum - faan - quiet - bonus * counts, faan + quiet + bonus
            legal = 1.0 if short <= 0 else _SELF_DRAWN_ONLY * (short <= drawn * counts)
            fed = rules.brings[min(height, LIMIT_HEIGHT), seat - hand.east & 3, 0]
            own = rules.brings[min(height + drawn, LIMIT_HEIGHT), seat - hand.east & 3, 1]
            prize = ((own if short > 0 else 0.7 * fed + 0.3 * own) + 3 * hand.pot) / rules.stake
            room.worths[faan, layer, 0] = legal
            room.worths[faan, layer, 1] = legal * min(prize, 30) ** _GREED
