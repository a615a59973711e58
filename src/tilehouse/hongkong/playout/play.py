"""Dealing and playing. Only a seat that has a choice is asked, and one at a time."""

from typing import Any

from tilehouse._jit import kernel, part, routine, wide
from tilehouse.hongkong.faces import HONOURS
from tilehouse.hongkong.playout.records import (
    CHOW,
    FOR_BONUS,
    FOR_KONG,
    FROM_WALL,
    IN_PLAY,
    IN_THE_DEAL,
    IS,
    KONG,
    LIMIT_WORTH,
    PUNG,
)
from tilehouse.hongkong.playout.scoring import WON, of_bonus_tiles, pay, tally, win_now
from tilehouse.table.arrays import Indexes, Record, Records
from tilehouse.table.playout import (
    DECLINE,
    DISCARD,
    KIND,
    NAMED,
    NOBODY,
    WIN,
    count_bits,
    dealt_to,
    share,
    shuffle,
)

MOST_MOVES = 20


@kernel
def deal(hands: Records, table: Records, shuffled: bool) -> None:
    """From the wall that each has, or else from one that is shuffled here."""
    rules = table[0]
    for at in range(len(hands)):
        hand: Record = hands[at]
        if not shuffled:
            hand.back = 136 + 8 * rules["bonus_tiles"]
            for place in range(hand.back):
                hand.wall[place] = place // 4 if place < 136 else place - 102
            shuffle(hand)
        _deal(hand, rules)


@kernel
def play(hands: Records, table: Records, which: Indexes, moves: Indexes) -> None:
    for at in range(len(which)):
        _play(hands[which[at]], table[0], moves[at])


@kernel
def notice_win(hands: Records, table: Records) -> None:
    """For a first hand that was set up from outside."""
    hand: Record = hands[0]
    if hand.live != NOBODY or hand.drawn != NOBODY:
        hand.winning = win_now(hand, table[0], hand.asked)


@kernel
def offer(hands: Records, moves: Indexes) -> int:
    """List the first hand's moves, and say how many there are."""
    return list_moves(hands[0], moves)


@kernel
def play_at_random(hands: Records, table: Records, moves: Indexes) -> int:
    """To the end, with any legal moves. Returns how many were made."""
    made = 0
    for at in range(len(hands)):
        hand: Record = hands[at]
        while hand.asked != NOBODY:
            _play(hand, table[0], moves[int(list_moves(hand, moves) * share(hand))])
            made += 1
    return made


@routine
def list_moves(hand: Record, moves: Any) -> int:
    """Of the seat that is asked. Returns how many there are."""
    seat, live, count = hand.asked, hand.live, int(hand.winning > 0)
    rack, wall = hand.racks[seat], hand.front < hand.back
    moves[0] = WIN << KIND
    if live != NOBODY or hand.offer:
        moves[count], count = DECLINE << KIND, count + 1
        if wall and not hand.robbing and not hand.offer:
            for low in range(live - 2, live + 1):
                if _makes_chow(hand, seat, low):
                    moves[count], count = CHOW << KIND | low, count + 1
            moves[count], moves[count + 1] = PUNG << KIND | live, KONG << KIND | live
            count += max(rack[live] - 1, 0)
        return count
    for face in range(34):
        moves[count], count = DISCARD << KIND | face, count + (rack[face] > 0)
        if rack[face] == 4 and wall and hand.drawn != NOBODY:
            moves[count], count = KONG << KIND | face, count + 1
    for at in range(hand.melded[seat] if wall and hand.drawn != NOBODY else 0):
        face = hand.melds[seat, at] & NAMED
        if hand.melds[seat, at] >> KIND == PUNG and rack[face]:
            moves[count], count = KONG << KIND | face, count + 1
    return count


@routine
def lay(hand: Record, seat: int, move: int) -> None:
    """Put a meld on the table, with the live tile if there is one."""
    kind, low, rack, at = move >> KIND, move & NAMED, hand.racks[seat], hand.melded[seat]
    if hand.live != NOBODY:
        rack[hand.live] += 1
        hand.seen[hand.live] -= 1
    added = kind == KONG and rack[low] < 4
    for nth in range(1 if added else 4 if kind == KONG else 3):
        rack[low + nth * (kind == CHOW)] -= 1
        hand.seen[low + nth * (kind == CHOW)] += 1
    if added:
        while hand.melds[seat, at - 1] != PUNG << KIND | low:
            at -= 1
        hand.melds[seat, at - 1] = move
    else:
        hand.melds[seat, at], hand.melded[seat] = move, at + 1
        hand.fed_by[seat, at] = NOBODY if hand.live == NOBODY else hand.turn
        hand.kongs *= hand.live == NOBODY
    hand.kongs += kind == KONG
    hand.turn = hand.asked = seat
    hand.live = hand.drawn = NOBODY
    hand.robbing = hand.winning = hand.barred[seat] = 0


@part
def _makes_chow(hand: Record, seat: int, low: int) -> bool:
    if seat != hand.turn + 1 & 3 or not 0 <= low < HONOURS or low % 9 > 6:
        return False
    held = True
    for face in range(low, low + 3):
        held &= hand.racks[seat, face] > 0 or face == hand.live
    return held


