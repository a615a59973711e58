"""Bringing a command to its table. Most moves are judged from memory, and read nothing."""

from contextlib import suppress

from anyio import to_thread
from starlette.requests import HTTPConnection

from tilehouse.errors import TilehouseError
from tilehouse.server.context import Site, profile_of
from tilehouse.server.limits import address_of
from tilehouse.server.parties import commands, hosting
from tilehouse.server.parties.sitting import Sitting
from tilehouse.store.conflicts import ConflictError, until_saved
from tilehouse.store.tokens import hashed


async def deliver(
    site: Site, request: HTTPConnection, code: str, command: commands.PartyCommand
) -> tuple[str, Sitting]:
    """The sender's profile, and the table once the command is committed."""
    sender = hashed(f"{request.cookies.get(site.cookie)} {code}")
    if known := site.senders.get(sender):
        profile, party_id = known
        site.limits.commands.spend(profile)
        async with site.turn_at(party_id):
            if sitting := await _from_memory(site, profile, party_id, command):
                return profile, sitting

    def from_database() -> tuple[str, Sitting]:
        profile = profile_of(request, site)
        if not known:
            site.limits.commands.spend(profile)
        party = hosting.find(site, code, profile, address_of(request))
        site.senders.put(sender, (profile, party.id))
        loaded = [party]

        def attempt() -> Sitting:
            sitting = Sitting(site, loaded.pop() if loaded else site.parties.load(party.id))
            hosting.obey(sitting, profile, command)
            sitting.commit()
            return sitting

        return profile, until_saved(attempt)

    return await to_thread.run_sync(from_database, limiter=site.at_tables)


async def _from_memory(
    site: Site, profile: str, party_id: str, command: commands.PartyCommand
) -> Sitting | None:
    """Only a commit proves that memory was right, so a refusal or a repeat is not believed.

    It also proves the profile, since one that is erased leaves every table.
    """
    if not isinstance(command.command, commands.Move):
        return None
    sitting = Sitting.remembered(site, party_id)
    if sitting and sitting.party.guest(profile):
        with suppress(ConflictError, TilehouseError):
            hosting.obey(sitting, profile, command)
            if sitting.changed:
                await sitting.committed()
                return sitting
    return None
