"""Advice for Hong Kong mahjong, from one seat's view alone."""

from dataclasses import dataclass
from typing import Literal

from tilehouse.hongkong.coach.choices import HongKongCoach
from tilehouse.hongkong.coach.plans import Plan, plans
from tilehouse.hongkong.engine import HandView
from tilehouse.hongkong.rules import Rules
from tilehouse.table.coach import Risk, Suggestion

__all__ = ["HongKongAdvice", "HongKongCoach", "advise"]


@dataclass(frozen=True)
class HongKongAdvice:
    prompt: int | None
    suggestions: tuple[Suggestion, ...]
    chance: float  # of winning this hand
    risks: tuple[Risk, ...]
    plans: tuple[Plan, ...]  # ways to reach the minimum, nearest first
    game: Literal["hongkong"] = "hongkong"


def advise(rules: Rules, view: HandView) -> HongKongAdvice:
    """For a view that holds a prompt."""
    coach = HongKongCoach(rules, view, searching=True)
    sight = coach.sight
    return HongKongAdvice(
        prompt=view.prompt,
        suggestions=coach.suggestions(),
        chance=1 if sight.flowers_on_offer else round(coach.chance, 4),
        risks=coach.risks,
        plans=plans(sight, view.rack, sight.me.melds),
    )
