"""Dealing and playing. Only a seat that has a choice is asked, and one at a time."""

from typing import Any

from tilehouse._jit import kernel, part, routine, wide
from tilehouse.american.card.model import HAND_SIZE, SMALLEST_PUNG
from tilehouse.american.engine.state import PASS_SIZE
from tilehouse.american.matching import BLANK, JOKER
from tilehouse.american.matching.racks import LARGEST_EXPOSURE
from tilehouse.american.playout.judging import is_callable, pay, pay_for_wall_game, win_now
from tilehouse.american.playout.records import CALL, EXCHANGE, GIVE, SWAP, Card
from tilehouse.table.arrays import Indexes, Record, Records
from tilehouse.table.playout import (
    DECLINE,
    DISCARD,
    KIND,
    NAMED,
    NOBODY,
    WIN,
    dealt_to,
    share,
    shuffle,
)

MOST_MOVES = 80
_STEPS = (1, 2, 3, 3, 2, 1)  # to the seat that receives each pass


@kernel
def deal(games: Records, card: Card, shuffled: bool) -> None:
    """From the wall that each has, or else from one that is shuffled here."""
    rules: Record = card.rules[0]
    for at in range(len(games)):
        game: Record = games[at]
        for tile in range(0 if shuffled else BLANK + 1):
            for _ in range(rules.copies[tile]):
                game.wall[game.back] = tile
                game.back += 1
        if not shuffled:
            shuffle(game)
        game.front = (HAND_SIZE - 1) * rules.seats + 1
        for place in range(game.front):
            seat = (game.east + dealt_to(place, rules.seats)) % rules.seats
            game.racks[seat, game.wall[place]] += 1
        game.turn = game.asked = game.east
        game.winning = win_now(game, card, game.east)


@kernel
def play(games: Records, card: Card, which: Indexes, moves: Indexes) -> None:
    for at in range(len(which)):
        _play(games[which[at]], card, moves[at])


@kernel
def notice_win(games: Records, card: Card) -> None:
    """For a first game that was set up from outside."""
    game: Record = games[0]
    if game.passes == game.last_pass or (game.asked == game.east and not game.passes):
        game.winning = win_now(game, card, game.asked)


@kernel
def offer(games: Records, card: Card, moves: Indexes) -> int:
    """List the first game's moves, and say how many there are."""
    return list_moves(games[0], card, moves)


@kernel
def play_at_random(games: Records, card: Card, moves: Indexes) -> int:
    """To the end, with any legal moves. Returns how many were made."""
    made = 0
    for at in range(len(games)):
        game: Record = games[at]
        while game.asked != NOBODY:
            _play(game, card, moves[int(list_moves(game, card, moves) * share(game))])
            made += 1
    return made


@routine
def list_moves(game: Record, card: Card, moves: Any) -> int:
    """Of the seat that is asked. Returns how many there are."""
    seat, live, count = game.asked, game.live, int(game.winning != NOBODY)
    rack, passing = game.racks[seat], game.passes < game.last_pass
    moves[0] = WIN << KIND
    if live == NOBODY:
        for tile in range(JOKER if passing else BLANK + 1):
            moves[count] = (GIVE if passing else DISCARD) << KIND | tile
            count += rack[tile] > 0
        for owner in range(4):
            for at in range(game.laid[owner]):
                moves[count] = EXCHANGE << KIND | 4 * owner + at
                count += game.exposures[owner, at, 2] > 0 and rack[game.exposures[owner, at, 0]] > 0
    else:
        moves[count], count = DECLINE << KIND, count + 1
        largest = min(LARGEST_EXPOSURE, 1 + rack[live] + rack[JOKER]) * is_callable(game, card)
        held = HAND_SIZE - 1
        for at in range(game.laid[seat]):
            held -= game.exposures[seat, at, 1]
        for size in range(SMALLEST_PUNG, min(largest, held) + 1):
            for jokers in range(max(size - 1 - rack[live], 0), min(rack[JOKER], size - 1) + 1):
                moves[count], count = CALL << KIND | 8 * size + jokers, count + 1
    for tile in range(JOKER if rack[BLANK] else 0):
        moves[count], count = SWAP << KIND | tile, count + (game.discards[tile] > 0)
    return count


