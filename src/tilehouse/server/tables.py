"""Running a table for one person and three bots, whichever game it plays.

The page sets the pace: bots move only when it asks, so a table that nobody watches sleeps.
"""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Generic, TypeVar

from pydantic import Field, StrictInt

from tilehouse.errors import IllegalActionError, TilehouseError
from tilehouse.server.context import Site
from tilehouse.server.requests import Request, Token, stale
from tilehouse.server.worker import WorkerUnavailableError
from tilehouse.store.conflicts import until_saved
from tilehouse.store.tables import Table, Tables
from tilehouse.table.prompts import Prompt
from tilehouse.tiles.stream import Stream

Opening = TypeVar("Opening")
State = TypeVar("State")
Event = TypeVar("Event")

GameNumber = Annotated[StrictInt, Field(description="The table's game, from 1, as last seen.")]


class Answering(Request):
    """Names the prompt that an action answers. Sending the same `id` again is harmless."""

    id: Token
    number: GameNumber
    prompt: StrictInt


def fresh_chance() -> Stream:
    return Stream(secrets.token_hex(32))


@dataclass(frozen=True)
class Host(Generic[Opening, State, Event]):
    """One profile's dealings with the tables of one game."""

    site: Site
    profile: str
    tables: Tables[Opening, State, Event]
    bots_turns: Callable[[State, Sequence[str | None], str], list[Sequence[Event]]]
    next_opening: Callable[[State, Stream], Opening]

    def sit(
        self, bots: Sequence[str], opening: Callable[[], Opening], leaving: str | None
    ) -> Table[State]:
        """The table at which the profile sits, or a new one if there is none or it is leaving."""

        def attempt() -> Table[State]:
            current = self.tables.current(self.profile)
            if current and current.id != leaving:
                return current
            return self.tables.open(
                self.profile, (None, *bots), opening(), self.site.now(), current
            )

        self.site.bots.start()
        return until_saved(attempt)

    def act(self, table_id: str, answering: Answering, action: object) -> Table[State]:
        game = self.tables.game

        def attempt() -> Table[State]:
            table = self.look(table_id)
            if self.tables.has_action(table, answering.id):
                return self.look(table_id)
            prompt = Prompt(table.owner_seat, answering.prompt)
            if answering.number != table.number or prompt not in game.prompts(table.state):
                raise stale()
            events = game.decide(table.state, prompt.seat, action, fresh_chance())
            return self.tables.append(table, {answering.id: events}, self.site.now())

        return until_saved(attempt)

    def advance(self, table_id: str) -> Table[State]:
        """Let the bots play one visible step, unless the table is waiting for its owner."""

        def attempt() -> Table[State]:
            table = self.look(table_id)
            waiting = {prompt.seat for prompt in self.tables.game.prompts(table.state)}
            if not waiting or table.owner_seat in waiting:
                return table
            seed = secrets.token_hex(32)
            try:
                turns = self.site.bots.run(self.bots_turns, table.state, table.seats, seed)
            except WorkerUnavailableError:
                raise TilehouseError("bots_unavailable", "The bots did not answer.") from None
            actions = {secrets.token_hex(16): events for events in turns}
            return self.tables.append(table, actions, self.site.now())

        return until_saved(attempt)

    def deal_next(self, table_id: str, after: int) -> Table[State]:
        def attempt() -> Table[State]:
            table = self.look(table_id)
            if table.number != after:
                return table
            if self.tables.game.prompts(table.state):
                raise IllegalActionError("game_not_over", "This game is not over yet.")
            opening = self.next_opening(table.state, fresh_chance())
            return self.tables.deal_next(self.profile, table, opening, self.site.now())

        return until_saved(attempt)

    def look(self, table_id: str) -> Table[State]:
        table = self.tables.load(self.profile, table_id)
        if not table.is_open:
            raise IllegalActionError("table_left", "This table was left for a newer one.")
        return table
