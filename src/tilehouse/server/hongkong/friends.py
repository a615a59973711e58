"""Hong Kong mahjong at a friends' table."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from tilehouse.hongkong.engine import (
    HONG_KONG,
    Action,
    Event,
    Opened,
    State,
    first_opening,
    next_opening,
)
from tilehouse.hongkong.engine.actions import DeclareMahjong, Decline, Discard
from tilehouse.hongkong.engine.match import next_deal
from tilehouse.hongkong.rules import write_rules
from tilehouse.hongkong.rules.documents import as_document, from_document
from tilehouse.hongkong.sight import Sight
from tilehouse.hongkong.thinking import bots_turns
from tilehouse.server.context import Site
from tilehouse.server.hongkong.views import PATTERN_NAMES, HongKongMoment, HongKongTable
from tilehouse.server.parties.adapter import Adapter, Levels, Summary
from tilehouse.store.parties.model import Wishes
from tilehouse.store.tables import Table, Tables
from tilehouse.tiles.stream import Stream


class HongKong(Adapter[Opened, State, Action, Event]):
    pause_seconds = 1
    actions: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="kind")])
    decline = Decline()
    bots_turns = staticmethod(bots_turns)

    def tables(self, site: Site) -> Tables[Opened, State, Event]:
        return site.hongkong

    def settle_rules(self, site: Site, profile: str, asked: dict[str, Any]) -> tuple[str, Summary]:
        rules = from_document(asked)
        return write_rules(rules), {
            "name": rules.name,
            "rounds": rules.rounds,
            "strict": rules.strict,
            "claim_seconds": rules.claim_seconds,
        }

    def first_opening(self, rules: str, chance: Stream) -> Opened:
        return first_opening(rules, chance)

    def next_opening(self, state: State, chance: Stream) -> Opened:
        return next_opening(state, chance)

    def is_last(self, state: State) -> bool:
        return next_deal(state) is None

    def in_window(self, state: State) -> bool:
        return state.window is not None

    def is_claim(self, action: Action) -> bool:
        return not isinstance(action, Decline | Discard)

    def has_claim(self, state: State, seat: int, wishes: Wishes) -> bool:
        claims = [each for each in HONG_KONG.actions(state, seat) if self.is_claim(each)]
        # A strict table offers mahjong on every tile. It waits for any complete hand, since
        # waiting only for a legal one would count the player's faan for them.
        if state.rules.strict and claims == [DeclareMahjong()]:
            return Sight(HONG_KONG.view(state, seat), state.rules).faan_now() is not None
        return bool(claims)

    def moment(
        self, table: Table[State], seat: int | None, wishes: Wishes, *, answered: bool
    ) -> HongKongMoment:
        view = HONG_KONG.view(table.state, seat)
        view = replace(view, prompt=None, actions=()) if answered else view
        return HongKongMoment.seen(table, view)

    def furnished(
        self, table: Table[State], levels: Levels, moment: HongKongMoment
    ) -> HongKongTable:
        rules = as_document(table.state.rules)
        return HongKongTable(
            id=table.id, seats=levels, rules=rules, patterns=PATTERN_NAMES, moment=moment
        )
