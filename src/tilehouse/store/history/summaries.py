"""How a game ended, in the terms that a list and the statistics need."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tilehouse.american import engine as american
from tilehouse.hongkong import engine as hongkong


@dataclass(frozen=True)
class GameSummary:
    """It is stored, so fields only ever grow, with defaults."""

    title: str  # of the card or the rules
    payments: tuple[int, ...]
    winner: int | None = None
    discarder: int | None = None
    worth: int | None = None  # the line's value, or the faan
    line: str | None = None


def _american(state: american.State) -> GameSummary:
    card, won = american.card_from(state.opened.card), state.ending
    if not isinstance(won, american.Won):
        return GameSummary(card.title, state.payments)
    line = card.lines[won.line].name
    return GameSummary(card.title, state.payments, won.seat, won.discarder, won.value, line)


def _hongkong(state: hongkong.State) -> GameSummary:
    name, won = state.rules.name, state.ending
    if not isinstance(won, hongkong.WonHand):
        return GameSummary(name, state.payments)
    return GameSummary(name, state.payments, won.seat, won.discarder, won.faan.total)


SUMMARISE: dict[str, Callable[[Any], GameSummary]] = {"american": _american, "hongkong": _hongkong}
