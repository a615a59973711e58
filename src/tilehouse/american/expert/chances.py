"""The chance of each of the nearest hands, as the rack is and without each tile that it uses.

Each tile of a hand has odds of how many jokers it will still lack, once its naturals have been
drawn or called. The tiles share the jokers, so a hand's odds are theirs convolved.
"""

from math import comb, exp, sqrt
from typing import Any

import numpy as np

from tilehouse._jit import part, routine, wide
from tilehouse.american.card.model import SMALLEST_PUNG
from tilehouse.american.matching import BLANK, COLUMN, JOKER, NO_FIT
from tilehouse.american.playout.judging import IN_GROUPS, IN_SINGLES, jokers_shown, measure
from tilehouse.american.playout.records import CONCEALED, Card
from tilehouse.table.arrays import Record
from tilehouse.tiles import Tile

AS_IT_IS = BLANK + 1  # in place of a tile that is given up
FLOWER = COLUMN[Tile.FLOWER]
# What is known of a hand. `LACKS` and `CALLS` have a bit for each tile that would help it.
CHANCE, JOKERLESS, TERM = range(3)
SINGLES, GROUPED, SPARE, LACKS, CALLS = range(5)

_LISTED, _TRIALS = 56, 16
_FURTHEST = 9  # effort past the nearest hand's: 3 for a tile that cannot be called, or else 2
_FAR_LESS_LIKELY = 1 / 80
_DRAWN = (0.07, 0.11)  # the chance of drawing any one unseen tile: in play, and in the Charleston
_THROWN, _TOO_SOON = 3.25, 0.8  # how much likelier another is to throw it, and when that is no use
_JOKER_LUCK, _REDEEMING = 0.06, 0.046
_EACH_SINGLE, _LAST_TILE, _LAST_CONCEALED = 0.83, 1.25, 0.78
_EASE = 0.92 ** np.arange(15.0)  # by the tiles that are missing
_LAST = 5  # the place in a tile's odds for the help of calling it for mahjong

ROOM = {
    "unseen": "37i8",
    "to_come": "8f8",  # the chance of getting so many jokers or more
    "rows": ("i8", _LISTED),
    "trial_of": ("i1", (_LISTED, AS_IT_IS + 1)),
    "chances": ("f8", (_LISTED, _TRIALS, 3)),
    "facts": ("i8", (_LISTED, _TRIALS, 5)),
    # By the Charleston, concealment, tiles until it is callable, copies unseen, singles, grouped.
    "odds": ("f4", (2, 2, 4, 9, 4, 7, 6)),
}


def tile_odds() -> Any:
    found = np.zeros(ROOM["odds"][1], np.float32)  # type: ignore[arg-type]
    for passing, concealed, until, copies, singles, grouped in np.ndindex(found.shape[:-1]):
        drawn, odds = _DRAWN[passing], [0.0] * 8
        thrown = 1 - exp(-_THROWN * drawn)
        in_time, one_short = thrown * (not concealed) / (1 + _TOO_SOON * until), 0.0
        for taken in range(max(singles - 1, 0), copies + 1):
            chance = comb(copies, taken) * drawn**taken * (1 - drawn) ** (copies - taken)
            if taken < singles:
                one_short = chance * (1 - (1 - thrown) ** (copies - taken))
                continue
            lacking = max(grouped + singles - taken, 0)
            called = 1 - (1 - in_time) ** (copies - taken) if lacking else 0
            odds[lacking] += chance * (1 - called)
            odds[lacking - 1] += chance * called
        ease = _EACH_SINGLE**singles
        last = _LAST_TILE * one_short / sum(odds) if any(odds) else 0
        found[passing, concealed, until, copies, singles, grouped] = [
            *(ease * each for each in odds[:_LAST]),
            last,
        ]
    return found


@routine
def shortlist(game: Record, card: Card, room: Record) -> int:
    """Weigh the likeliest hands as the rack is, and count them. A blank counts as a joker."""
    seat = game.asked
    measure(game, card, seat, wide(game.racks[seat, JOKER] + game.racks[seat, BLANK]))
    efforts, grouped = card.lacking[IN_SINGLES], card.lacking[IN_GROUPS]
    concealed = card.columns[CONCEALED]
    least: Any = np.uint8(255)
    for row in range(len(efforts)):
        efforts[row] = 3 * efforts[row] + (2 + concealed[row]) * min(grouped[row], np.uint8(50))
        least = min(least, efforts[row])
    most = min(least + _FURTHEST, NO_FIT)
    while most > least:
        count, limit = np.int32(0), np.uint8(most)
        for row in range(len(efforts)):
            count = np.int32(count + (efforts[row] <= limit))
        if count <= _LISTED:
            break
        most -= 1
    _foresee_jokers(game, room)
    listed, best = 0, 0.0
    for row in range(len(efforts)):
        if efforts[row] <= most and listed < _LISTED:
            room.rows[listed] = row
            _weigh(game, card, room, listed, wide(0), wide(AS_IT_IS))
            best = max(best, room.chances[listed, 0, CHANCE])
            listed += room.chances[listed, 0, CHANCE] > best * _FAR_LESS_LIKELY
    kept = 0
    for at in range(listed):
        if room.chances[at, 0, CHANCE] > best * _FAR_LESS_LIKELY:
            room.rows[kept] = room.rows[at]
            for nth in range(5):
                room.facts[kept, 0, nth] = room.facts[at, 0, nth]
                room.chances[kept, 0, nth % 3] = room.chances[at, 0, nth % 3]
            kept += 1
    return kept


