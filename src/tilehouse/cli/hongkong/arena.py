"""`tilehouse hongkong arena`."""

from functools import partial

from tilehouse.cli.arena import Bots, Deals, Jobs, Resume, Seed, read_levels, run
from tilehouse.cli.hongkong.rules import RulesName, load_rules
from tilehouse.cli.output import AsJson
from tilehouse.hongkong.bots import Bot
from tilehouse.hongkong.engine import HONG_KONG, first_opening
from tilehouse.hongkong.rules import write_rules
from tilehouse.table.arena import play_deal
from tilehouse.table.levels import LEVELS


def arena(
    rules: RulesName = "classic",
    bots: Bots = "strong,casual,casual,casual",
    deals: Deals = 25,
    seed: Seed = None,
    jobs: Jobs = None,
    resume: Resume = None,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other, and measure them."""
    levels = read_levels(bots, LEVELS)
    loaded = load_rules(rules)
    text, players = write_rules(loaded), [Bot(level, loaded) for level in levels]
    play = partial(play_deal, HONG_KONG, partial(first_opening, text), players)
    run(play, text, levels, deals, seed, jobs, resume, as_json)
