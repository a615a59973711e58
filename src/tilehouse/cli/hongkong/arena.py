"""`tilehouse hongkong arena`."""

from tilehouse.cli.arena import Bots, Deals, Jobs, Resume, Seed, run
from tilehouse.cli.hongkong.rules import RulesName, load_rules
from tilehouse.cli.output import AsJson
from tilehouse.hongkong.play import setting_for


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
    run(setting_for(load_rules(rules)), bots, deals, seed, jobs, resume, as_json)
