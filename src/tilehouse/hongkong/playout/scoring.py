"""What a hand wins with, and what it is paid.

A win is one number that orders them: `WON`, plus `LIMIT_WORTH` for a limit hand, plus its faan.
"""

from typing import Any

from tilehouse._jit import part, routine, wide
from tilehouse.hongkong.bots.worth import HIGHEST_FAAN
from tilehouse.hongkong.faces import DRAGONS, HONOURS, ORPHANS
from tilehouse.hongkong.playout.records import (
    AT,
    CHOW,
    FOR_BONUS,
    FOR_KONG,
    IS,
    KONG,
    LIMIT_HEIGHT,
    LIMIT_WORTH,
)
from tilehouse.table.arrays import Record
from tilehouse.table.playout import KIND, NAMED, NOBODY, count_bits

WON = 2 * LIMIT_WORTH
ORPHAN_BITS = sum(1 << face for face in ORPHANS)
_PATTERNS = len(AT)


@routine
def is_complete(rack: Any, melds: int, played: int) -> bool:
    pairs, sound = 0, True
    for face in range(HONOURS, 34):
        pairs += rack[face] == 2
        sound &= rack[face] % 3 != 1
    for first in range(0, HONOURS, 9):
        if not sound:
            break
        tiles = ranks = 0
        for rank in range(9):
            tiles, ranks = tiles + rack[first + rank], ranks + rank * rack[first + rank]
        pairs, sound = pairs + (tiles % 3 == 2), False
        # A meld's ranks add up to a multiple of three, which leaves three places for the pair.
        for pair in range(2 * ranks % 3 if tiles % 3 else 9, 9 if tiles % 3 else 10, 3):
            one = two = 0
            for rank in range(9):
                left = rack[first + rank] - 2 * (rank == pair) - one - two
                one, two = left % 3 if left >= 0 else 9, one
            sound |= not one and not two
    if sound and pairs == 1:
        return True
    if melds:
        return False
    pairs = held = 0
    for face in range(34):
        pairs, held = pairs + (rack[face] == 2), held | (rack[face] > 0) << face
    form = IS.seven_pairs if pairs == 7 else IS.thirteen_orphans if held == ORPHAN_BITS else 0
    return bool(form & played)


@routine
def tally(found: int, dragons: int, rules: Record) -> int:
    """The win that these patterns make, but for `WON` if it is short of the minimum."""
    for at in range(rules.shutters):
        if found & rules.shutting[at, 0]:
            found &= ~rules.shutting[at, 1]
    total = counting = 0
    for pattern in range(_PATTERNS):
        if found >> pattern & 1:
            if rules.worth[pattern] == LIMIT_WORTH:
                return int(WON + LIMIT_WORTH + rules.limit_faan)
            faan = rules.worth[pattern] * (dragons if pattern == AT.dragon_pung else 1)
            total, counting = total + faan, counting + faan * (rules.counting >> pattern & 1)
    return int(min(total, rules.cap) + WON * (counting >= rules.minimum))


@part
def of_bonus_tiles(hand: Record, rules: Record, seat: int) -> int:
    bonus, wind = hand.bonus[seat], seat - hand.east & 3
    found = IS.no_flowers * (not bonus and rules.bonus_tiles) | IS.eight_flowers * (bonus == 255)
    found |= IS.own_flower * (bonus >> wind & 1) | IS.own_season * (bonus >> wind + 4 & 1)
    return int(found | IS.all_flowers * (bonus & 15 == 15) | IS.all_seasons * (bonus >> 4 == 15))


@part
def of_honour_pungs(pungs: int, pair: int, wind: int, round: int) -> int:
    dragons, winds = count_bits(pungs >> DRAGONS), count_bits(pungs >> HONOURS & 15)
    found = IS.dragon_pung * (dragons > 0) | IS.seat_wind * (pungs >> HONOURS + wind & 1)
    found |= IS.round_wind * (pungs >> HONOURS + round & 1)
    found |= IS.great_dragons * (dragons == 3) | IS.great_winds * (winds == 4)
    found |= IS.small_dragons * (dragons == 2 and pair >= DRAGONS)
    return int(found | IS.small_winds * (winds == 3 and HONOURS <= pair < DRAGONS))


