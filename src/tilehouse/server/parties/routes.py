"""The routes of friends' tables."""

from typing import Any

from fastapi import APIRouter, Request, Response

from tilehouse.errors import IllegalActionError
from tilehouse.server.context import Profile, ThisSite
from tilehouse.server.limits import address_of
from tilehouse.server.parties import hosting
from tilehouse.server.parties.commanding import deliver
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
    sitting = Sitting(site, hosting.find(site, code, profile, address_of(request)))
    table = furnished(sitting, hosting.guest_at(sitting.party, profile))
    if table is None:
        raise IllegalActionError("not_started", "The host has not started the game yet.")
    return Response(table.model_dump_json(), media_type="application/json")


@router.post("/{code}/commands", response_model=PartyView)
async def command_party(
    site: ThisSite, request: Request, code: str, command: PartyCommand
) -> Response:
    """The answer comes once the command is committed."""
    profile, sitting = await deliver(site, request, code, command)
    request.app.state.rooms.stir(sitting.party.id)
    return Response(PartyView.of(sitting, profile).as_json(), media_type="application/json")


@router.post("/{code}/seat-link")
def make_seat_link(site: ThisSite, profile: Profile, request: Request, code: str) -> Secret:
    """What gives this seat to whichever browser has it, until the next is made."""
    party = hosting.find(site, code, profile, address_of(request))
    return Secret(secret=hosting.make_seat_link(site, party.id, profile))
