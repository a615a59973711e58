"""The route that gives advice at a table."""

from typing import Any

from fastapi import APIRouter

from tilehouse.errors import IllegalActionError
from tilehouse.server.context import Profile, ThisSite
from tilehouse.server.parties.live import LiveParty
from tilehouse.server.parties.routes import Found, any_games
from tilehouse.server.parties.seating import guest_at

router = APIRouter(prefix="/coach")


@router.get("/parties/{code}", response_model=any_games("advice_type"))
async def advise_at_party(site: ThisSite, profile: Profile, party: Found) -> Any:
    """For the prompt that the player has now. Among friends, only if the host has the coach on."""

    def advise() -> Any:
        live = LiveParty.load(site, party)
        seat = guest_at(live.party, profile).seat
        if not (live.party.owner or live.party.customs.coach):
            raise IllegalActionError("coach_off", "The host has not let the coach in.")
        if seat is None or not live.is_asked(seat):
            raise IllegalActionError("nothing_asked", "You have nothing to decide just now.")
        return site.experts.run(live.game.advise, live.state, seat)

    return await site.think(profile, advise)
