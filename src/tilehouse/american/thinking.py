"""The bots' turns at a table with a person. A server runs this in its worker process."""

from collections.abc import Sequence
from typing import cast

from tilehouse.american.bots import Bot, Level
from tilehouse.american.engine import AMERICAN, Event, Options, State, card_from, first_opening
from tilehouse.american.practice import practice_text
from tilehouse.tiles.stream import Stream


def bots_turns(state: State, levels: Sequence[str | None], seed: str) -> list[Sequence[Event]]:
    """The events of each bot's action, until there is something new for people to see.

    `levels` has None for a person's seat.
    """
    card, chance = card_from(state.opened.card), Stream(seed)
    seen = len(AMERICAN.view(state, None).happenings)
    turns: list[Sequence[Event]] = []
    while len(AMERICAN.view(state, None).happenings) == seen:
        seat = next((asked.seat for asked in AMERICAN.prompts(state) if levels[asked.seat]), None)
        if seat is None:
            break
        action = Bot(cast(Level, levels[seat]), card)(AMERICAN.view(state, seat), chance)
        turns.append(AMERICAN.decide(state, seat, action, chance))
        state = AMERICAN.apply(state, turns[-1])
    return turns


def wake_bots() -> None:
    """Load all that a bot needs, so that the first pass does not wait for it."""
    opening = first_opening(practice_text(), Options(), Stream("wake"))
    bots_turns(AMERICAN.begin(opening), ["strong", None, None, None], "wake")
