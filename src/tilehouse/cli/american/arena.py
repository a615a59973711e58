"""`tilehouse american arena`."""

from functools import partial
from typing import Annotated

from typer import Option

from tilehouse.american.bots import LEVELS, Bot
from tilehouse.american.card import write_card
from tilehouse.american.engine import AMERICAN, Options, card_from, first_opening
from tilehouse.cli.american.card import FILE_HELP, load_card
from tilehouse.cli.arena import Bots, Deals, Jobs, Resume, Seed, read_levels, run
from tilehouse.cli.output import AsJson
from tilehouse.table.arena import play_deal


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
    levels = read_levels(bots, LEVELS)
    text = write_card(load_card(card, as_json))
    players = [Bot(level, card_from(text)) for level in levels]
    play = partial(play_deal, AMERICAN, partial(first_opening, text, Options()), players)
    run(play, text, levels, deals, seed, jobs, resume, as_json)
