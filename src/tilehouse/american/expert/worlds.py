"""A view as a playout's game, and racks for the others that are in keeping with it.

Each opponent is given a hand of the card that their exposures fit, and then most of its tiles. It
is less likely for each of its tiles that they threw or passed, and likelier for one passed to them.
"""

from typing import Any

import numpy as np

from tilehouse._jit import kernel, part
from tilehouse.american.card.model import HAND_SIZE
from tilehouse.american.engine import View, events
from tilehouse.american.engine.happenings import SeenPass
from tilehouse.american.engine.state import PASSES
from tilehouse.american.expert.reading import weight_of
from tilehouse.american.matching import BLANK, COLUMN, JOKER, count_tiles
from tilehouse.american.playout.judging import FITS, fit
from tilehouse.american.playout.records import Card, new_games
from tilehouse.table.arrays import Floats, Record, Records
from tilehouse.table.playout import DECLINE, KIND, NOBODY, build_wall, pick, record, share
from tilehouse.table.seats import neighbour

_PASSED_TO_ME, _PASSED_TO_THEM = 0.4, 1.3  # how much more a tile is liked for that
_THREW = 0.3

GUESSES = record(
    ahead="i8",  # the draws before mine
    pool="37i8",
    hidden="4i8",  # how many tiles each holds
    away="4f8",  # about how far each is from mahjong by now
    had="5f8",  # how many of the unseen tiles have been through each rack, and are in the wall
    passed="(4,37)f8",  # what the Charleston says of their liking for each tile
    left="37i8",
    wild="4i8",
    weights="37f8",
)


def position(view: View) -> Records:
    """In the Charleston there are always four, since the ghost passes much as a player does."""
    games = new_games(1)
    game: Any = games[0]
    live, passing = view.live_discard, view.passing
    game["asked"], game["east"], game["back"] = view.seat, view.east, view.wall.left
    game["turn"], game["claims"] = view.east if view.turn is None else view.turn, DECLINE << KIND
    game["kitty"], game["last_wall"] = view.kitty, 2 * view.wall.break_after
    game["racks"][view.seat] = count_tiles(view.rack)
    game["seen"] = game["discards"] = count_tiles(thrown.tile for thrown in view.discards)
    if passing:
        made = (
            3 * passing.charleston + passing.number - 4 if passing.charleston else len(PASSES) - 1
        )
        game["passes"], game["last_pass"] = made, len(PASSES)
        game["back"] -= (HAND_SIZE - 1) * (4 - len(view.players))
    if live:
        game["live"] = COLUMN[live.tile]
        game["seen"][COLUMN[live.tile]] += 1
    for seat, player in enumerate(view.players):
        game["scores"][seat], game["laid"][seat] = player.score, len(player.exposures)
        game["dead"] |= player.dead << seat
        for at, exposure in enumerate(player.exposures):
            game["exposures"][seat, at] = COLUMN[exposure.tile], exposure.size, exposure.jokers
            game["exposed"][seat, COLUMN[exposure.tile]] += exposure.size
            game["seen"] += count_tiles(exposure.tiles)
    threw, since, before = game["threw"], [0] * 4, [0] * 4
    for event in view.happenings:
        if isinstance(event, events.Discarded):
            before[event.seat], since[event.seat] = since[event.seat], 0
            threw[event.seat, COLUMN[event.tile]] += 1
            since = [each | 1 << COLUMN[event.tile] for each in since]
    game["since"], game["before"] = since, before
    return games


def guesses(view: View, game: Any, rules: Any) -> Records:
    found = np.zeros(1, GUESSES)
    its: Any = found[0]
    me, seats = int(game["asked"]), rules["seats"]
    its["ahead"] = (me - game["turn"] - 1) % seats
    its["pool"], its["passed"] = (rules["copies"] - game["seen"] - game["racks"][me]).clip(0), 1
    for seat in set(range(seats)) - {me}:
        turns = game["threw"][seat].sum()
        its["hidden"][seat] = view.players[seat].rack_size if seat < len(view.players) else 13
        its["had"][seat] = HAND_SIZE - 1 + turns
        its["away"][seat] = 1 + (7.5 - 0.35 * game["passes"] if view.passing else 5) * 0.93**turns
        its["away"][seat] *= 0.85 ** game["laid"][seat] * (
            1 if view.options.has_charleston else 1.3
        )
    its["had"][4] = game["back"]
    for event in view.happenings:
        if isinstance(event, SeenPass):
            to = neighbour(me, event.direction)
            its["passed"][to] *= _PASSED_TO_THEM ** np.array(count_tiles(event.given))
            its["passed"][(2 * me - to) % 4] *= _PASSED_TO_ME ** np.array(
                count_tiles(event.received)
            )
    return found


@kernel
def deal_hidden(
    games: Records, card: Card, guessed: Records, likely: Floats, quantiles: Floats
) -> None:
    """`likely` is room for each seat's hands."""
    guess: Record = guessed[0]
    for seat in range(4):
        fit(games[0], card, seat)
        for row in range(len(card.hands) * (guess.hidden[seat] > 0)):
            hand: Record = card.hands[row]
            likely[seat, row] = card.lacking[FITS, row] and weight_of(
                games[0], hand, guess.pool, seat
            )
            for nth in range(hand.count):
                likely[seat, row] *= guess.passed[seat, hand.tiles[nth, 0]]
    for at in range(len(games)):
        game: Record = games[at]
        for tile in range(BLANK + 1):
            guess.left[tile] = guess.pool[tile]
        _deal_wild(game, guess)
        first = int(4 * share(game))
        for nth in range(4):
            seat = first + nth & 3
            if guess.hidden[seat]:
                _deal_rack(game, card, guess, seat, pick(game, likely[seat]))
        build_wall(game, guess.left, guess.ahead, quantiles[at])


@part
def _deal_wild(game: Record, guess: Record) -> None:
    """Jokers and blanks are kept, so they are where most tiles have been."""
    for seat in range(4):
        guess.wild[seat] = 0
    for tile in range(JOKER, BLANK + 1):
        for _ in range(guess.pool[tile]):
            seat = pick(game, guess.had)
            if seat < 4 and guess.wild[seat] < guess.hidden[seat]:
                game.racks[seat, tile] += 1
                guess.left[tile] -= 1
                guess.wild[seat] += 1


@part
def _deal_rack(game: Record, card: Card, guess: Record, seat: int, row: int) -> None:
    left, rack, hand = guess.left, game.racks[seat], card.hands[row]
    room = guess.hidden[seat] - guess.wild[seat]
    filled = 1 - (guess.away[seat] + guess.wild[seat] / 2 - 0.7) / (guess.hidden[seat] + 1)
    for nth in range(hand["count"] * (row != NOBODY)):
        tile = hand["tiles"][nth, 0]
        for _ in range(hand["tiles"][nth, 1] - game.exposed[seat, tile]):
            if room and left[tile] and share(game) < filled:
                rack[tile], left[tile], room = rack[tile] + 1, left[tile] - 1, room - 1
    for _ in range(room):
        for tile in range(BLANK + 1):
            liking = guess.passed[seat, tile] * (_THREW if game.threw[seat, tile] else 1)
            guess.weights[tile] = left[tile] * (liking if tile < JOKER else 1e-9)
        tile = pick(game, guess.weights)
        rack[tile], left[tile] = rack[tile] + 1, left[tile] - 1
