"""Opening a table, and carrying out each command that reaches one."""

from typing import assert_never

from tilehouse.errors import IllegalActionError, TilehouseError
from tilehouse.server.context import Site
from tilehouse.server.parties import commands, playing, presence, seating
from tilehouse.server.parties.games import adapter_for
from tilehouse.server.parties.pacing import is_running
from tilehouse.server.parties.sitting import Sitting
from tilehouse.store.conflicts import until_saved
from tilehouse.store.parties.codes import new_code
from tilehouse.store.parties.model import Guest, Party, Wishes
from tilehouse.store.parties.parties import no_such_table
from tilehouse.store.tokens import hashed, new_token

MAX_TABLES = 20
_REMEMBERED_COMMANDS = 8


def open_party(site: Site, profile: str, asked: commands.OpenParty) -> Party:
    party_id = hashed(f"{profile} {asked.id}")[:32]

    def attempt() -> Party:
        visited = site.parties.visited_by(profile)
        if made := next((party for party in visited if party.id == party_id), None):
            return made
        hosted = [
            party
            for party in visited
            if not party.closed and (guest := party.guest(profile)) and guest.key == party.host
        ]
        if len(hosted) >= MAX_TABLES:
            message = f"You can host {MAX_TABLES} tables at most. Close one first."
            raise IllegalActionError("too_many_open_tables", message, count=MAX_TABLES)
        site.limits.tables.spend(profile)
        rules, summary = adapter_for(asked.kind).settle_rules(site, profile, asked.rules)
        host = Guest(0, profile, asked.name, seat=0)
        party = Party(party_id, new_code(), asked.kind, summary, asked.customs.kept())
        if isinstance(seconds := summary.get("claim_seconds"), int):
            party.customs.claim_seconds = party.customs.claim_seconds or seconds
        party.guests.append(host)
        site.parties.create(party, rules, site.now())
        return party

    site.bots.start()
    return until_saved(attempt)


def find(site: Site, code: str, profile: str, address: str) -> Party:
    """Past the limit a right guess is refused like a wrong one, but guests still get in."""
    party = site.parties.find(code)
    if party is None or not party.guest(profile):
        site.limits.guesses.spend(address, cost=party is None)
    if party is None:
        raise no_such_table()
    return party


def make_seat_link(site: Site, party_id: str, profile: str) -> str:
    """The secret of a link to the profile's seat. It replaces the last."""
    secret = new_token()

    def attempt() -> None:
        sitting = Sitting(site, site.parties.load(party_id))
        guest = guest_at(sitting.party, profile)
        playing.seat_of(guest)
        guest.seat_token_hash = hashed(secret)
        sitting.mark(shown=False)
        sitting.commit()

    until_saved(attempt)
    return secret


def guest_at(party: Party, profile: str) -> Guest:
    if (guest := party.guest(profile)) is None:
        raise TilehouseError("not_a_guest", "Join this table first.")
    return guest


def obey(sitting: Sitting, profile: str, request: commands.PartyCommand) -> None:
    party, command_id, command = sitting.party, request.id, request.command
    guest = party.guest(profile)
    if (guest and command_id in guest.done) or (not guest and command.kind == "leave"):
        return
    if party.closed:
        raise IllegalActionError("table_closed", "This table has been closed.")
    was_running = is_running(party)
    if isinstance(command, commands.TakeSeatBack):
        guest = seating.take_seat_back(sitting, profile, command.secret)
    elif isinstance(command, commands.Join) and not guest:
        guest = seating.join(sitting, profile, command)
    guest = guest or guest_at(party, profile)
    came_back = presence.heard_from(sitting, guest)
    public = _carry_out(sitting, guest, command_id, command) or came_back
    guest.done = [*guest.done, command_id][-_REMEMBERED_COMMANDS:]
    if is_running(party) and not was_running:
        sitting.restart_clock()
    sitting.mark(shown_to=None if public else guest)


def _carry_out(sitting: Sitting, guest: Guest, command_id: str, command: commands.Command) -> bool:
    """Says whether the others can tell."""
    party = sitting.party
    match command:
        case commands.Act():
            return playing.act(sitting, guest, command, command_id)
        case commands.Wish():
            guest.wishes = Wishes(command.pinned, command.always_ask)
            return False
        case commands.Wait():
            playing.wait(sitting, guest, command)
        case commands.Ready():
            playing.ready(sitting, guest, command)
        case commands.Say():
            sitting.site.limits.chat.spend(guest.profile)
            party.write(guest, command.text)
        case commands.Sit():
            seating.sit(sitting, guest, command.seat)
        case commands.Leave():
            seating.leave(party, guest)
        case commands.Usher():
            seating.usher(sitting, guest, command)
        case commands.ChangeCustoms():
            seating.require_host(sitting, guest, or_deputy=True)
            party.customs = command.customs.kept()
            sitting.restart_clock()
        case commands.Rematch():
            seating.require_host(sitting, guest, or_deputy=not sitting.prompts)
            if sitting.table and sitting.table.id == command.table:
                sitting.deal(afresh=True)
                party.write(guest, note="rematch")
        case commands.Direct():
            _direct(sitting, guest, command)
        case commands.Join() | commands.TakeSeatBack():
            pass
        case _:
            assert_never(command)
    return True


def _direct(sitting: Sitting, guest: Guest, command: commands.Direct) -> None:
    party, pausing = sitting.party, command.kind == "pause"
    seating.require_host(sitting, guest, or_deputy=command.kind != "close")
    if command.kind == "close":
        party.closed = True
    elif command.kind == "start":
        if not sitting.table:
            sitting.deal(afresh=True)
    elif sitting.table and party.paused != pausing:
        party.paused = pausing
        party.write(guest, note="paused" if pausing else "resumed")
