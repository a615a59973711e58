"""The bots' turns at a table with a person. A server runs this in its worker process."""

from collections.abc import Sequence
from functools import partial

from tilehouse.hongkong.bots import Bot
from tilehouse.hongkong.engine import HONG_KONG, Event, State, first_opening
from tilehouse.hongkong.rules import preset, write_rules
from tilehouse.table.thinking import until_seen
from tilehouse.tiles.stream import Stream


def bots_turns(state: State, levels: Sequence[str | None], seed: str) -> list[Sequence[Event]]:
    return until_seen(HONG_KONG, state, partial(Bot, rules=state.rules), levels, seed)


def wake_bots() -> None:
    """Load all that a bot needs, so that the first discard does not wait for it."""
    opening = first_opening(write_rules(preset()), Stream("wake"))
    bots_turns(HONG_KONG.begin(opening), ["strong"] * 4, "wake")
