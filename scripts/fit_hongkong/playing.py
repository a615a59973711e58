"""Hands between four styles, on seeds that no measurement uses."""

from collections.abc import Callable, Sequence

from tilehouse.hongkong.bots.policy import choose
from tilehouse.hongkong.bots.style import Style
from tilehouse.hongkong.engine import HONG_KONG, State, first_opening
from tilehouse.hongkong.rules import preset, write_rules
from tilehouse.hongkong.sight import Sight
from tilehouse.tiles.stream import Stream

RULES = {name: write_rules(preset(name)) for name in ("classic", "modern", "beginner")}


def play(
    rules: str, seed: str, styles: Sequence[Style], watch: Callable[[State], None] | None = None
) -> State:
    """`watch` sees the state before each turn."""
    chance = Stream(f"fitting/{seed}")
    state = HONG_KONG.begin(first_opening(RULES[rules], chance))
    while prompts := HONG_KONG.prompts(state):
        seat = prompts[0].seat
        action, *others = HONG_KONG.actions(state, seat)
        if watch and not state.window:
            watch(state)
        if others:
            action = choose(Sight(HONG_KONG.view(state, seat), state.rules), styles[seat], chance)
        state = HONG_KONG.apply(state, HONG_KONG.decide(state, seat, action, chance))
    return state
