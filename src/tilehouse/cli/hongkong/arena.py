"""`tilehouse hongkong arena`."""

import secrets
from functools import partial

from tilehouse.cli.arena import Bots, Deals, Seed, check_seed, read_levels, report
from tilehouse.cli.hongkong.rules import RulesName, load_rules
from tilehouse.cli.output import AsJson
from tilehouse.hongkong.bots import Bot
from tilehouse.hongkong.engine import HONG_KONG, first_opening
from tilehouse.hongkong.rules import write_rules
from tilehouse.table.arena import play_deals
from tilehouse.table.levels import LEVELS


def arena(
    rules: RulesName = "classic",
    bots: Bots = "strong,casual,casual,casual",
    deals: Deals = 25,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other, and measure them."""
    levels = read_levels(bots, LEVELS)
    seed = secrets.token_hex(5) if seed is None else check_seed(seed)
    loaded = load_rules(rules)
    players = [Bot(level, loaded) for level in levels]
    hands = play_deals(HONG_KONG, partial(first_opening, write_rules(loaded)), players, deals, seed)
    report(hands, levels, deals, seed, as_json)
