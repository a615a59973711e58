"""The bots' turns at a table with a person. A server runs this in its worker process."""

from collections.abc import Sequence
from functools import partial

from tilehouse.american.bots import Bot
from tilehouse.american.engine import AMERICAN, Event, Options, State, card_from, first_opening
from tilehouse.american.practice import practice_text
from tilehouse.table.arena import play_out
from tilehouse.table.levels import LEVELS
from tilehouse.table.thinking import until_seen
from tilehouse.tiles.stream import Stream


def bots_turns(state: State, levels: Sequence[str | None], seed: str) -> list[Sequence[Event]]:
    bot = partial(Bot, card=card_from(state.opened.card))
    return until_seen(AMERICAN, state, bot, levels, seed)


def wake_bots() -> None:
    """Play a game, which loads all that a bot needs, so that no table waits for it."""
    opening = first_opening(practice_text(), Options(), Stream("wake"))
    bots = [Bot(level, card_from(opening.card)) for level in ("strong", *LEVELS)]
    play_out(AMERICAN, AMERICAN.begin(opening), bots, "wake")
