"""Who is here. Each guest holds a lease, which a process with their socket keeps renewing."""

from collections.abc import Collection

from tilehouse.server.parties.pacing import is_running, next_due
from tilehouse.server.parties.sitting import Sitting
from tilehouse.store.parties.model import Guest

# Long enough that nobody notices a reload.
GRACE_SECONDS = 8
LEASE_SECONDS = 60


def heard_from(sitting: Sitting, guest: Guest) -> bool:
    """Says whether they were away."""
    was_away, guest.away = guest.away, False
    guest.here_until = max(guest.here_until, sitting.now + GRACE_SECONDS)
    return was_away


def keeps_time(sitting: Sitting, here: Collection[str]) -> bool:
    """Whether this process has the socket of the first guest who has one anywhere."""
    connected = (g for g in sitting.party.guests if g.here_until > sitting.now + GRACE_SECONDS)
    return next((guest.profile in here for guest in connected if not guest.away), True)


def see_off(sitting: Sitting, gone: Collection[str]) -> None:
    """A process's last sockets to a table have closed, but another may be playing on."""
    leaving = [guest for guest in sitting.party.guests if guest.profile in gone and not guest.away]
    for guest in leaving:
        guest.here_until = sitting.now + GRACE_SECONDS
    if leaving:
        sitting.mark(shown=False)


def call_roll(
    sitting: Sitting, here: Collection[str], gone: Collection[str], *, waking: bool
) -> None:
    """`here` and `gone` are profiles. A table is `waking` from sleep, a restart or a fault."""
    party, now = sitting.party, sitting.now
    was_running = is_running(party)
    before = [(guest.away, guest.here_until) for guest in party.guests]
    for guest in party.guests:
        if guest.profile in here:
            if guest.away or guest.here_until < now + LEASE_SECONDS / 2:
                guest.away, guest.here_until = False, now + LEASE_SECONDS
        elif not guest.away and (waking or guest.profile in gone):
            guest.here_until = now + GRACE_SECONDS
        elif guest.here_until <= now:
            guest.away = True
    # Nobody loses a claim or a turn to time in which they could not play.
    overdue = waking and (due := next_due(sitting)) is not None and due < now
    if overdue or (is_running(party) and not was_running):
        sitting.restart_clock()
    shown = overdue or [away for away, _ in before] != [guest.away for guest in party.guests]
    if shown or before != [(guest.away, guest.here_until) for guest in party.guests]:
        sitting.mark(shown=shown)
