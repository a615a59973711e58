"""The routes of a Hong Kong table."""

from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Depends
from pydantic import Field

from tilehouse.hongkong.engine import Action, Event, Opened, State, first_opening, next_opening
from tilehouse.hongkong.rules import write_rules
from tilehouse.hongkong.rules.documents import from_document
from tilehouse.hongkong.thinking import bots_turns
from tilehouse.server.context import Profile, ThisSite
from tilehouse.server.hongkong import calculator, house_rules
from tilehouse.server.hongkong.house_rules import RulesDocument
from tilehouse.server.hongkong.views import HongKongMoment, HongKongSummary, HongKongTable
from tilehouse.server.requests import Request, Token
from tilehouse.server.tables import Answering, GameNumber, Host, fresh_chance
from tilehouse.table.levels import Level

router = APIRouter(prefix="/hongkong")
router.include_router(house_rules.router)
router.include_router(calculator.router)


class OpenHongKongTable(Request):
    """The table at which the player sits is returned as it stands, unless `leaving` names it."""

    rules: RulesDocument = Field(default_factory=dict)
    bots: tuple[Level, Level, Level] = ("casual", "casual", "casual")
    leaving: Token | None = None


class HongKongAction(Answering):
    action: Annotated[Action, Field(discriminator="kind")]


class NextHand(Request):
    after: GameNumber


async def _host(site: ThisSite, profile: Profile) -> Host[Opened, State, Event]:
    return Host(site, profile, site.hongkong, bots_turns, next_opening)


ThisHost = Annotated[Host[Opened, State, Event], Depends(_host)]


@router.get("/overview")
def hongkong_overview(host: ThisHost) -> HongKongSummary | None:
    table = host.tables.current(host.profile)
    return HongKongSummary.of(table) if table else None


@router.post("/tables")
def open_hongkong_table(host: ThisHost, request: OpenHongKongTable) -> HongKongTable:
    def opening() -> Opened:
        return first_opening(write_rules(from_document(request.rules)), fresh_chance())

    return HongKongTable.of(host.sit(request.bots, opening, request.leaving))


@router.get("/tables/{table}")
def look_at_hongkong_table(host: ThisHost, table: str) -> HongKongMoment:
    return HongKongMoment.of(host.look(table))


@router.post("/tables/{table}/actions")
def act_at_hongkong_table(host: ThisHost, table: str, request: HongKongAction) -> HongKongMoment:
    return HongKongMoment.of(host.act(table, request, request.action))


@router.post("/tables/{table}/advance")
async def advance_hongkong_table(host: ThisHost, table: str) -> HongKongMoment:
    """Let the bots play until something new can be seen."""
    return await to_thread.run_sync(
        lambda: HongKongMoment.of(host.advance(table)), limiter=host.site.waiting_for_bots
    )


@router.post("/tables/{table}/games")
def deal_next_hongkong_hand(host: ThisHost, table: str, request: NextHand) -> HongKongMoment:
    return HongKongMoment.of(host.deal_next(table, request.after))
