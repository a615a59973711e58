"""The choices that the network is asked about. It never passes up mahjong."""

from tilehouse._jit import kernel, part, routine, wide
from tilehouse.american.expert import chances, features
from tilehouse.american.expert.chances import AS_IT_IS, LACKS, shortlist, try_giving_up
from tilehouse.american.expert.features import WAIT, count_unseen, describe, survey
from tilehouse.american.matching import BLANK, JOKER
from tilehouse.american.playout.judging import (
    IN_GROUPS,
    IN_SINGLES,
    is_callable,
    measure,
    pay,
    win_now,
)
from tilehouse.american.playout.play import MOST_MOVES, list_moves, take
from tilehouse.american.playout.records import CALL, EXCHANGE, GIVE, GROUPS, SWAP, Card
from tilehouse.table.arrays import Record, Records, Singles
from tilehouse.table.expert.playouts import AT_ONCE, MOST_CHOICES, UNJUDGED, note
from tilehouse.table.playout import DECLINE, DISCARD, KIND, NAMED, NOBODY, WIN, record

WORKROOM = record(**chances.ROOM, **features.ROOM, moves=("i8", MOST_MOVES))

_MOST_DISCARDS = 14


@kernel
def list_choices(
    games: Records,
    card: Card,
    rooms: Records,
    trials: Records,
    every: bool,
    choices: Records,
    found: Singles,
) -> int:
    room: Record = rooms[0]
    trial: Record = trials[0]
    count = 0
    for at in range(len(games)):
        game: Record = games[at]
        if game.asked == NOBODY:
            continue
        trials[0], first, seat = games[at], count, game.asked
        swap = _winning_swap(game, card) if game.racks[seat, BLANK] else NOBODY
        if game.winning != NOBODY:
            count = note(
                choices, count, wide(WIN << KIND), wide(AT_ONCE), _worth(trial, card, seat)
            )
        elif swap != NOBODY:
            count = note(choices, count, SWAP << KIND | swap, wide(UNJUDGED), -1.0)
        passing, sizes, last_size, surveyed = game.passes < game.last_pass, 0, 0, False
        moves = list_moves(game, card, room.moves) if count == first or every else 0
        for nth in range(moves):
            move = room.moves[nth]
            kind, size = move >> KIND, (move & NAMED) >> 3
            if kind == CALL and (size == last_size or not (every or sizes >> size & 1)):
                continue  # naturals go down first, since an exposed joker is anyone's to take
            if kind in (WIN, SWAP) or (kind in (DISCARD, GIVE) and surveyed):
                continue
            if count - first + _MOST_DISCARDS > MOST_CHOICES:
                break
            trials[0], last_size = games[at], size * (kind == CALL)
            if kind in (CALL, EXCHANGE):
                take(trial, seat, move)
                trial.winning = win_now(trial, card, seat)
                if trial.winning != NOBODY:
                    count = note(choices, count, move, wide(UNJUDGED), _worth(trial, card, seat))
                    continue
            count_unseen(trial, card, room)
            listed = shortlist(trial, card, room)
            if kind == DECLINE:
                sizes = _helpful_sizes(game, card, room, listed)
                if not every and not (sizes and moves > nth + 1):
                    count = note(choices, count, move, wide(UNJUDGED), -1.0)
                    break
            if not surveyed:
                survey(game, card, room)
            surveyed = True
            try_giving_up(trial, card, room, listed, kind != DECLINE)
            for tile in range(JOKER if passing else AS_IT_IS + 1):
                if (
                    tile == AS_IT_IS
                    if kind == DECLINE
                    else tile < AS_IT_IS and trial.racks[seat, tile] > 0
                ):
                    describe(trial, card, room, listed, tile, found[count])
                    seats = card.rules[0]["seats"]
                    found[count, WAIT] = (
                        (seat - game.turn) % seats / seats if kind == DECLINE else 1
                    )
                    if kind in (DISCARD, GIVE):
                        count = note(choices, count, kind << KIND | tile, wide(AT_ONCE), -1.0)
                    else:
                        count = note(
                            choices, count, move, AT_ONCE if kind == DECLINE else tile, -1.0
                        )
        for choice in range(first, count):
            choices[choice]["game"] = at
    return count


@routine
def _worth(trial: Record, card: Card, seat: int) -> float:
    pay(trial, card, seat, trial.winning)
    return float(trial.payments[seat] / card.rules[0]["stake"])


@part
def _helpful_sizes(game: Record, card: Card, room: Record, listed: int) -> int:
    """A bit for each size of exposure that would bring a likely hand nearer."""
    sizes = 0
    for at in range(listed):
        row = room.rows[at]
        if room.facts[at, 0, LACKS] >> game.live & 1 and not card.hands[row]["concealed"]:
            for nth in range(4):
                size = card.columns[GROUPS + nth, row] - 4 * game.live
                sizes |= 1 << size if 2 < size < 7 else 0
    return sizes


@routine
def _winning_swap(game: Record, card: Card) -> int:
    """The first of the discards that would make mahjong of the blanks, or `NOBODY`."""
    seat, live, found = game.asked, game.live, NOBODY
    rack = game.racks[seat]
    if game.passes < game.last_pass or (live != NOBODY and not is_callable(game, card)):
        return NOBODY
    blanks = rack[BLANK]
    rack[live] += live != NOBODY
    measure(game, card, seat, wide(rack[JOKER]))
    for row in range(len(card.hands)):
        if (
            card.lacking[IN_SINGLES, row] + card.lacking[IN_GROUPS, row] == blanks
            and found == NOBODY
        ):
            hand: Record = card.hands[row]
            fetched, wanted, sound = 0, NOBODY, True
            for nth in range(hand.count):
                tile = wide(hand.tiles[nth, 0])
                dead, singles = game.discards[tile], hand.tiles[nth, 2] - rack[tile]
                helps = min(
                    max(hand.tiles[nth, 1] - game.exposed[seat, tile] - rack[tile], 0), dead
                )
                fetched, sound = fetched + helps, sound and singles <= dead
                if helps and (singles > 0 or wanted == NOBODY):
                    wanted = tile
            if sound and fetched >= blanks:
                found = wanted
    rack[live] -= live != NOBODY
    return found
