"""Playing American games from a program, and entering a bot of your own in the arena."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial

from tilehouse.american.bots import Bot
from tilehouse.american.card import Card, write_card
from tilehouse.american.engine import AMERICAN, Action, Options, View, card_from, first_opening
from tilehouse.american.engine.actions import (
    Amend,
    Call,
    Challenge,
    DeclareMahjong,
    Decline,
    Discard,
    Exchange,
    OfferCourtesy,
    PassTiles,
    SwapBlank,
    Vote,
)
from tilehouse.american.options import USUAL, Players, Points
from tilehouse.american.practice import practice_text
from tilehouse.table import game
from tilehouse.table.levels import Level
from tilehouse.table.playing import Setting, Table, contest
from tilehouse.table.summary import Summary

__all__ = [
    "Action",
    "Amend",
    "Call",
    "Challenge",
    "DeclareMahjong",
    "Decline",
    "Discard",
    "Exchange",
    "OfferCourtesy",
    "Options",
    "PassTiles",
    "Points",
    "Summary",
    "SwapBlank",
    "Table",
    "View",
    "Vote",
    "arena",
    "new_table",
]


def new_table(
    card: Card | None = None, *, seed: str, options: Options = USUAL
) -> Table[View, Action]:
    """One game. The card is the practice card unless given."""
    return Table(setting_for(card, options), seed)


def arena(
    bots: Sequence[game.Bot[View, Action] | Level],
    card: Card | None = None,
    *,
    deals: int,
    seed: str,
    options: Options | None = None,
) -> Summary:
    """Each bot is a level's name, or a function of a view and a random stream.

    Without `options`, the rules are the usual ones for that many players.
    """
    options = options or Options(players=players_for(len(bots)))
    return contest(setting_for(card, options), bots, deals, seed)


def players_for(bots: int) -> Players:
    return 2 if bots == 2 else 3 if bots == 3 else 4


def setting_for(card: Card | None, options: Options = USUAL) -> Setting[View, Action]:
    text = write_card(card) if card else practice_text()
    deal, bot = partial(first_opening, text, options), partial(Bot, card=card_from(text))
    whole = text if options == USUAL else text + json.dumps(asdict(options))
    return Setting(AMERICAN, whole, deal, bot, Action, options.seats)