@routine
def win_with(hand: Record, rules: Record, seat: int, tile: int, found: int) -> int:
    """Of a complete rack, in its best reading, with the patterns `found`. It is 0 if not legal."""
    rack, found = hand.racks[seat], found | of_bonus_tiles(hand, rules, seat)
    held = shown_pungs = kongs = concealed_kongs = pairs = triples = 0
    for face in range(34):
        held |= (rack[face] > 0) << face
        pairs, triples = pairs + (rack[face] == 2), triples + (rack[face] > 2)
    for at in range(hand.melded[seat]):
        kind, face = hand.melds[seat, at] >> KIND, hand.melds[seat, at] & NAMED
        held, shown_pungs = held | 1 << face, shown_pungs | (kind != CHOW) << face
        kongs += kind == KONG
        concealed_kongs += hand.fed_by[seat, at] == NOBODY
    found |= IS.three_kongs * (kongs >= 3) | IS.four_kongs * (kongs == 4)
    if not hand.melded[seat]:
        found |= IS.concealed_hand
    if held == ORPHAN_BITS:
        best = tally(found | IS.thirteen_orphans, wide(0), rules)
        return best if best >= WON else 0

    suits = (held & 511 > 0) + (held >> 9 & 511 > 0) + (held >> 18 & 511 > 0)
    honours, orphans = held >> HONOURS > 0, not held & ~ORPHAN_BITS
    first = 0 if held & 511 else 9 if held >> 9 & 511 else 18
    found |= IS.no_honours * (not honours) | IS.all_honours * (not suits)
    if suits == 1:
        found |= IS.half_flush if honours else IS.full_flush
        gates = held == 511 << first and rack[first] > 2 and rack[first + 8] > 2
        found |= IS.nine_gates * (gates and not hand.melded[seat])
    best = 0
    if pairs == 7 and rules.played & IS.seven_pairs:
        terminals = IS.mixed_terminals * (orphans and rules.mixed_terminals_on_pairs)
        best = tally(found | IS.seven_pairs | terminals, wide(0), rules)
    for pair in range(34):
        # A reading is its pair, and which of the faces held three times make pungs.
        for choice in range((rack[pair] > 1) << triples):
            one = two = chows = pungs = nth = 0
            for face in range(34):
                left = rack[face] - 2 * (face == pair) - one - two
                if rack[face] > 2:
                    left, pungs = (
                        left - 3 * (choice >> nth & 1),
                        pungs | (choice >> nth & 1) << face,
                    )
                    nth += 1
                if left < 0 or (left and (face >= HONOURS or face % 9 > 6)):
                    nth = NOBODY
                    break
                one, two, chows = left, one, chows | (left > 0) << face
            if nth == NOBODY:
                continue
            concealed = count_bits(pungs) + concealed_kongs
            # A winning discard spoils its pung, unless a chow can be said to have taken it.
            if not found & IS.self_draw and pungs >> tile & 1:
                concealed -= not (chows | chows << 1 | chows << 2) >> tile & 1
            pungs |= shown_pungs
            its = found | of_honour_pungs(pungs, pair, seat - hand.east & 3, hand.round)
            its |= IS.three_concealed_pungs * (concealed >= 3)
            its |= IS.four_concealed_pungs * (concealed == 4)
            its |= IS.all_chows * (not pungs and (pair < HONOURS or rules.all_chows_any_pair))
            if count_bits(pungs) == 4:
                its |= IS.all_pungs | IS.mixed_terminals * orphans
                its |= IS.all_terminals * (orphans and not honours)
                if suits == 1 and pair < HONOURS:
                    its |= IS.ruby_dragon * (first == 0 and pungs >> HONOURS == 64)
                    its |= IS.pearl_dragon * (first == 9 and pungs >> HONOURS == 16)
                    its |= IS.jade_dragon * (first == 18 and pungs >> HONOURS == 32)
            best = max(best, tally(its, count_bits(pungs >> DRAGONS), rules))
    return best if best >= WON else 0


@routine
def win_now(hand: Record, rules: Record, seat: int) -> int:
    """With the live tile or the one just drawn, or 0."""
    rack, live, won = hand.racks[seat], hand.live, 0
    if live != NOBODY:
        if hand.barred[seat] >> live & 1:
            return 0
        rack[live] += 1
    if is_complete(rack, hand.melded[seat], rules.played):
        found = IS.last_tile * (hand.front == hand.back)
        if hand.robbing:
            found = IS.robbing_kong
        elif live != NOBODY:
            found = IS.earthly if hand.thrown == 1 else found * rules.last_discard_scores
        else:
            found |= IS.self_draw | IS.flower_replacement * (hand.source == FOR_BONUS)
            if hand.source == FOR_KONG:
                found |= IS.kong_replacement | IS.kong_on_kong * (hand.kongs > 1)
            claimed = hand.melded[seat] > 0
            for other in range(4):
                for at in range(hand.melded[other]):
                    claimed |= hand.fed_by[other, at] != NOBODY
            if not hand.thrown and not hand.kongs:
                found |= IS.heavenly
            elif not claimed and hand.thrown == seat - hand.east & 3:
                found |= IS.humanly
        won = win_with(hand, rules, seat, live, found)
    if live != NOBODY:
        rack[live] -= 1
    return won


@part
def height_of(won: int) -> int:
    return LIMIT_HEIGHT if won & LIMIT_WORTH else min(won % LIMIT_WORTH, HIGHEST_FAAN)


@routine
def pay(hand: Record, rules: Record, seat: int, won: int, winners: int) -> None:
    """`winners` has a bit for each who wins on this tile. The first to be paid takes the pot."""
    by, east = seat if hand.live == NOBODY else hand.turn, hand.east
    owed = rules.owed[height_of(won), seat - east & 3, by - east & 3, hand.robbing]
    total, liable = owed[0] + owed[1] + owed[2] + owed[3], by if winners != 1 << seat else NOBODY
    if rules.liability and hand.drawn != NOBODY and hand.source != FOR_KONG:
        exposed = dragons = 0
        for at in range(hand.melded[seat]):
            exposed += hand.fed_by[seat, at] != NOBODY
            dragon = hand.melds[seat, at] & NAMED >= DRAGONS
            dragons += dragon
            if exposed == 4 or (dragon and dragons == 3):
                liable = hand.fed_by[seat, at]
    for payer in range(4):
        if not winners >> payer & 1:
            amount = owed[payer - east & 3] if liable == NOBODY else total * (payer == liable)
            amount += 0 if hand.winners else hand.pot
            hand.payments[payer] -= amount
            hand.payments[seat] += amount
    hand.winners |= 1 << seat
    hand.asked, hand.fed = NOBODY, NOBODY if by == seat else by
