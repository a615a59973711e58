"""Playing American games from a program, and entering a bot of your own in the arena."""

from collections.abc import Sequence
from functools import partial

from tilehouse.american.bots import Bot
from tilehouse.american.card import Card, write_card
from tilehouse.american.engine import AMERICAN, Action, Options, View, card_from, first_opening
from tilehouse.american.engine.actions import (
    Amend,
    Call,
    DeclareMahjong,
    Decline,
    Discard,
    Exchange,
    OfferCourtesy,
    PassTiles,
    Vote,
)
from tilehouse.american.practice import practice_text
from tilehouse.table import game
from tilehouse.table.levels import Level
from tilehouse.table.playing import Setting, Table, contest
from tilehouse.table.summary import Summary

__all__ = [
    "Action",
    "Amend",
    "Call",
    "DeclareMahjong",
    "Decline",
    "Discard",
    "Exchange",
    "OfferCourtesy",
    "PassTiles",
    "Summary",
    "Table",
    "View",
    "Vote",
    "arena",
    "new_table",
]


def new_table(card: Card | None = None, *, seed: str) -> Table[View, Action]:
    """One game at a guided table. The card is the practice card unless given."""
    return Table(setting_for(card), seed)


def arena(
    bots: Sequence[game.Bot[View, Action] | Level],
    card: Card | None = None,
    *,
    deals: int,
    seed: str,
) -> Summary:
    """Each of the four bots is a level's name, or a function of a view and a random stream."""
    return contest(setting_for(card), bots, deals, seed)


def setting_for(card: Card | None) -> Setting[View, Action]:
    text = write_card(card) if card else practice_text()
    deal = partial(first_opening, text, Options())
    return Setting(AMERICAN, text, deal, partial(Bot, card=card_from(text)), Action)
