"""What a seated guest does in a game."""

from tilehouse.errors import IllegalActionError, TilehouseError
from tilehouse.server.parties.adapter import read_part
from tilehouse.server.parties.commands import Act, AtGame, Ready, Wait
from tilehouse.server.parties.seating import require_host
from tilehouse.server.parties.sitting import Sitting
from tilehouse.server.requests import stale
from tilehouse.server.tables import fresh_chance
from tilehouse.store.parties.model import Guest, Held
from tilehouse.table.prompts import Prompt


def act(sitting: Sitting, guest: Guest, command: Act, action_id: str) -> bool:
    """Says whether the others can tell that anything has happened."""
    party, adapter, seat = sitting.party, sitting.adapter, seat_of(guest)
    action = read_part(adapter.actions, "action", command.action)
    if not _is_current(sitting, command) or Prompt(seat, command.prompt) not in sitting.prompts:
        raise _too_late() if adapter.is_claim(action) else stale()
    if sitting.has_answered(seat):
        raise stale()
    if party.paused:
        raise IllegalActionError("paused", "The game is paused.")
    events = sitting.game.decide(sitting.state, seat, action, fresh_chance())
    if not (sitting.in_window and (adapter.is_claim(action) or action == adapter.decline)):
        sitting.play(events, action_id)
        return True
    kept = adapter.actions.dump_python(action, mode="json")
    party.held.append(Held(seat, command.prompt, action_id, kept))
    return _stop_waiting(sitting, seat)


def wait(sitting: Sitting, guest: Guest, command: Wait) -> None:
    seat, table, beat = seat_of(guest), sitting.table, sitting.party.beat
    live = table and table.saved.sequence == command.sequence and sitting.in_window
    if command.kind == "go_on":
        if live:
            _stop_waiting(sitting, seat)
    elif not (live and _is_current(sitting, command)):
        raise _too_late()
    elif seat not in beat.waiting:
        beat.waiting.append(seat)


def ready(sitting: Sitting, guest: Guest, command: Ready) -> None:
    if not _is_current(sitting, command):
        return
    if sitting.prompts:
        raise IllegalActionError("game_not_over", "This game is not over yet.")
    if sitting.adapter.is_last(sitting.state):
        raise IllegalActionError("match_over", "The match is over. The host can start another.")
    if command.kind == "deal":
        require_host(sitting, guest, or_deputy=True)
        sitting.deal(afresh=False)
    elif seat_of(guest) not in sitting.party.beat.ready:
        sitting.party.beat.ready.append(seat_of(guest))


def seat_of(guest: Guest) -> int:
    if guest.seat is None:
        raise TilehouseError("not_seated", "You are watching, and have no seat.")
    return guest.seat


def _stop_waiting(sitting: Sitting, seat: int) -> bool:
    waiting = sitting.party.beat.waiting
    if was_waiting := seat in waiting:
        waiting.remove(seat)
    return was_waiting


def _is_current(sitting: Sitting, command: AtGame) -> bool:
    table = sitting.table
    return table is not None and (table.id, table.number) == (command.table, command.number)


def _too_late() -> IllegalActionError:
    return IllegalActionError("too_late", "Too late: play has moved on from that tile.")
