"""Carrying out a guest's command, or refusing it."""

from typing import assert_never

import msgspec

from tilehouse.errors import IllegalActionError
from tilehouse.server.parties import commands, presence, seating
from tilehouse.server.parties.live import LiveParty, fresh_chance
from tilehouse.server.parties.pacing import is_running
from tilehouse.server.requests import read_part, stale
from tilehouse.store.parties.model import Customs, Guest, Held
from tilehouse.store.tables import reader
from tilehouse.table.hosted import Wishes
from tilehouse.table.moves import Decline
from tilehouse.table.prompts import Prompt

_REMEMBERED_COMMANDS = 8


def obey(live: LiveParty, profile: str, request: commands.PartyCommand) -> None:
    party, command = live.party, request.command
    guest = party.guest(profile)
    if (guest and request.id in guest.done) or (not guest and command.kind == "leave"):
        return
    if party.closed:
        raise IllegalActionError("table_closed", "This table has been closed.")
    was_running, seated = is_running(party), party.owner and party.seating
    if isinstance(command, commands.TakeSeatBack):
        guest = seating.take_seat_back(live, profile, command.secret)
    elif isinstance(command, commands.Join) and not guest:
        guest = seating.join(live, profile, command)
    guest = guest or seating.guest_at(party, profile)
    came_back = presence.heard_from(live, guest)
    public = _carry_out(live, guest, request.id, command) or came_back
    guest.done = [*guest.done, request.id][-_REMEMBERED_COMMANDS:]
    if ceded := party.owner and (party.closed or party.seating != seated):
        live.cede()
    if ceded or (is_running(party) and not was_running):
        live.restart_clock()
    live.mark(shown_to=None if public else guest)


def _carry_out(live: LiveParty, guest: Guest, command_id: str, command: commands.Command) -> bool:
    """Says whether the others can tell."""
    party = live.party
    match command:
        case commands.Act():
            return _act(live, guest, command, command_id)
        case commands.Wish():
            guest.wishes = Wishes(command.pinned, command.always_ask)
            return False
        case commands.Wait():
            _wait(live, guest, command)
        case commands.Ready():
            _ready(live, guest, command)
        case commands.Say():
            live.site.limits.chat.spend(guest.profile)
            party.write(guest, command.text)
        case commands.SayPhrase():
            live.site.limits.chat.spend(guest.profile)
            party.write(guest, phrase=command.phrase)
        case commands.Invite():
            seating.invite(live, guest, command.name)
        case commands.Sit():
            seating.sit(live, guest, command.seat)
        case commands.Queue():
            seating.queue(party, guest)
        case commands.Leave():
            seating.leave(party, guest)
        case commands.Usher():
            seating.usher(live, guest, command)
        case commands.ChangeCustoms():
            seating.require_host(live, guest, or_deputy=True)
            party.customs = Customs(**command.customs.model_dump())
            live.restart_clock()
        case commands.Rematch():
            seating.require_host(live, guest, or_deputy=not live.prompts)
            seating.refuse_at_a_tournament(party)
            if live.table and live.table.id == command.table:
                live.deal_first()
                party.write(guest, note="rematch")
        case commands.Direct():
            _direct(live, guest, command)
        case commands.Join() | commands.TakeSeatBack():
            pass
        case _:
            assert_never(command)
    return True


def _act(live: LiveParty, guest: Guest, command: commands.Act, action_id: str) -> bool:
    party, game, seat = live.party, live.game, seating.seat_of(guest)
    action = read_part(reader(game.action_type), "action", command.action)
    if not _is_current(live, command) or Prompt(seat, command.prompt) not in live.prompts:
        raise _too_late() if game.is_claim(action) and not party.owner else stale()
    if any(held.seat == seat for held in party.held):
        raise stale()
    if party.paused:
        raise IllegalActionError("paused", "The game is paused.")
    events = live.engine.decide(live.state, seat, action, fresh_chance())
    answers = live.in_window and (game.is_claim(action) or action == Decline())
    was_waiting = answers and _stop_waiting(live, seat)
    if answers and not party.owner:  # it stays secret until the window closes
        party.held.append(Held(seat, command.prompt, action_id, msgspec.to_builtins(action)))
        return was_waiting
    live.play(events, action_id)
    return True


def _wait(live: LiveParty, guest: Guest, command: commands.Wait) -> None:
    seat, beat = seating.seat_of(guest), live.party.beat
    is_live = live.table and live.table.saved.sequence == command.sequence and live.in_window
    if command.kind == "go_on":
        if is_live:
            _stop_waiting(live, seat)
    elif not (is_live and _is_current(live, command)):
        raise _too_late()
    elif seat not in beat.waiting:
        beat.waiting.append(seat)


def _ready(live: LiveParty, guest: Guest, command: commands.Ready) -> None:
    if not _is_current(live, command):
        return
    if live.prompts:
        raise IllegalActionError("game_not_over", "This game is not over yet.")
    if live.is_last:
        raise IllegalActionError("match_over", "The match is over. The host can start another.")
    if command.kind == "deal":
        seating.require_host(live, guest, or_deputy=True)
        live.deal_next()
    elif (seat := seating.seat_of(guest)) not in live.party.beat.ready:
        live.party.beat.ready.append(seat)


def _direct(live: LiveParty, guest: Guest, command: commands.Direct) -> None:
    party, pausing = live.party, command.kind == "pause"
    seating.require_host(live, guest, or_deputy=command.kind != "close")
    if command.kind == "close":
        if live.prompts:
            seating.refuse_at_a_tournament(party)
        party.closed = True
    elif command.kind == "start":
        if not live.table:
            live.deal_first()
    elif live.table and party.paused != pausing:
        party.paused = pausing
        party.write(guest, note="paused" if pausing else "resumed")


def _stop_waiting(live: LiveParty, seat: int) -> bool:
    waiting = live.party.beat.waiting
    if was_waiting := seat in waiting:
        waiting.remove(seat)
    return was_waiting


def _is_current(live: LiveParty, command: commands.AtGame) -> bool:
    table = live.table
    return table is not None and (table.id, table.number) == (command.table, command.number)


def _too_late() -> IllegalActionError:
    return IllegalActionError("too_late", "Too late: play has moved on from that tile.")
