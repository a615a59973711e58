"""The routes of groups. To anyone but a member, a group is not there."""

from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from tilehouse.errors import IllegalActionError, TilehouseError
from tilehouse.games import GAMES
from tilehouse.groups.tournament import GAMES_A_ROUND
from tilehouse.server.context import Site, ThisSite, own
from tilehouse.server.groups import membership, pads, tournaments
from tilehouse.server.groups.changes import change_group
from tilehouse.server.groups.requests import (
    ChangeGroup,
    FoundGroup,
    JoinGroup,
    OpenPad,
    SeatMembers,
)
from tilehouse.server.groups.spreadsheet import write_csv
from tilehouse.server.groups.tables import GroupTables
from tilehouse.server.groups.tournaments import TournamentView
from tilehouse.server.groups.views import (
    HERE_SECONDS,
    GroupInvitation,
    GroupSummary,
    GroupView,
    LedgerView,
    Span,
)
from tilehouse.server.limits import address_of
from tilehouse.server.parties.commands import TableCustoms
from tilehouse.server.parties.host import ThisHost
from tilehouse.server.parties.names import allowed
from tilehouse.server.parties.opening import settle_rules
from tilehouse.server.parties.routes import as_json
from tilehouse.server.requests import Token
from tilehouse.store.conflicts import in_turn
from tilehouse.store.evenings import Evenings
from tilehouse.store.groups.groups import Groups, create, new_link
from tilehouse.store.groups.model import Charter, Group, Member, Season
from tilehouse.store.groups.pads import pads_since
from tilehouse.store.groups.results import results_of
from tilehouse.store.tokens import hashed

router = APIRouter(prefix="/groups")

Mine = Annotated[Groups, own(Groups)]


@dataclass(frozen=True)
class Sitting:
    """Where to play: at the table with this `code`, or on the score pad of this `evening`."""

    code: str | None = None
    evening: str | None = None


@router.get("")
def my_groups(mine: Mine) -> list[GroupSummary]:
    return [*map(GroupSummary.of, mine.mine())]


@router.post("")
def found_group(site: ThisSite, mine: Mine, asked: FoundGroup) -> GroupSummary:
    site.limits.tables.spend(profile := mine.profile)
    rules = settle_rules(site, profile, asked.kind, asked.rules)
    first = Season("", site.now().timestamp())
    charter = Charter(asked.title, asked.kind, GAMES[asked.kind].describe(rules), [first])
    founder = Member(1, allowed(asked.name), "organiser", profile)
    group = Group(hashed(f"{profile} {asked.id}")[:32], new_link(), charter, [founder])
    with in_turn(site.engine, profile) as connection:
        create(connection, group, rules, profile)
    return GroupSummary.of(group)


@router.get("/links/{link}")
def look_at_group_link(
    site: ThisSite, mine: Mine, request: Request, link: Token
) -> GroupInvitation:
    return GroupInvitation.of(_linked(site, mine, request, link), mine.profile)


@router.post("/links/{link}")
def join_group(
    site: ThisSite, mine: Mine, request: Request, link: Token, asked: JoinGroup
) -> GroupSummary:
    with mine.locked(_linked(site, mine, request, link).id) as (connection, group):
        membership.join(connection, group, mine.profile, asked.name)
    return GroupSummary.of(group)


def _linked(site: Site, mine: Groups, request: Request, link: str) -> Group:
    if (group := mine.linked(link)) is None:
        site.limits.guesses.spend(address_of(request))
        raise TilehouseError("bad_group_link", "This link has been replaced. Ask for the new one.")
    return group


@router.get("/{group}", response_model=GroupView)
def look_at_group(site: ThisSite, mine: Mine, group: Token) -> Response:
    """Whoever has asked this lately counts as here."""
    now = site.now()
    with mine.visiting(group) as visit:
        if now.timestamp() - visit.me.seen_at > HERE_SECONDS / 2:
            visit.mark_seen(now.timestamp())
        recent = pads_since(visit, now - timedelta(days=1))
    tables = site.parties.matching(visit.open_tables().limit(50))
    return as_json(GroupView.of(visit.group, visit.me, tables, recent, now.timestamp()))


