"""The coach's jobs, which the bots' worker runs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from tilehouse.american import coach as american
from tilehouse.american.coach import decisions as american_decisions
from tilehouse.american.engine import AMERICAN, card_from
from tilehouse.hongkong import coach as hongkong
from tilehouse.hongkong.coach import decisions as hongkong_decisions
from tilehouse.hongkong.engine import HONG_KONG
from tilehouse.table.coach import Coach, Suggestion
from tilehouse.table.game import Game

TableGame = Literal["american", "hongkong"]
Advice = american.AmericanAdvice | hongkong.HongKongAdvice


@dataclass(frozen=True)
class Coaching:
    game: Game[Any, Any, Any, Any, Any]
    rules_in: Callable[[Any], Any]  # a state's card or rules
    advise: Callable[[Any, Any], Advice]
    coach: Callable[[Any, Any], Coach[Any]]
    choice_in: Callable[[Sequence[Any]], tuple[int, Any] | None]


@dataclass(frozen=True)
class Slip:
    """A decision that the coach would have made otherwise. `step` counts the actions before it."""

    step: int
    chosen: Suggestion
    better: Suggestion


COACHING = {
    "american": Coaching(
        AMERICAN,
        lambda state: card_from(state.opened.card),
        american.advise,
        american.AmericanCoach,
        american_decisions.choice_in,
    ),
    "hongkong": Coaching(
        HONG_KONG,
        lambda state: state.rules,
        hongkong.advise,
        hongkong.HongKongCoach,
        hongkong_decisions.choice_in,
    ),
}


def advice_for(kind: str, state: object, seat: int) -> Advice:
    """Only the seat's view reaches the coach."""
    coaching = COACHING[kind]
    return coaching.advise(coaching.rules_in(state), coaching.game.view(state, seat))


def slips_in(
    kind: str, state: object, actions: Sequence[Sequence[object]], first: int, seat: int
) -> list[Slip]:
    """Judge the seat's share of these actions, each on what it could see at the time."""
    coaching, slips = COACHING[kind], []
    for step, events in enumerate(actions, first):
        chooser, action = coaching.choice_in(events) or (None, None)
        if chooser == seat and len(coaching.game.actions(state, seat)) > 1:
            coach = coaching.coach(coaching.rules_in(state), coaching.game.view(state, seat))
            if coach.cost(action) > 0:
                slips.append(Slip(step, coach.suggest(action), coach.suggest(coach.best)))
        state = coaching.game.apply(state, events)
    return slips
