"""A hand and its rules as records, and each move's action."""

from collections import namedtuple
from functools import lru_cache
from typing import Any

import numpy as np

from tilehouse.hongkong.bots.worth import HIGHEST_FAAN, every_height
from tilehouse.hongkong.engine import Action
from tilehouse.hongkong.engine import actions as do
from tilehouse.hongkong.faces import FACE, WINDS
from tilehouse.hongkong.patterns import BONUS_FAAN, PATTERNS
from tilehouse.hongkong.rules import Rules
from tilehouse.hongkong.rules.exclusions import shut_out
from tilehouse.hongkong.scoring import charges
from tilehouse.table.arrays import Records
from tilehouse.table.playout import DECLINE, DISCARD, KIND, NOBODY, WIN, game_record, record

CHOW, PUNG, KONG = range(3, 6)  # kinds of move, which name their lowest face
FROM_WALL, FOR_KONG, FOR_BONUS = range(3)  # where a tile was drawn
IN_THE_DEAL, IN_PLAY = 1, 2  # when a win by seven bonus tiles is offered
LIMIT_HEIGHT = HIGHEST_FAAN + 1
LIMIT_WORTH = 1 << 10  # in place of a limit pattern's faan

# Each pattern's place, and its bit. A kernel can read a named tuple, but not a dictionary.
_Patterns = namedtuple("_Patterns", [*PATTERNS])  # type: ignore[misc]
AT: Any = _Patterns(*range(len(PATTERNS)))
IS: Any = _Patterns(*(1 << place for place in AT))

HAND = game_record(
    # `winning` is what the seat that is asked would win with now, and `kongs` are this turn's.
    "round thrown drawn source kongs robbing offer winning",
    pot="f8",
    racks="(4,34)i1",
    seen="34i1",  # the copies on the table
    bonus="4i8",  # a bit for each tile
    melded="4i8",  # how many of `melds`
    melds="(4,4)i8",  # as the moves that would make them
    fed_by="(4,4)i8",
    barred="4i8",  # a bit for each face
    claims="4i8",
    wins="4i8",  # what each claim of a win is for
    threw="(4,34)i1",
    since="4i8",  # a bit for each face thrown from the seat's last discard on
    lately="4i8",  # one more than the faces of its last discards, a byte each
)

RULES = record(
    "minimum cap limit_faan bonus_tiles passed_win_bars liability all_win highest_wins "
    "all_chows_any_pair last_discard_scores mixed_terminals_on_pairs pays_limit "
    "played counting shutters",  # a bit for each pattern, and how many of `shutting`
    stake="f8",  # what an ordinary win brings
    worth=("i8", len(AT)),
    shutting=("i8", (len(AT), 2)),  # a pattern's bit, and those that it shuts out
    # By height, the winner's wind, the discarder's or again the winner's, robbing, and payer.
    owed=("f8", (LIMIT_HEIGHT + 1, 4, 4, 2, 4)),
    brings=("f8", (LIMIT_HEIGHT + 1, 4, 2)),  # on average: by height, wind and self-draw
)


@lru_cache(maxsize=16)
def rules_record(rules: Rules) -> Records:
    found = np.zeros(1, RULES)
    its: Any = found[0]
    for name in RULES.names or ():
        if isinstance(value := getattr(rules, name, None), int):
            its[name] = value
    its["cap"] = rules.capped(LIMIT_WORTH - 1)
    its["all_win"] = rules.several_winners == "all"
    its["highest_wins"] = rules.several_winners == "highest_faan"
    its["pays_limit"] = rules.system == "doubling" and rules.limit != "off"
    its["played"] = _bits(filter(rules.plays, PATTERNS))
    its["counting"] = _bits(it for it in PATTERNS if rules.bonus_faan_count or it not in BONUS_FAAN)
    worths = map(rules.patterns.__getitem__, PATTERNS)
    its["worth"] = [LIMIT_WORTH if it == "limit" else 0 if it == "off" else it for it in worths]
    for name, others in shut_out(rules).items():
        its["shutting"][its["shutters"]] = _bits([name]), _bits(others)
        its["shutters"] += 1
    for height, (faan, limit) in enumerate(every_height(rules)):
        for wind, by, robbed in np.ndindex(4, 4, 2):
            discarder = None if by == wind else WINDS[by]
            owed = charges(faan, rules, WINDS[wind], discarder, limit=limit, robbed=bool(robbed))
            for each in owed:
                its["owed"][height, wind, by, robbed, WINDS.index(each.payer)] = each.amount
    totals = its["owed"][..., 0, :].sum(axis=-1)
    its["brings"][..., 1] = totals.diagonal(axis1=1, axis2=2)
    its["brings"][..., 0] = (totals.sum(axis=2) - its["brings"][..., 1]) / 3
    its["stake"] = max(its["brings"][rules.minimum + np.array([0, 1, 2, 4]), :, 0].mean(), 0.01)
    return found


def new_hands(count: int) -> Records:
    hands = np.zeros(count, HAND)
    hands["live"] = hands["fed"] = hands["drawn"] = NOBODY
    return hands


def move_of(action: Action, live: int) -> int:
    match action:
        case do.Discard(tile):
            return DISCARD << KIND | FACE[tile]
        case do.Chow(low):
            return CHOW << KIND | FACE[low]
        case do.Pung():
            return PUNG << KIND | live
        case do.Kong(tile):
            return KONG << KIND | FACE[tile]
    return (DECLINE if isinstance(action, do.Decline) else WIN) << KIND


def _bits(patterns: Any) -> int:
    return sum({getattr(IS, name) for name in patterns})
