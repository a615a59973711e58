"""Playing Hong Kong hands from a program, and entering a bot of your own in the arena."""

from collections.abc import Sequence
from functools import partial

from tilehouse.hongkong.bots import Bot
from tilehouse.hongkong.engine import HONG_KONG, Action, first_opening
from tilehouse.hongkong.engine import HandView as View
from tilehouse.hongkong.engine.actions import Chow, DeclareMahjong, Decline, Discard, Kong, Pung
from tilehouse.hongkong.rules import Rules, preset, write_rules
from tilehouse.table import game
from tilehouse.table.levels import Level
from tilehouse.table.playing import Setting, Table, contest
from tilehouse.table.summary import Summary

__all__ = [
    "Action",
    "Chow",
    "DeclareMahjong",
    "Decline",
    "Discard",
    "Kong",
    "Pung",
    "Summary",
    "Table",
    "View",
    "arena",
    "new_table",
]


def new_table(rules: Rules | None = None, *, seed: str) -> Table[View, Action]:
    """A match's first hand. The rules are `classic` unless given."""
    return Table(setting_for(rules), seed)


def arena(
    bots: Sequence[game.Bot[View, Action] | Level],
    rules: Rules | None = None,
    *,
    deals: int,
    seed: str,
) -> Summary:
    """Each of the four bots is a level's name, or a function of a view and a random stream."""
    return contest(setting_for(rules), bots, deals, seed)


def setting_for(rules: Rules | None) -> Setting[View, Action]:
    rules = rules or preset()
    text = write_rules(rules)
    return Setting(HONG_KONG, text, partial(first_opening, text), partial(Bot, rules=rules), Action)
