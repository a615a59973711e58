"""The routes of friends' tables."""

from typing import Any

from anyio import to_thread
from fastapi import APIRouter, Request, Response

from tilehouse.errors import IllegalActionError
from tilehouse.server.context import Profile, ThisSite, profile_of
from tilehouse.server.limits import address_of
from tilehouse.server.parties import hosting
from tilehouse.server.parties.commands import OpenParty, PartyCommand
from tilehouse.server.parties.sitting import Sitting
from tilehouse.server.parties.sockets import party_socket
from tilehouse.server.parties.views import PartySummary, PartyView, furnished
from tilehouse.server.requests import Secret

router = APIRouter(prefix="/parties")
router.add_api_websocket_route("/{code}/socket", party_socket)


@router.get("")
def my_parties(site: ThisSite, profile: Profile) -> list[PartySummary]:
    return [PartySummary.of(party, profile) for party in site.parties.open_to(profile)]


@router.post("")
def open_party(site: ThisSite, profile: Profile, asked: OpenParty) -> PartySummary:
    return PartySummary.of(hosting.open_party(site, profile, asked), profile)


@router.get("/{code}")
def look_at_party(site: ThisSite, profile: Profile, request: Request, code: str) -> PartyView:
    party = hosting.find(site, code, profile, address_of(request))
    return PartyView.of(Sitting(site, party), profile)


@router.get("/{code}/table", response_model=None)
def look_at_party_table(site: ThisSite, profile: Profile, request: Request, code: str) -> Any:
    """The table as the game's own routes would give it, card or rules included."""
    party = hosting.find(site, code, profile, address_of(request))
    table = furnished(Sitting(site, party), hosting.guest_at(party, profile))
    if table is None:
        raise IllegalActionError("not_started", "The host has not started the game yet.")
    return Response(table.model_dump_json(), media_type="application/json")


@router.post("/{code}/commands")
async def command_party(
    site: ThisSite, request: Request, code: str, command: PartyCommand
) -> PartyView:
    """The answer comes once the command is committed."""

    def obey() -> tuple[str, PartyView]:
        profile = profile_of(request, site)
        site.limits.commands.spend(profile)
        party = hosting.find(site, code, profile, address_of(request))
        return party.id, PartyView.of(hosting.obey(site, party, profile, command), profile)

    party_id, view = await to_thread.run_sync(obey, limiter=site.at_tables)
    request.app.state.rooms.stir(party_id)
    return view


@router.post("/{code}/seat-link")
def make_seat_link(site: ThisSite, profile: Profile, request: Request, code: str) -> Secret:
    """What gives this seat to whichever browser has it, until the next is made."""
    party = hosting.find(site, code, profile, address_of(request))
    return Secret(secret=hosting.make_seat_link(site, party.id, profile))
