"""Saving and loading parties. A party's revision is its only lock.

Each party has a profile of its own, with no token. Among friends that profile owns the games, so
nothing that shows a person their own games can show them a friend's tiles.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from typing import TypedDict

import msgspec
import sqlalchemy as sa

from tilehouse.errors import TilehouseError
from tilehouse.store.conflicts import ConflictError, until_saved, writing
from tilehouse.store.damage import DamagedError, reading
from tilehouse.store.parties.codes import read_code
from tilehouse.store.parties.model import FORMAT, Party
from tilehouse.store.schema import (
    game_players,
    group_tables,
    parties,
    party_guests,
    profiles,
    set_aside,
)

_DOCUMENT = msgspec.json.Decoder(Party)
_BY_ID = sa.select(parties.c.state).where(parties.c.id == sa.bindparam("party"))
_REVISION = sa.select(parties.c.revision).where(parties.c.id == sa.bindparam("party"))
_BY_CODE = sa.select(parties.c.id, parties.c.state).where(parties.c.code == sa.bindparam("code"))
_UPDATE = parties.update().where(
    parties.c.id == sa.bindparam("party"), parties.c.revision == sa.bindparam("loaded")
)


class Revision(TypedDict):
    """A party's new columns, to replace the revision that was `loaded`."""

    party: str
    loaded: int
    revision: int
    state: str
    closed: bool
    saved_at: datetime


def no_such_table() -> TilehouseError:
    return TilehouseError("no_such_table", "No table has this code.")


class Parties:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self.announce: Callable[[str], None] = lambda party_id: None  # told of each commit

    def create(self, party: Party, rules: str, now: datetime) -> None:
        """A code that is taken already raises `ConflictError`."""
        with writing(self._engine) as connection:
            connection.execute(profiles.insert().values(id=party.id, created_at=now))
            fixed = {"id": party.id, "code": party.code, "format": FORMAT, "rules": rules}
            first = {"state": written(party, party.revision), "revision": party.revision}
            connection.execute(
                parties.insert().values(**fixed, **first, closed=False, saved_at=now)
            )
            for guest in party.guests:
                enrol(connection, party, guest.profile)
            if place := party.group:
                row = {"party_id": party.id, "group_id": place.id, "sitting": place.sitting}
                connection.execute(group_tables.insert(), row)

    def load(self, party_id: str) -> Party:
        with self._engine.connect() as connection:
            state = connection.scalar(_BY_ID, {"party": party_id})
        if state is None:
            raise no_such_table()
        return read(state)

    def is_latest(self, party: Party) -> bool:
        with self._engine.connect() as connection:
            return bool(connection.scalar(_REVISION, {"party": party.id}) == party.revision)

    def find(self, typed: str) -> Party | None:
        return next(iter(self.matching(_BY_CODE, code=read_code(typed) or "")), None)

    def open_to(self, profile: str) -> list[Party]:
        """The open tables at which the profile is a guest, latest first."""
        found = self.matching(_visited_by(profile).where(~parties.c.closed))
        return [party for party in found if party.guest(profile)]

    def visited_by(self, profile: str) -> list[Party]:
        return self.matching(_visited_by(profile))

    def at_sitting(self, group: str, sitting: str) -> list[Party]:
        tables = sa.select(parties.c.id, parties.c.state).join_from(parties, group_tables)
        return self.matching(tables.filter_by(group_id=group, sitting=sitting))

    def rules(self, party: Party) -> str:
        with self._engine.connect() as connection:
            return str(connection.scalar(sa.select(parties.c.rules).filter_by(id=party.id)))

    @contextmanager
    def saving(self, party: Party, now: datetime) -> Iterator[sa.Connection]:
        """Commit the party, and whatever the block writes, provided that it is the latest."""
        with writing(self._engine) as connection:
            if not advance(connection, next_revision(party, now)):
                raise ConflictError
            yield connection
        party.revision += 1
        self.announce(party.id)

    def forget(self, profile: str, now: datetime) -> None:
        """Take a profile's name and words from every table. One that was its alone goes too."""

        def attempt() -> None:
            for party in self.visited_by(profile):
                if guest := party.guest(profile):
                    party.remove(guest)
                party.chat = [line for line in party.chat if line.profile != profile]
                party.barred = [other for other in party.barred if other != profile]
                party.seen.pop(profile, None)
                party.public_changes += 1
                visitors = sa.select(party_guests.c.profile_id).filter_by(party_id=party.id)
                with self.saving(party, now) as connection:
                    if party.owner == profile or connection.scalars(visitors).all() == [profile]:
                        connection.execute(profiles.delete().filter_by(id=party.id))

        until_saved(attempt)
        # From one that cannot be read, they can only go with the rest.
        damaged = sa.select(set_aside.c.id).filter_by(kind="table")
        visited = sa.select(party_guests.c.party_id).filter_by(profile_id=profile)
        whole = [party.id for party in self.visited_by(profile)]
        which = parties.c.id.in_(visited), parties.c.id.in_(damaged), parties.c.id.not_in(whole)
        with self._engine.begin() as connection:
            connection.execute(parties.update().where(*which).values(state=""))

    def matching(self, query: sa.Select[str, str], **given: str) -> list[Party]:
        found = []
        with self._engine.connect() as connection:
            for party_id, state in connection.execute(query, given).all():
                with suppress(DamagedError), reading(connection, party_id, "table", party_id):
                    found.append(read(state))
        return found


def enrol(connection: sa.Connection, party: Party, profile: str) -> None:
    row = {"party_id": party.id, "profile_id": profile}
    if not connection.execute(sa.select(party_guests).filter_by(**row)).first():
        connection.execute(party_guests.insert(), row)


def credit(connection: sa.Connection, game: str, seating: dict[int, str]) -> None:
    """A game that has ended has no secrets, and becomes part of its players' records."""
    for seat, profile in seating.items():
        row = {"game_id": game, "seat": seat, "profile_id": profile}
        connection.execute(game_players.insert(), row)


def written(party: Party, revision: int) -> str:
    return msgspec.json.encode(msgspec.structs.replace(party, revision=revision)).decode()


def read(state: str) -> Party:
    return _DOCUMENT.decode(state)


def next_revision(party: Party, now: datetime) -> Revision:
    return Revision(
        party=party.id,
        loaded=party.revision,
        revision=party.revision + 1,
        state=written(party, party.revision + 1),
        closed=party.closed,
        saved_at=now,
    )


def advance(connection: sa.Connection, *revisions: Revision) -> bool:
    """Write each, unless another got there first. Says whether all were written."""
    return connection.execute(_UPDATE, list(revisions)).rowcount == len(revisions)


def _visited_by(profile: str) -> sa.Select[str, str]:
    return (
        sa.select(parties.c.id, parties.c.state)
        .join_from(parties, party_guests, parties.c.id == party_guests.c.party_id)
        .where(party_guests.c.profile_id == profile)
        .order_by(parties.c.saved_at.desc())
    )
