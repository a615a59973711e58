"""Who comes, who sits where, and who decides that."""

from hmac import compare_digest

from tilehouse.errors import IllegalActionError, InvalidInputError, TilehouseError
from tilehouse.server.context import Site
from tilehouse.server.parties import names, presence
from tilehouse.server.parties.commands import Join, Usher
from tilehouse.server.parties.live import LiveParty
from tilehouse.store.parties.model import Guest, Party
from tilehouse.store.parties.parties import no_such_table
from tilehouse.store.tokens import hashed

MAX_GUESTS = 32


def find(site: Site, code: str, profile: str, address: str) -> Party:
    """Past the limit a right guess is refused like a wrong one, but guests still get in."""
    party = site.parties.find(code)
    if party and party.guest(profile):
        return party
    found = party if party and party.is_open_to_others else None
    site.limits.guesses.spend(address, cost=found is None)
    if found is None:
        raise no_such_table()
    return found


def guest_at(party: Party, profile: str) -> Guest:
    if (guest := party.guest(profile)) is None:
        raise TilehouseError("not_a_guest", "Join this table first.")
    return guest


def seat_of(guest: Guest) -> int:
    if guest.seat is None:
        raise TilehouseError("not_seated", "You are watching, and have no seat.")
    return guest.seat


def in_charge(live: LiveParty) -> Guest | None:
    """The host, or while the host is away, the first player who is here."""
    party = live.party
    host = next((guest for guest in party.guests if guest.key == party.host), None)
    if host and host.away:
        return next((guest for guest in party.players if not guest.away), host)
    return host


def require_host(live: LiveParty, guest: Guest, *, or_deputy: bool = False) -> None:
    if guest.key != live.party.host and not (or_deputy and guest is in_charge(live)):
        raise TilehouseError("not_the_host", "Only the host can do that.")


def refuse_at_a_tournament(party: Party) -> None:
    """Its host is a competitor, who must not throw in a game or unseat a rival."""
    if party.tournament_games:
        raise IllegalActionError("tournament_on", "Finish the tournament first.")


def invite(live: LiveParty, host: Guest, name: str) -> None:
    require_host(live, host)
    if live.party.owner:
        host.name, live.party.invited = names.allowed(name), True


def join(live: LiveParty, profile: str, asked: Join) -> Guest:
    party = live.party
    _check_welcome(party, profile)
    presence.lapse(live)
    namesakes = _called(party, names.allowed(asked.name))
    if any(not guest.away for guest in namesakes):
        raise IllegalActionError("name_taken", "Someone here has that name.", name=asked.name)
    _make_room(party)
    party.arrivals += 1
    guest = Guest(party.arrivals, profile, asked.name)
    party.guests.append(guest)
    party.write(guest, note="joined")
    live.newcomer = profile
    seats = [seat for seat in _seats_for(party, namesakes) if _may_see(live, guest, seat)]
    if seats and not asked.watch:
        sit(live, guest, seats[0])
    elif not asked.watch and len(party.queue) < party.waiting_places:
        queue(party, guest)
    return guest


def _called(party: Party, name: str) -> list[Guest]:
    return [guest for guest in party.guests if names.folded(guest.name) == names.folded(name)]


def _seats_for(party: Party, namesakes: list[Guest]) -> list[int]:
    """The best first: the newcomer's own from before, and last those that others may want back."""
    free = [seat for seat in range(party.seats) if not party.at(seat)]
    held = [each.seat for each in namesakes if each.seat is not None]
    lost = [seat for seat in free if any(each.left_seat == seat for each in namesakes)]
    missed = {each.left_seat for each in party.guests}
    return [*held, *lost, *sorted(free, key=lambda seat: seat in missed)]


def queue(party: Party, guest: Guest) -> None:
    """Wait for a turn at the table."""
    if guest.seat is not None:
        raise IllegalActionError("already_seated", "You have another seat at this table.")
    if guest.key not in party.queue:
        if len(party.queue) >= party.waiting_places:
            raise IllegalActionError("queue_full", "This table has all the players that it takes.")
        party.queue.append(guest.key)


def link_seat(live: LiveParty, profile: str, secret: str) -> None:
    seat_of(guest := guest_at(live.party, profile))
    guest.seat_token_hash = hashed(secret)
    live.mark(shown=False)


