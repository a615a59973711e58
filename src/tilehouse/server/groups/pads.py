"""A group's score pads. Whatever is written on one is entered in the ledger as it is saved."""

from dataclasses import dataclass
from datetime import datetime

from msgspec.structs import replace

from tilehouse.errors import IllegalActionError, TilehouseError
from tilehouse.games import GAMES
from tilehouse.groups.ledger import EVENING_GAP_SECONDS
from tilehouse.groups.results import GroupResult, Players, corrected
from tilehouse.server.evenings.changes import begun, changed
from tilehouse.server.evenings.model import Evening, EveningChange, SetTerms, StartEvening
from tilehouse.server.evenings.sheets import EveningGroup, EveningSheet
from tilehouse.store.evenings import FORMAT, StoredEvening
from tilehouse.store.groups.groups import Groups, Visit
from tilehouse.store.groups.model import Pad
from tilehouse.store.groups.pads import StoredPad, check_room_for_pad, find_pad, pad_id, save_pad
from tilehouse.store.groups.results import at_sittings, save_results
from tilehouse.store.tokens import hashed


@dataclass(frozen=True)
class SharedPad:
    """For the routes of evenings, which serve a group's pads as they do a profile's own."""

    groups: Groups
    group: str
    id: str

    def sheet(self) -> EveningSheet:
        with self.groups.visiting(self.group) as visit:
            return self._sheet(visit, *self._load(visit))

    def change(self, change: EveningChange, now: datetime, *, preview: bool) -> EveningSheet:
        with (self.groups.visiting if preview else self.groups.changing)(self.group) as visit:
            stored, before = self._load(visit)
            pad, after = stored.pad, changed(before, change)
            visit.require_part_in(pad.by, pad.players)
            if isinstance(change, SetTerms):
                if any(
                    pad.sitting.startswith(f"{it.id}.") for it in visit.group.charter.tournaments
                ):
                    message = "A tournament sets its tables' players and rules."
                    raise IllegalActionError("set_by_tournament", message)
                known = dict(zip(before.names, pad.players, strict=True))
                pad.players = tuple(
                    known[it] if it in known else _key_for(visit, it) for it in after.names
                )
            if not preview:
                _save(visit, stored, after, now.timestamp())
            return self._sheet(visit, stored, after)

    def _load(self, visit: Visit) -> tuple[StoredPad, Evening]:
        if (stored := find_pad(visit, self.id)) is None:
            raise TilehouseError("not_found", "There is no such evening on this profile.")
        return stored, Evening.read(
            stored.pad.evening | {"names": visit.group.names_of(stored.pad.players)}
        )

    def _sheet(self, visit: Visit, stored: StoredPad, evening: Evening) -> EveningSheet:
        sheet = EveningSheet.of(StoredEvening(self.id, {}, 0, stored.started_at), evening)
        sheet.group = EveningGroup(id=visit.group.id, title=visit.group.charter.name)
        return sheet


def open_pad(visit: Visit, sitting: str, players: Players, rules: str, now: datetime) -> str:
    """Where the game cannot be played short, the empty seats are for stand-ins."""
    game = GAMES[visit.group.charter.kind]
    if game.scorepad is None:
        raise TilehouseError("not_found", "This game has no score pad.")
    rules = game.for_players(rules, len(players)) or rules
    if len(players) > (seats := game.seats(rules) + game.waiting_places(rules)):
        raise IllegalActionError("pad_too_small", f"This score pad is for {seats}.", count=seats)
    players += (None,) * (seats - len(players))
    start = StartEvening(
        game=game.kind, names=visit.group.names_of(players), rules=game.pad_rules(rules)
    )
    return _add(visit, sitting, players, begun(start), now)


def copy_pad(visit: Visit, own: StoredEvening) -> str:
    """Its names are matched with the members', and any other is added to the roll."""
    evening = Evening.read(own.document)
    if evening.game != visit.group.charter.kind:
        raise IllegalActionError("other_game", "That evening is of another game.")
    players = tuple(_key_for(visit, name) for name in evening.names)
    return _add(
        visit, f"own.{hashed(visit.profile + own.id)[:32]}", players, evening, own.started_at
    )


def _key_for(visit: Visit, name: str) -> int:
    return (visit.group.called(name) or visit.group.add(name)).key


def _add(visit: Visit, sitting: str, players: Players, evening: Evening, at: datetime) -> str:
    if find_pad(visit, id := pad_id(visit.group.id, sitting)) is None:
        check_room_for_pad(visit)
        pad = Pad(sitting, visit.me.key, players, FORMAT, {})
        _save(visit, StoredPad(id, pad, at), evening, at.timestamp())
    return id


def _save(visit: Visit, stored: StoredPad, evening: Evening, now: float) -> None:
    pad, scorepad, by = stored.pad, evening.scorepad, visit.me.key
    pad.format, pad.evening = FORMAT, evening.model_dump(mode="json", exclude={"names"})
    save_pad(visit.connection, visit.group.id, stored)
    before = {it.id: it for it in at_sittings(visit, pad.sitting) if it.pad == stored.id}
    # A game that is remembered next morning still belongs to its evening.
    latest = max((it.at for it in before.values()), default=now)
    at = max(now, latest) if now - latest <= EVENING_GAP_SECONDS else latest
    money, owed = scorepad.in_money(evening.rules), scorepad.changes_hands(evening.rules)
    after = {id: replace(old, struck=True) for id, old in before.items()}
    for entry, row in zip(
        evening.entries, scorepad.reckon(evening.entries, evening.rules)[0], strict=True
    ):
        seats = [seat for seat, paid in enumerate(row.payments) if paid or seat not in row.deal.out]
        wins, id = scorepad.wins(entry, row), hashed(f"{stored.id} {entry.id}")[:32]
        after[id] = GroupResult(
            id,
            at := at + 0.001,
            tuple(pad.players[seat] for seat in seats),
            tuple(row.payments[seat] for seat in seats),
            tuple(
                (seats.index(seat), worth) for seat, worth in (wins or {}).items() if seat in seats
            ),
            entry.line,
            "penalty" if wins is None else "game",
            money,
            owed,
            pad.sitting,
            stored.id,
            by,
            struck=scorepad.is_void(row),
        )
    final = (
        corrected(before[id], new, by, now) if id in before else new for id, new in after.items()
    )
    save_results(
        visit.connection, visit.group.id, (it for it in final if it is not before.get(it.id))
    )