@routine
def take(game: Record, seat: int, move: int) -> None:
    """Move the tiles of a call, an exchange or a swap."""
    kind, named, rack = move >> KIND, move & NAMED, game.racks[seat]
    if kind == CALL:
        tile, size, jokers = game.live, named >> 3, named & 7
        _show(game, rack, tile, size - 1 - jokers)
        _show(game, rack, wide(JOKER), jokers)
        exposure = game.exposures[seat, game.laid[seat]]
        exposure[0], exposure[1], exposure[2] = tile, size, jokers
        game.laid[seat] += 1
        game.exposed[seat, tile] += size
        game.called_from, game.turn, game.asked, game.live = game.turn, seat, seat, NOBODY
        return
    given, taken = BLANK, named
    if kind == EXCHANGE:
        given, taken = game.exposures[named >> 2, named & 3, 0], JOKER
        game.exposures[named >> 2, named & 3, 2] -= 1
    else:
        game.discards[named] -= 1
    _show(game, rack, given, wide(1))
    _show(game, rack, taken, wide(-1))
    game.called_from = NOBODY


@part
def _show(game: Record, rack: Any, tile: int, copies: int) -> None:
    rack[tile] -= copies
    game.seen[tile] += copies


@routine
def _play(game: Record, card: Card, move: int) -> None:
    seat, kind, tile = game.asked, move >> KIND, move & NAMED
    if kind == GIVE:
        _give(game, tile)
    elif kind in (EXCHANGE, SWAP):
        take(game, seat, move)
    elif game.live != NOBODY:
        game.claims[seat], game.wins[seat] = move, game.winning
    elif kind == WIN:
        pay(game, card, seat, game.winning)
    else:
        _show(game, game.racks[seat], tile, wide(1))
        game.live, game.in_sight = tile, game.racks[seat, tile] + game.seen[tile] - 1
        game.threw[seat, tile] += 1
        game.before[seat], game.since[seat] = game.since[seat], 0
        for other in range(4):
            game.claims[other] = DECLINE << KIND
            game.since[other] |= 1 << tile
    if game.live != NOBODY and kind != SWAP:
        if _asks_another(game, card):
            return
        _settle(game, card)
    asked = game.asked != NOBODY and game.passes == game.last_pass
    game.winning = win_now(game, card, game.asked) if asked else NOBODY


@part
def _give(game: Record, tile: int) -> None:
    seat = game.asked
    game.racks[seat, tile] -= 1
    game.given[seat, game.giving[seat]] = tile
    game.giving[seat] += 1
    for after in range(4):
        game.asked = seat + after & 3
        if game.giving[game.asked] < PASS_SIZE:
            return
    for giver in range(4):
        game.giving[giver] = 0
        for nth in range(PASS_SIZE):
            game.racks[giver + _STEPS[game.passes] & 3, game.given[giver, nth]] += 1
    game.passes, game.asked = game.passes + 1, game.east


@part
def _next_after(game: Record, card: Card, seat: int) -> int:
    """The next that is alive."""
    seats: int = card.rules[0]["seats"]
    seat = (seat + 1) % seats
    while game.dead >> seat & 1:
        seat = (seat + 1) % seats
    return seat


@part
def _asks_another(game: Record, card: Card) -> bool:
    seat, rules = _next_after(game, card, game.asked), card.rules[0]
    for _ in range((game.turn - game.asked - 1) % rules["seats"]):
        if seat == game.turn:
            break
        game.asked, game.winning = seat, win_now(game, card, seat)
        rack = game.racks[seat]
        may_call = is_callable(game, card) and 1 + rack[game.live] + rack[JOKER] >= SMALLEST_PUNG
        if game.winning != NOBODY or may_call or rack[BLANK]:
            return True
        seat = _next_after(game, card, seat)
    return False


@part
def _settle(game: Record, card: Card) -> None:
    rules: Record = card.rules[0]
    caller = NOBODY
    for after in range(1, rules.seats):
        seat = (game.turn + after) % rules.seats
        if game.claims[seat] >> KIND == WIN:
            pay(game, card, seat, game.wins[seat])
            return
        if game.claims[seat] >> KIND == CALL and caller == NOBODY:
            caller = seat
    if caller != NOBODY:
        take(game, caller, game.claims[caller])
        return
    game.discards[game.live] += 1
    game.live = game.called_from = NOBODY
    if game.front == game.back:
        pay_for_wall_game(game, rules)
    else:
        game.turn = game.asked = _next_after(game, card, game.turn)
        game.racks[game.turn, game.wall[game.front]] += 1
        game.front += 1