@routine
def _deal(hand: Record, rules: Record) -> None:
    unshown = hand.claims  # the bonus tiles in each rack
    for place in range(52):
        seat, tile = hand.east + dealt_to(place, wide(4)) & 3, hand.wall[place]
        if tile < 34:
            hand.racks[seat, tile] += 1
        else:
            unshown[seat] |= 1 << tile - 34
    hand.front = 52
    while unshown[0] | unshown[1] | unshown[2] | unshown[3]:
        for wind in range(4):
            seat = hand.east + wind & 3
            shown, unshown[seat] = unshown[seat], 0
            hand.bonus[seat] |= shown
            if hand.bonus[seat] == 255 and _stops_for_flowers(hand, rules, seat):
                if hand.asked == NOBODY:
                    return
                hand.offer = 0
            for _ in range(count_bits(shown)):
                hand.back -= 1
                tile = hand.wall[hand.back]
                if tile < 34:
                    hand.racks[seat, tile] += 1
                else:
                    unshown[seat] |= 1 << tile - 34
    for seat in range(4):
        if _stops_for_flowers(hand, rules, seat):
            hand.offer = IN_THE_DEAL
            return
    _draw(hand, rules, hand.east, wide(FROM_WALL))


@routine
def _stops_for_flowers(hand: Record, rules: Record, seat: int) -> bool:
    """Eight win at once, and seven are offered the win."""
    eight = hand.bonus[seat] == 255 and rules.played & IS.eight_flowers > 0
    if not eight and not (rules.played & IS.seven_flowers and count_bits(hand.bonus[seat]) > 6):
        return False
    found = of_bonus_tiles(hand, rules, seat) | IS.self_draw | IS.seven_flowers * (not eight)
    hand.winning, hand.offer = tally(found, wide(0), rules) | WON, IN_PLAY
    hand.turn = hand.asked = seat
    if eight:
        pay(hand, rules, seat, hand.winning, 1 << seat)
    return True


@routine
def _draw(hand: Record, rules: Record, seat: int, source: int) -> None:
    hand.live = hand.drawn = hand.asked = NOBODY
    hand.offer = hand.barred[seat] = 0
    while hand.front < hand.back:
        if source == FROM_WALL:
            tile, hand.front, hand.kongs = hand.wall[hand.front], hand.front + 1, 0
        else:
            tile, hand.back = hand.wall[hand.back - 1], hand.back - 1
        if tile < 34:
            hand.racks[seat, tile] += 1
            hand.turn, hand.asked, hand.drawn, hand.source = seat, seat, tile, source
            hand.winning = win_now(hand, rules, seat)
            return
        hand.bonus[seat] |= 1 << tile - 34
        if _stops_for_flowers(hand, rules, seat):
            return
        source = FOR_BONUS


@routine
def _play(hand: Record, rules: Record, move: int) -> None:
    seat, kind, face = hand.asked, move >> KIND, move & NAMED
    forgone = hand.winning > 0 and rules.passed_win_bars > 0
    drawer, source = NOBODY, wide(FROM_WALL)
    if hand.live != NOBODY:
        hand.claims[seat], hand.wins[seat] = move, hand.winning
        hand.barred[seat] |= (forgone and kind != WIN) << hand.live
    elif kind == WIN:
        pay(hand, rules, seat, hand.winning, 1 << seat)
    elif kind == DECLINE:
        drawer, source = (hand.east, source) if hand.offer == IN_THE_DEAL else (seat, FOR_BONUS)
    elif kind == KONG and hand.racks[seat, face] == 4:
        lay(hand, seat, move)
        drawer, source = seat, FOR_KONG
    else:
        hand.racks[seat, face] -= 1
        hand.seen[face] += 1
        if kind == DISCARD:
            hand.barred[seat] |= 1 << hand.drawn if forgone else 0
            hand.thrown, hand.since[seat] = hand.thrown + 1, 0
            hand.threw[seat, face] += 1
            hand.lately[seat] = (hand.lately[seat] & 0xFFFF) << 8 | face + 1
        for other in range(4):
            hand.claims[other] = DECLINE << KIND
            hand.since[other] |= 1 << face
        hand.live, hand.drawn, hand.robbing = face, NOBODY, kind == KONG
    if hand.live != NOBODY and not _asks_another(hand, rules):
        drawer, source = _settle(hand, rules)
    if drawer != NOBODY:
        _draw(hand, rules, drawer, source)


@part
def _asks_another(hand: Record, rules: Record) -> bool:
    melds, live = hand.front < hand.back and not hand.robbing, hand.live
    while hand.asked + 1 & 3 != hand.turn:
        seat = hand.asked + 1 & 3
        hand.asked, hand.winning = seat, win_now(hand, rules, seat)
        if hand.winning or (melds and hand.racks[seat, live] > 1):
            return True
        for low in range(live - 2, live + 1):
            if melds and _makes_chow(hand, seat, low):
                return True
    return False


@part
def _settle(hand: Record, rules: Record) -> tuple[int, int]:
    """Returns who draws next, if anyone, and from where."""
    winners, highest, melder = 0, -1, NOBODY
    for after in range(1, 4):
        seat = hand.turn + after & 3
        kind = hand.claims[seat] >> KIND
        if kind == WIN:
            height = hand.wins[seat] % (WON if rules.pays_limit else LIMIT_WORTH)
            if rules.all_win:
                winners |= 1 << seat
            elif height * rules.highest_wins > highest:
                winners, highest = 1 << seat, height * rules.highest_wins
        elif kind != DECLINE:
            melder = seat  # only the first can chow, and only one can pung
    for after in range(1, 4):
        seat = hand.turn + after & 3
        if winners >> seat & 1:
            pay(hand, rules, seat, hand.wins[seat], winners)
    if winners:
        return NOBODY, FROM_WALL
    if hand.robbing:
        melder, hand.claims[hand.turn] = hand.turn, KONG << KIND | hand.live
    if melder == NOBODY:
        return hand.turn + 1 & 3, FROM_WALL
    lay(hand, melder, hand.claims[melder])
    return melder if hand.claims[melder] >> KIND == KONG else NOBODY, FOR_KONG
