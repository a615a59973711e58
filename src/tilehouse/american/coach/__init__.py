"""Advice for American Mah Jongg, from one seat's view alone."""

from dataclasses import dataclass
from typing import Literal

from tilehouse.american.card import Card
from tilehouse.american.coach.choices import AmericanCoach
from tilehouse.american.coach.lines import HopefulLine, lost_lines
from tilehouse.american.coach.opponents import OpponentRead, read_opponents
from tilehouse.american.engine import View
from tilehouse.table.coach import Risk, Suggestion

__all__ = ["AmericanAdvice", "AmericanCoach", "advise"]


@dataclass(frozen=True)
class AmericanAdvice:
    prompt: int | None
    suggestions: tuple[Suggestion, ...]
    chance: float  # of winning this game
    risks: tuple[Risk, ...]
    lines: tuple[HopefulLine, ...]  # likeliest first
    lost: tuple[int, ...]  # lines as near as those, which can no longer be made
    reads: tuple[OpponentRead, ...]
    game: Literal["american"] = "american"


def advise(card: Card, view: View) -> AmericanAdvice:
    """For a view that holds a prompt."""
    coach = AmericanCoach(card, view, searching=True)
    return AmericanAdvice(
        prompt=view.prompt,
        suggestions=coach.suggestions(),
        chance=round(coach.chance, 4),
        risks=coach.risks,
        lines=coach.lines,
        lost=lost_lines(coach.style, coach.lines),
        reads=read_opponents(coach.style),
    )
