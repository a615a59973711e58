"""One game of American Mah Jongg, from the deal to the payment, behind the table's interface."""

from operator import attrgetter

from tilehouse.american.engine.actions import Action
from tilehouse.american.engine.events import Event, Opened, Options, Won
from tilehouse.american.engine.evolving import evolve
from tilehouse.american.engine.judging import card_from
from tilehouse.american.engine.opening import first_opening, next_opening
from tilehouse.american.engine.play import decide, legal_actions
from tilehouse.american.engine.state import State, begin
from tilehouse.american.engine.views import View, view
from tilehouse.table.game import Game, Outcome

__all__ = [
    "AMERICAN",
    "Action",
    "Event",
    "Opened",
    "Options",
    "State",
    "View",
    "Won",
    "card_from",
    "first_opening",
    "next_opening",
]


def _outcome(state: State) -> Outcome | None:
    if isinstance(state.ending, Won):
        winner = state.ending.seat
        exposures = tuple(exposure.tiles for exposure in state.exposures[winner])
        return Outcome(winner, state.payments, state.racks[winner], exposures)
    return Outcome(None, state.payments) if state.ending else None


AMERICAN: Game[Opened, State, Action, Event, View] = Game(
    begin=begin,
    prompts=attrgetter("prompts.open"),
    actions=legal_actions,
    decide=decide,
    evolve=evolve,
    view=view,
    outcome=_outcome,
)
