"""`tilehouse american arena`."""

from typing import Annotated

from typer import Option

from tilehouse.american.play import setting_for
from tilehouse.cli.american.card import FILE_HELP, load_card
from tilehouse.cli.arena import Bots, Deals, Jobs, Resume, Seed, run
from tilehouse.cli.output import AsJson


def arena(
    card: Annotated[str | None, Option(metavar="FILE", help=FILE_HELP)] = None,
    bots: Bots = "strong,casual,casual,casual",
    deals: Deals = 25,
    seed: Seed = None,
    jobs: Jobs = None,
    resume: Resume = None,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other, and measure them."""
    run(setting_for(load_card(card, as_json)), bots, deals, seed, jobs, resume, as_json)
