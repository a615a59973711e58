"""Letting the bots at a table with people play one visible step."""

from collections.abc import Callable, Sequence, Sized
from typing import Protocol, TypeVar, cast

from tilehouse.table.game import Action, Bot, Event, Game, Opening, State
from tilehouse.table.levels import Level
from tilehouse.tiles.stream import Stream


class _Narrated(Protocol):
    @property
    def happenings(self) -> Sized: ...


View = TypeVar("View", bound=_Narrated)


def until_seen(
    game: Game[Opening, State, Action, Event, View],
    state: State,
    bot: Callable[[Level], Bot[View, Action]],
    levels: Sequence[str | None],
    seed: str,
) -> list[Sequence[Event]]:
    """The events of each bot's action, until there is something new for people to see.

    `levels` has None for a person's seat.
    """
    chance, seen = Stream(seed), len(game.view(state, None).happenings)
    turns: list[Sequence[Event]] = []
    while len(game.view(state, None).happenings) == seen:
        seat = next((asked.seat for asked in game.prompts(state) if levels[asked.seat]), None)
        if seat is None:
            break
        action = bot(cast(Level, levels[seat]))(game.view(state, seat), chance)
        turns.append(game.decide(state, seat, action, chance))
        state = game.apply(state, turns[-1])
    return turns
