"""A game, its card and its options as records, and each move's action."""

from dataclasses import asdict
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from tilehouse.american.bots.needs import needs_of
from tilehouse.american.card.model import HAND_SIZE, SMALLEST_PUNG
from tilehouse.american.engine import Action, Options
from tilehouse.american.engine import actions as do
from tilehouse.american.matching import COLUMN, COPIES, JOKER, Matcher
from tilehouse.american.matching.racks import LARGEST_EXPOSURE
from tilehouse.table.arrays import Records
from tilehouse.table.playout import DECLINE, DISCARD, KIND, NOBODY, WIN, game_record, record

# Kinds of move. A call names 8 times its size plus its jokers, and an exchange 4 times the owner
# plus the exposure. A pass is given one tile at a time.
CALL, EXCHANGE, SWAP, GIVE = range(3, 7)

GAME = game_record(
    # `winning` is the row that the seat that is asked would win with now, and `called_from` who
    # threw the tile that it took last. `last_wall` tiles are left when that wall begins.
    "passes last_pass winning called_from in_sight dead kitty last_wall",
    scores="4i8",
    racks="(4,37)i1",
    seen="37i1",  # the copies on the table
    discards="37i1",
    exposed="(4,37)i1",  # with each joker as the tile that it stands for
    laid="4i8",  # how many of `exposures`
    exposures="(4,4,3)i8",  # the tile, the size and the jokers
    giving="4i8",  # how many of `given`
    given="(4,3)i8",
    claims="4i8",
    wins="4i8",  # the row that each claim of mahjong is for
    threw="(4,37)i1",
    since="4i8",  # a bit for each tile thrown from the seat's last discard on
    before="4i8",  # the same for the turn before
)

RULES = record(
    "seats tournament always_double_jokerless cold hot pie kitty "
    "self_picked jokerless threw_to_one threw_to_two threw_to_three wall_game",
    ordinary="f8",  # the value of the card's middling line
    stake="f8",  # what an ordinary win brings
    ease="f8",  # of the card: see `expert/playouts.py`
    copies="37i8",
    used="(2,37)f8",  # the share of hands that use each tile, and that use it as a single or pair
)

# `tiles` are the columns that it needs, with how many copies, and how many must be natural.
HAND = record("value concealed takes_jokers count", tiles=("i1", (HAND_SIZE, 3)))

# Rows of `Card.columns`, after one for the copies of each tile.
SINGLES, ALL_SINGLES, CONCEALED, GROUPS = JOKER, 2 * JOKER, 2 * JOKER + 1, 2 * JOKER + 2


class Card(NamedTuple):
    rules: Records  # just one
    hands: Records
    columns: Any  # the hands again, with a column for each, for the processor to do many at once
    lacking: Any  # room for `measure`


def card_records(matcher: Matcher, options: Options) -> Card:
    hands, columns = _laid_out(matcher)
    rules, ordinary = np.zeros(1, RULES), needs_of(matcher).ordinary
    for name, value in (asdict(options) | asdict(options.points)).items():
        if name in (RULES.names or ()):
            rules[name] = value
    rules["seats"], rules["tournament"] = options.seats, options.scoring == "tournament"
    rules["cold"], rules["hot"] = options.last_wall == "cold", options.last_wall == "hot"
    rules["ordinary"] = ordinary
    rules["stake"] = ordinary * options.seats
    if options.scoring == "tournament":
        rules["stake"] = ordinary + max(asdict(options.points).values())
    rules["copies"] = *COPIES[:JOKER], options.jokers, options.blanks
    rules["used"][0, :, :JOKER] = (columns[:ALL_SINGLES] > 0).mean(axis=1).reshape(2, -1)
    return Card(rules, hands, columns, np.zeros((3, len(hands)), np.uint8))


@lru_cache(maxsize=16)
def _laid_out(matcher: Matcher) -> tuple[Records, Any]:
    matrices, needs = matcher.matrices, needs_of(matcher)
    hands = np.zeros(len(matcher.hands), HAND)
    hands["value"], hands["concealed"] = matrices.value, matrices.concealed
    hands["takes_jokers"], hands["count"] = matrices.joker_places > 0, (needs.hands > 0).sum(axis=1)
    hands["tiles"][:, : needs.hands.shape[1]] = needs.wants[needs.hands]
    groups: Any = np.zeros((4, len(hands)))
    for row, hand in enumerate(matcher.hands):
        exposable = (it for it in hand.groups if SMALLEST_PUNG <= it.size <= LARGEST_EXPOSURE)
        for nth, group in enumerate(exposable):
            groups[nth, row] = 4 * COLUMN[group.tile] + group.size
    singles = matrices.singles.T
    rows = [matrices.need.T, singles, singles.sum(axis=0), matrices.concealed, groups]
    return hands, np.ascontiguousarray(np.vstack(rows), np.uint8)


def new_games(count: int) -> Records:
    games = np.zeros(count, GAME)
    games["live"] = games["fed"] = games["winning"] = games["called_from"] = NOBODY
    return games


def move_of(action: Action) -> int | None:
    """None for one that a playout does not have, or makes in several moves."""
    match action:
        case do.Discard(tile):
            return DISCARD << KIND | COLUMN[tile]
        case do.Call(size, jokers):
            return CALL << KIND | 8 * size + jokers
        case do.Exchange(owner, exposure):
            return EXCHANGE << KIND | 4 * owner + exposure
        case do.SwapBlank(tile):
            return SWAP << KIND | COLUMN[tile]
        case do.Decline():
            return DECLINE << KIND
        case do.DeclareMahjong():
            return WIN << KIND
    return None
