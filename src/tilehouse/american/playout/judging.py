"""How far a seat is from each hand, whether it has mahjong, and what that is paid."""

import numpy as np

from tilehouse._jit import part, routine, wide
from tilehouse.american.card.model import HAND_SIZE
from tilehouse.american.matching import BLANK, JOKER, NO_FIT
from tilehouse.american.playout.records import ALL_SINGLES, CONCEALED, GROUPS, SINGLES, Card
from tilehouse.table.arrays import Record
from tilehouse.table.playout import NOBODY

IN_SINGLES, IN_GROUPS, FITS = range(3)  # the rows of `Card.lacking`


@routine
def fit(game: Record, card: Card, seat: int) -> None:
    """Mark the hands that the seat's exposures fit."""
    fits, columns, exposures = card.lacking[FITS], card.columns, game.exposures[seat]
    concealed, laid = columns[CONCEALED], np.uint8(game.laid[seat] > 0)
    first, second = columns[GROUPS], columns[GROUPS + 1]
    third, fourth = columns[GROUPS + 2], columns[GROUPS + 3]
    for row in range(len(fits)):
        fits[row] = concealed[row] & laid ^ 1
    for at in range(game.laid[seat]):
        alike = 0
        for other in range(at + 1):
            alike += (
                exposures[other, 0] == exposures[at, 0] and exposures[other, 1] == exposures[at, 1]
            )
        group, least = np.uint8(4 * exposures[at, 0] + exposures[at, 1]), np.uint8(alike)
        for row in range(len(fits)):
            has = (first[row] == group) + (second[row] == group) + (third[row] == group)
            fits[row] &= np.uint8(has + (fourth[row] == group)) >= least


@routine
def measure(game: Record, card: Card, seat: int, jokers: int) -> None:
    """What each hand lacks in singles and pairs, and in groups once the jokers are used."""
    singles, grouped, fits = card.lacking[IN_SINGLES], card.lacking[IN_GROUPS], card.lacking[FITS]
    fit(game, card, seat)
    all_singles, spare = card.columns[ALL_SINGLES], np.uint8(jokers)
    for row in range(len(fits)):
        singles[row], grouped[row] = all_singles[row], HAND_SIZE
    for tile in range(JOKER):
        held = np.uint8(game.racks[seat, tile])
        with_exposed = np.uint8(held + game.exposed[seat, tile])
        if with_exposed:
            need, natural = card.columns[tile], card.columns[SINGLES + tile]
            for row in range(len(fits)):
                singles[row] -= min(natural[row], held)
                grouped[row] -= min(need[row], with_exposed)
    for row in range(len(fits)):
        in_groups = np.uint8(grouped[row] - singles[row])
        grouped[row] = in_groups - min(in_groups, spare) + NO_FIT * (fits[row] ^ 1)


@routine
def win_now(game: Record, card: Card, seat: int) -> int:
    """The row of the hand that pays most, with the live tile if there is one, or `NOBODY`."""
    rack, live, best, most = game.racks[seat], game.live, NOBODY, -1
    if rack[BLANK] or (live != NOBODY and not is_callable(game, card)):
        return NOBODY
    rack[live] += live != NOBODY
    measure(game, card, seat, wide(rack[JOKER]))
    rack[live] -= live != NOBODY
    singles, grouped, least = card.lacking[IN_SINGLES], card.lacking[IN_GROUPS], np.uint8(1)
    for row in range(len(singles)):
        least = min(least, np.uint8(singles[row] | grouped[row]))
    for row in range(0 if least else len(singles)):
        if not singles[row] and not grouped[row]:
            hand: Record = card.hands[row]
            worth = hand.value + for_no_joker(game, card, seat, hand) << 16 | hand.value
            if worth > most:
                best, most = row, worth
    return best


@part
def is_callable(game: Record, card: Card) -> bool:
    cold = card.rules[0]["cold"] and game.back - game.front < game.last_wall
    return game.live < JOKER and not cold


@part
def jokers_shown(game: Record, seat: int) -> int:
    jokers = 0
    for at in range(game.laid[seat]):
        jokers += game.exposures[seat, at, 2]
    return jokers


@part
def for_no_joker(game: Record, card: Card, seat: int, hand: Record) -> int:
    """What the hand's value gains if the seat has no joker."""
    rules: Record = card.rules[0]
    if game.racks[seat, JOKER] or jokers_shown(game, seat):
        return 0
    if rules.tournament:
        return int(rules.jokerless * hand.takes_jokers)
    return int(hand.value * (hand.takes_jokers | rules.always_double_jokerless))


@routine
def pay(game: Record, card: Card, seat: int, row: int) -> None:
    rules: Record = card.rules[0]
    hand: Record = card.hands[row]
    by = game.called_from if game.live == NOBODY else game.turn
    value, laid = hand.value + for_no_joker(game, card, seat, hand), game.laid[seat]
    tile = game.exposures[seat, laid - 1, 0] if game.live == NOBODY else game.live
    hot = rules.hot and by != NOBODY and game.back - game.front < game.last_wall
    hot = hot and game.in_sight < rules.copies[tile] - 1
    game.payments[seat] += game.kitty
    if rules.tournament:
        game.payments[seat] += value + rules.self_picked * (by == NOBODY)
    for payer in range(rules.seats):
        if rules.tournament:
            shown = laid - (game.live == NOBODY)
            owed = rules.threw_to_one if shown < 2 else rules.threw_to_two
            owed = (rules.threw_to_three if shown > 2 else owed) * (payer == by)
        elif hot:
            owed = value * rules.seats * (payer == by)
        else:
            owed = value * (2 if by == NOBODY or payer == by else 1) * (payer != seat)
        paid = _payable(owed, game.scores[payer], rules)
        game.payments[payer] -= paid
        game.payments[seat] += paid * (not rules.tournament)
    game.winners, game.asked, game.fed = 1 << seat, NOBODY, by


@part
def pay_for_wall_game(game: Record, rules: Record) -> None:
    for seat in range(rules.seats):
        points = rules.wall_game * (rules.tournament and not game.dead >> seat & 1)
        game.payments[seat] += points - _payable(rules.kitty, game.scores[seat] + points, rules)
    game.asked = NOBODY


@part
def _payable(owed: int, score: int, rules: Record) -> int:
    return min(owed, max(rules.pie + score, 0)) if rules.pie else owed
