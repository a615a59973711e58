"""What a seat may do, and what comes of it."""

from tilehouse.hongkong.engine.actions import Action
from tilehouse.hongkong.engine.claiming import claim_actions, decide_claim
from tilehouse.hongkong.engine.events import Event
from tilehouse.hongkong.engine.refusals import refusal
from tilehouse.hongkong.engine.state import State
from tilehouse.hongkong.engine.turns import decide_turn, turn_actions
from tilehouse.tiles.stream import Stream


def legal_actions(state: State, seat: int) -> list[Action]:
    if seat not in state.prompts.waiting:
        return []
    return claim_actions(state, state.window, seat) if state.window else turn_actions(state, seat)


def decide(state: State, seat: int, action: Action, _chance: Stream) -> list[Event]:
    if state.ending:
        raise refusal("hand_over")
    if seat not in state.prompts.waiting:
        answered = state.window and seat != state.window.seat
        raise refusal("already_answered" if answered else "not_your_turn")
    if state.window:
        return decide_claim(state, state.window, seat, action)
    return decide_turn(state, seat, action)
