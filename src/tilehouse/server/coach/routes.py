"""The routes that give advice."""

from typing import Any

from fastapi import APIRouter, Request

from tilehouse.errors import IllegalActionError
from tilehouse.server.coach.advising import COACHING, Advice, TableGame, advice_for
from tilehouse.server.context import Profile, Site, ThisSite
from tilehouse.server.limits import address_of
from tilehouse.server.parties import hosting
from tilehouse.server.thinking import thinking

router = APIRouter(prefix="/coach")


@router.get("/{game}/tables/{table}")
async def advise_at_table(site: ThisSite, profile: Profile, game: TableGame, table: str) -> Advice:
    """For the prompt that the player has now."""

    def advise() -> Advice:
        found = site.tables_of(game).load(profile, table)
        return _advise(site, game, found.state, found.owner_seat)

    return await thinking(site, profile, advise)


@router.get("/parties/{code}")
async def advise_at_party(site: ThisSite, profile: Profile, request: Request, code: str) -> Advice:
    """Only at a table whose host has the coach on."""

    def advise() -> Advice:
        party = hosting.find(site, code, profile, address_of(request))
        seat = hosting.guest_at(party, profile).seat
        if not party.customs.coach:
            raise IllegalActionError("coach_off", "The host has not let the coach in.")
        table = site.tables_of(party.kind).current(party.id)
        if table is None or seat is None:
            raise _nothing_asked()
        return _advise(site, party.kind, table.state, seat)

    return await thinking(site, profile, advise)


def _advise(site: Site, kind: str, state: Any, seat: int) -> Advice:
    if all(prompt.seat != seat for prompt in COACHING[kind].game.prompts(state)):
        raise _nothing_asked()
    return site.bots.run(advice_for, kind, state, seat)


def _nothing_asked() -> IllegalActionError:
    return IllegalActionError("nothing_asked", "You have nothing to decide just now.")