def take_seat_back(live: LiveParty, profile: str, secret: str) -> Guest:
    """A seat's link moves the guest, whole, to the profile that follows it."""
    party, wanted = live.party, hashed(secret)
    guest = next(
        (g for g in party.players if compare_digest(g.seat_token_hash or "", wanted)), None
    )
    if guest is None or guest.seat is None:
        raise TilehouseError("bad_seat_link", "This link was replaced, or its seat was given up.")
    if guest.profile == profile:
        return guest
    _check_welcome(party, profile)
    other = party.guest(profile)
    if other and other.seat is not None:
        raise IllegalActionError("already_seated", "You have another seat at this table.")
    if live.prompts and party.seen.setdefault(profile, guest.seat) != guest.seat:
        raise _seen_other_tiles()
    if other:
        party.unseat(other)
        party.guests.remove(other)
        party.host = guest.key if party.host == other.key else party.host
    guest.profile = live.newcomer = profile
    party.write(guest, note="moved")
    return guest


def sit(live: LiveParty, guest: Guest, seat: int | None) -> None:
    party = live.party
    if seat is None:
        if guest.seat is not None and live.table:
            guest.score = live.state.scores[guest.seat] if party.waiting_places else 0
            guest.left_seat = guest.seat
            party.write(guest, note="replaced")
        party.unseat(guest)
    elif seat != guest.seat:
        _check_seat(live, guest, seat)
        guest.asks_for = seat
        if guest.key == party.host or not (live.table or party.at(seat)):
            _admit(live, guest)


def usher(live: LiveParty, host: Guest, order: Usher) -> None:
    party = live.party
    require_host(live, host, or_deputy=order.kind != "remove")
    guest = next((each for each in party.guests if each.key == order.guest), None)
    if guest is None:
        raise IllegalActionError("no_such_guest", "That guest has left.")
    if order.kind in ("replace", "remove") and guest.seat is not None:
        refuse_at_a_tournament(party)
    if order.kind == "admit":
        require_host(live, host, or_deputy=guest is not host)  # nobody vouches for themselves
        _admit(live, guest)
    elif order.kind == "deny":
        if guest.asks_for is not None:
            party.write(guest, note="denied")
        guest.asks_for = None
    elif order.kind == "replace":
        sit(live, guest, None)
    else:
        party.barred = [*party.barred, guest.profile][-100:]
        leave(party, guest)


def leave(party: Party, guest: Guest) -> None:
    party.write(guest, note="left")
    party.remove(guest)


def _admit(live: LiveParty, guest: Guest) -> None:
    party, seat = live.party, guest.asks_for
    if seat is None:
        return
    _check_seat(live, guest, seat)
    if before := party.at(seat):
        party.unseat(before)
        before.left_seat = seat
    # The same person on another device, so nobody is left behind to watch.
    for earlier in _called(party, guest.name):
        if earlier is not guest and earlier.away and earlier.left_seat == seat:
            party.host = guest.key if party.host == earlier.key else party.host
            party.remove(earlier)
    party.queue = [key for key in party.queue if key != guest.key]
    guest.seat, guest.asks_for, guest.left_seat = seat, None, None
    if live.table:
        party.seen[guest.profile] = seat
        party.write(guest, note="seated")


def _check_welcome(party: Party, profile: str) -> None:
    if profile in party.barred:
        raise TilehouseError("barred", "The host has removed you from this table.")


def _check_seat(live: LiveParty, guest: Guest, seat: int) -> None:
    if seat >= (seats := live.party.seats):
        raise InvalidInputError("no_such_seat", f"This table has {seats} seats.")
    if (sitter := live.party.at(seat)) and not sitter.away:
        raise IllegalActionError("seat_taken", f"{sitter.name} has that seat.", name=sitter.name)
    if live.table and guest.seat is not None:
        raise IllegalActionError("already_seated", "You have another seat at this table.")
    if live.table and guest.key in live.party.queue:
        raise IllegalActionError("waiting_turn", "You are dealt in when your turn comes.")
    if not _may_see(live, guest, seat):
        raise _seen_other_tiles()


def _may_see(live: LiveParty, guest: Guest, seat: int) -> bool:
    return not live.prompts or live.party.seen.get(guest.profile, seat) == seat


def _seen_other_tiles() -> IllegalActionError:
    message = "You have seen another seat's tiles, so wait for this game to end."
    return IllegalActionError("seen_other_tiles", message)


def _make_room(party: Party) -> None:
    if len(party.guests) < MAX_GUESTS:
        return
    gone = (g for g in party.guests if g.away and g.seat is None and g.key != party.host)
    if (guest := next(gone, None)) is None:
        message = f"A table takes {MAX_GUESTS} people at most."
        raise IllegalActionError("table_full", message, count=MAX_GUESTS)
    leave(party, guest)