@routine
def try_giving_up(game: Record, card: Card, room: Record, listed: int, giving: bool) -> None:
    """Weigh each listed hand without each tile that it would miss."""
    rack, exposed = game.racks[game.asked], game.exposed[game.asked]
    for at in range(listed):
        hand: Record = card.hands[room.rows[at]]
        for tile in range(AS_IT_IS + 1):
            room.trial_of[at, tile] = 0
        for nth in range(hand.count * giving):
            tile = wide(hand.tiles[nth, 0])
            if 0 < rack[tile] <= hand.tiles[nth, 1] - exposed[tile]:
                room.trial_of[at, tile] = nth + 2
                _weigh(game, card, room, at, nth + 2, tile)
        if giving and (rack[JOKER] or rack[BLANK]) and game.passes == game.last_pass:
            room.trial_of[at, JOKER] = room.trial_of[at, BLANK] = 1
            _weigh(game, card, room, at, wide(1), wide(JOKER))


@routine
def _weigh(game: Record, card: Card, room: Record, at: int, trial: int, given: int) -> None:
    hand: Record = card.hands[room.rows[at]]
    rack, exposed = game.racks[game.asked], game.exposed[game.asked]
    jokers = rack[JOKER] + rack[BLANK] - (given == JOKER)
    table = room.odds[int(game.passes < game.last_pass), hand.concealed]
    a, b, c, d, e, f, g, last = 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0
    all_singles = all_grouped = lacks = in_singles = calls = 0
    for nth in range(hand.count):
        tile = wide(hand.tiles[nth, 0])
        held = rack[tile] - (tile == given)
        singles = max(hand.tiles[nth, 2] - held, 0)
        grouped = max(hand.tiles[nth, 1] - exposed[tile] - held - singles, 0)
        until, copies = min(max(grouped - jokers - 1, 0), 3), room.unseen[tile]
        odds = table[until, copies, min(singles, 3), min(grouped, 6)]
        p, q, r, s, t = odds[0], odds[1], odds[2], odds[3], odds[4]
        g = g * p + f * q + e * r + d * s + c * t
        f = f * p + e * q + d * r + c * s + b * t
        e = e * p + d * q + c * r + b * s + a * t
        d, c, b, a = d * p + c * q + b * r + a * s, c * p + b * q + a * r, b * p + a * q, a * p
        last, all_singles, all_grouped = (
            last + odds[_LAST],
            all_singles + singles,
            all_grouped + grouped,
        )
        lacks, in_singles = lacks | (grouped > 0) << tile, in_singles | (singles > 0) << tile
        calls |= ((grouped > 0) & (until == 0) & (held + jokers >= SMALLEST_PUNG - 1)) << tile
    chance, lacking = 0.0, 0
    for its in (a, b, c, d, e, f, g):
        chance, lacking = chance + its * room.to_come[max(lacking - jokers, 0)], lacking + 1
    grouped = max(all_grouped - jokers, 0)
    away = all_singles + grouped
    ease = 1 + (last + _LAST_CONCEALED * hand.concealed * grouped) / max(away, 1)
    ease *= _EASE[away]
    lacks = in_singles | lacks * (grouped > 0)
    rules: Record = card.rules[0]
    # A joker on the rack may still be thrown.
    pure = a * ease * (0.25 if jokers else 0.8) * hand.takes_jokers
    pure *= not jokers_shown(game, game.asked)
    term = (chance * ease + pure) * hand.value / rules.ordinary
    chances, facts = room.chances[at, trial], room.facts[at, trial]
    chances[CHANCE], chances[JOKERLESS], chances[TERM] = chance * ease, pure, term * sqrt(term)
    facts[SINGLES], facts[GROUPED], facts[SPARE] = (
        all_singles,
        grouped,
        max(jokers - all_grouped, 0),
    )
    facts[LACKS] = lacks
    facts[CALLS] = lacks if away == 1 else calls & lacks * (not hand.concealed)


@part
def _foresee_jokers(game: Record, room: Record) -> None:
    for count in range(len(room.to_come)):
        room.to_come[count] = count == 0
    for _ in range(room.unseen[JOKER]):
        _one_more(room.to_come, _JOKER_LUCK)
    for owner in range(4):
        for at in range(game.laid[owner]):
            tile = game.exposures[owner, at, 0]
            for nth in range(game.exposures[owner, at, 2]):
                _one_more(room.to_come, _REDEEMING * max(room.unseen[tile] - nth, 0))


@part
def _one_more(at_least: Any, chance: float) -> None:
    for count in range(len(at_least) - 1, 0, -1):
        at_least[count] += chance * (at_least[count - 1] - at_least[count])
