"""What a page is sent: its own seat's view, and what the card says of that view."""

from collections.abc import Collection
from typing import Self

from pydantic import BaseModel

from tilehouse.american.calling import HelpfulCall, helpful_calls, why_not_callable, worth_stopping
from tilehouse.american.engine import AMERICAN, State, View, card_from
from tilehouse.american.nearest import LineStanding, standings
from tilehouse.server.american.printed import PrintedCard
from tilehouse.store.tables import Table


class AmericanMoment(BaseModel):
    """`lines` has an entry for each line that is still possible, nearest first."""

    number: int
    sequence: int
    view: View
    lines: list[LineStanding]
    worth_stopping: bool
    helpful_calls: list[HelpfulCall]
    why_not_callable: str | None

    @classmethod
    def of(cls, table: Table[State], pinned: Collection[int]) -> Self:
        card, view = (
            card_from(table.state.opened.card),
            AMERICAN.view(table.state, table.owner_seat),
        )
        return cls(
            number=table.number,
            sequence=table.saved.sequence,
            view=view,
            lines=standings(card, view, pinned),
            worth_stopping=worth_stopping(card, view, pinned),
            helpful_calls=helpful_calls(card, view, pinned),
            why_not_callable=why_not_callable(view),
        )


class AmericanTable(BaseModel):
    """`seats` has each bot's level, and null for the player."""

    id: str
    seats: tuple[str | None, ...]
    card: PrintedCard
    moment: AmericanMoment

    @classmethod
    def of(cls, table: Table[State]) -> Self:
        return cls(
            id=table.id,
            seats=table.seats,
            card=PrintedCard.of(card_from(table.state.opened.card)),
            moment=AmericanMoment.of(table, ()),
        )


class AmericanSummary(BaseModel):
    table: str
    card: str
    number: int
    score: int
    started: bool

    @classmethod
    def of(cls, table: Table[State]) -> Self:
        return cls(
            table=table.id,
            card=card_from(table.state.opened.card).title,
            number=table.number,
            score=table.state.scores[table.owner_seat],
            started=table.number > 1 or table.saved.sequence > 0,
        )
