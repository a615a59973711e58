"""Hands between four variants of a bot, on seeds that no measurement uses."""

from collections.abc import Callable

from tilehouse.table.game import Action, Event, Game, Opening, State, View
from tilehouse.tiles.stream import Stream


def play(
    game: Game[Opening, State, Action, Event, View],
    deal: Callable[[Stream], Opening],
    seed: str,
    choose: Callable[[State, int, Stream], Action],
) -> State:
    """Unlike a bot, `choose` is shown the whole state, so that it can note what was true."""
    chance = Stream(f"fitting/{seed}")
    state = game.begin(deal(chance))
    while prompts := game.prompts(state):
        seat = prompts[0].seat
        state = game.apply(state, game.decide(state, seat, choose(state, seat, chance), chance))
    return state
