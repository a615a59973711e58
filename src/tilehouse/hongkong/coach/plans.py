"""The ways in which a hand could reach the minimum, each with a finished hand to show."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tilehouse.hongkong.bots.worth import CONCEALMENT
from tilehouse.hongkong.coach.reach import NEVER, Reach
from tilehouse.hongkong.faces import FACES, Wind
from tilehouse.hongkong.melds import Meld
from tilehouse.hongkong.patterns import BONUS_FAAN
from tilehouse.hongkong.scoring import Faan, Hand, count_faan
from tilehouse.hongkong.sight import Sight
from tilehouse.table.arrays import Indexes
from tilehouse.tiles import Tile

_PLANS = 3
_FURTHER = 2  # tiles beyond the nearest plan


@dataclass(frozen=True)
class Plan:
    faan: Faan  # its groups are the finished hand's concealed tiles
    missing: tuple[Tile, ...]
    concealed: bool  # it is legal only if nothing more is claimed
    self_drawn: bool  # and this, only if the last tile is drawn


def plans(sight: Sight, rack: Sequence[Tile], melds: Sequence[Meld]) -> tuple[Plan, ...]:
    reach = Reach(sight, rack, melds)
    nearest = reach.distance()
    if nearest == NEVER:
        return ()
    kept: list[Plan] = []
    for away in range(nearest, nearest + _FURTHER + 1):
        found = (_plan(sight, melds, reach.held, target) for target in reach.targets(away))
        for plan in sorted(filter(None, found), key=_hardness):
            if not any(_adds_nothing(plan, to) for to in kept):
                kept.append(plan)
            if len(kept) == _PLANS:
                return tuple(kept)
    return tuple(kept)


def _hardness(plan: Plan) -> tuple[bool, bool, int]:
    return plan.self_drawn, plan.concealed, -plan.faan.total


def _adds_nothing(plan: Plan, to: Plan) -> bool:
    def shape(each: Plan) -> set[str]:
        return {item.pattern for item in each.faan.items} - BONUS_FAAN

    return shape(plan) <= shape(to) or (
        shape(plan) > shape(to) and plan.faan.total < to.faan.total + 2
    )


def _plan(sight: Sight, melds: Sequence[Meld], held: Indexes, target: Indexes) -> Plan | None:
    """The easiest circumstances in which the target is legal."""
    me, rules = sight.me, sight.rules
    tiles, missing = (
        tuple(
            tile for tile, copies in zip(FACES, counts.tolist(), strict=True) for _ in range(copies)
        )
        for counts in (target, target - held)
    )
    drawn = Hand(tiles, (missing or tiles)[-1], melds, me.wind, sight.view.round, None, me.bonus)
    other: Wind = "S" if me.wind == "E" else "E"
    fed = [replace(drawn, win=last, discarder=other) for last in dict.fromkeys(missing or tiles)]
    claiming = replace(rules, patterns={**rules.patterns, **dict.fromkeys(CONCEALMENT, 0)})
    # With one tile to go there is nothing left to claim.
    tables = (rules,) if len(missing) <= 1 else (claiming, rules)
    for hand in (*fed, drawn):
        for table in tables:
            if (faan := count_faan(hand, table)) and faan.legal:
                return Plan(faan, missing, table is rules and len(missing) > 1, hand is drawn)
    return None
