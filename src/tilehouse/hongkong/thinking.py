"""The bots' turns at a table with a person. A server runs this in its worker process."""

from collections.abc import Sequence
from functools import partial

from tilehouse.hongkong.bots import Bot
from tilehouse.hongkong.engine import HONG_KONG, Event, State, first_opening
from tilehouse.hongkong.rules import preset, write_rules
from tilehouse.table.arena import play_out
from tilehouse.table.thinking import until_seen
from tilehouse.tiles.stream import Stream


def bots_turns(state: State, levels: Sequence[str | None], seed: str) -> list[Sequence[Event]]:
    return until_seen(HONG_KONG, state, partial(Bot, rules=state.rules), levels, seed)


def wake_bots() -> None:
    """Play a hand, which loads all that a bot needs, so that no table waits for it."""
    opening = first_opening(write_rules(preset()), Stream("wake"))
    play_out(HONG_KONG, HONG_KONG.begin(opening), [Bot("strong", preset())] * 4, "wake")