@router.post("/{group}/changes", status_code=204)
def change_a_group(host: ThisHost, mine: Mine, group: Token, asked: ChangeGroup) -> None:
    host.site.limits.commands.spend(mine.profile)
    change_group(host, mine, group, asked.change)


@router.post("/{group}/tables")
def seat_members(host: ThisHost, mine: Mine, group: Token, asked: SeatMembers) -> Sitting:
    """The answer names the table of whoever asked, if they are to play."""
    made = GroupTables.of(host, mine, group).seat(mine.profile, asked)
    return Sitting(next((party.code for party in made if party.guest(mine.profile)), None))


@router.post("/{group}/pads")
def open_group_pad(site: ThisSite, mine: Mine, group: Token, asked: OpenPad) -> Sitting:
    """It is then read and changed under `/evenings`."""
    site.limits.tables.spend(mine.profile)
    copied = Evenings(site.engine, mine.profile).load(asked.evening) if asked.evening else None
    with mine.changing(group) as visit:
        if copied:
            return Sitting(evening=pads.copy_pad(visit, copied))
        players = tuple(visit.group.member(key).key for key in asked.members)
        sitting = f"pad.{hashed(mine.profile + asked.id)[:32]}"
        return Sitting(evening=pads.open_pad(visit, sitting, players, visit.rules, site.now()))


@router.get("/{group}/ledger", response_model=LedgerView)
def read_ledger(
    mine: Mine,
    group: Token,
    span: Span = "all",
    number: Annotated[int | None, Query(ge=0, description="By default, the latest.")] = None,
    most: Annotated[int, Query(ge=0, le=100_000)] = 20,
) -> Response:
    with mine.visiting(group) as visit:
        return as_json(LedgerView.of(visit.group, results_of(visit), span, number, most))


@router.get("/{group}/csv", response_class=Response)
def download_ledger(site: ThisSite, mine: Mine, group: Token) -> Response:
    with mine.visiting(group) as visit:
        text = write_csv(visit.group, results_of(visit))
    headers = {"Content-Disposition": f'attachment; filename="ledger-{site.now().date()}.csv"'}
    return Response(text, headers=headers, media_type="text/csv")


@router.get("/{group}/tournaments/{tournament}", response_model=TournamentView)
def look_at_tournament(mine: Mine, group: Token, tournament: Token) -> Response:
    with mine.visiting(group) as visit:
        return as_json(TournamentView.of(visit, tournaments.find(visit, tournament)))


@router.post("/{group}/tournaments/{tournament}/{round}/{table}")
def open_tournament_table(
    host: ThisHost, mine: Mine, group: Token, tournament: Token, round: int, table: int
) -> Sitting:
    """For its players and the organiser. Rounds and tables are counted from 1."""
    with mine.changing(group) as visit:
        found = tournaments.find(visit, tournament)
        players, sitting = (
            tournaments.table_in(visit, found, round, table),
            found.sitting(round, table),
        )
        rules = GAMES[visit.group.charter.kind].for_a_round(visit.rules)
        if not found.online:
            pad = pads.open_pad(visit, sitting, tuple(players), rules, host.site.now())
            return Sitting(evening=pad)
        left = GAMES_A_ROUND - TournamentView.of(visit, found).played[round - 1][table - 1]
    members = [it for key in players for it in visit.group.roll if it.key == key and it.profile]
    if not (left and members):
        raise IllegalActionError("not_in_play", "That table is not in play.")
    tables = replace(GroupTables.of(host, mine, group), rules=rules)
    return Sitting(tables.table(sitting, members, TableCustoms(), bots=False, games=left).code)
