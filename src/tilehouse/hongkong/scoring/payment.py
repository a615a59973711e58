"""Who pays what for a win."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tilehouse.hongkong.faces import WINDS, Wind
from tilehouse.hongkong.rules import Rules

# The first four double the base points. The rest say what is paid instead.
Reason = Literal[
    "self_drawn",
    "discarded",
    "winner_is_east",
    "loser_is_east",
    "limit",
    "whole_stake",
    "half_stake",
    "quarter_stake",
    "robbed",
    "liable",
    "spared",
]


@dataclass(frozen=True)
class Charge:
    """What one loser pays, starting from `base`: the base points, the stake or the limit."""

    payer: Wind
    amount: int
    base: int
    reasons: tuple[Reason, ...]


def base_amount(faan: int, rules: Rules) -> int:
    """The base points or the stake. A list's last number holds for all higher faan."""
    table = rules.base_points if rules.system == "doubling" else rules.stakes
    if isinstance(table, tuple):
        return table[min(faan, len(table) - 1)]
    if table == "full_spicy" or faan <= 4:
        return 1 << faan
    # Half spicy doubles every second faan, with a step halfway between.
    return (3 if faan % 2 else 2) << (faan // 2 + 1)


def charges(
    faan: int,
    rules: Rules,
    winner: Wind,
    discarder: Wind | None,
    *,
    limit: bool = False,
    robbed: bool = False,
    liable: Wind | None = None,
) -> tuple[Charge, ...]:
    """One for each loser. Whoever is `liable` pays the others' shares too."""
    base = base_amount(faan, rules)

    def charge(loser: Wind) -> Charge:
        if rules.system == "stakes":
            return _share(loser, base, rules, discarder, robbed)
        if limit and rules.limit != "off":
            return Charge(loser, rules.limit, rules.limit, ("limit",))
        return _doubled(loser, base, rules, winner, discarder)

    owed = [charge(loser) for loser in WINDS if loser != winner]
    return _borne_by(liable, owed) if liable else tuple(owed)


def gains(owed: Sequence[Charge], pot: int = 0) -> dict[Wind, int]:
    """Each seat's gain or loss, when every loser adds the goulash pot to their charge."""
    paid = {charge.payer: charge.amount + pot for charge in owed}
    return {wind: -paid.get(wind, -sum(paid.values())) for wind in WINDS}


def false_mahjong_penalty(rules: Rules) -> int:
    """What is paid to each of the others."""
    if rules.penalty != "limit":
        return rules.penalty
    return min(each.amount for each in charges(rules.limit_faan, rules, "S", None, limit=True))


def _doubled(loser: Wind, base: int, rules: Rules, winner: Wind, discarder: Wind | None) -> Charge:
    applies: dict[Reason, bool] = {
        "self_drawn": rules.self_draw_doubles and discarder is None,
        "discarded": rules.discarder_doubles and discarder == loser,
        "winner_is_east": rules.east_doubles and winner == "E",
        "loser_is_east": rules.east_doubles and loser == "E",
    }
    reasons = tuple(reason for reason, does in applies.items() if does)
    return Charge(loser, base << len(reasons), base, reasons)


def _share(loser: Wind, stake: int, rules: Rules, discarder: Wind | None, robbed: bool) -> Charge:
    share: tuple[Reason, int]  # in quarters of the stake
    if discarder is None:
        share = "half_stake", 2
    elif robbed or rules.discarder_pays_all:
        alone: tuple[Reason, int] = ("robbed", 6) if robbed else ("whole_stake", 4)
        share = alone if loser == discarder else ("spared", 0)
    else:
        share = ("half_stake", 2) if loser == discarder else ("quarter_stake", 1)
    return Charge(loser, (stake * share[1] + 3) // 4, stake, (share[0],))


def _borne_by(liable: Wind, owed: Sequence[Charge]) -> tuple[Charge, ...]:
    total = sum(each.amount for each in owed)
    return tuple(
        Charge(each.payer, total, each.base, ("liable",))
        if each.payer == liable
        else Charge(each.payer, 0, each.base, ("spared",))
        for each in owed
    )
