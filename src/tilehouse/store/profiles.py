"""Anonymous profiles. A browser holds a token, and the database only its hash."""

import secrets
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

import sqlalchemy as sa

from tilehouse.errors import TilehouseError, quoted
from tilehouse.store.conflicts import in_turn, until_saved, writing
from tilehouse.store.parties.parties import Parties
from tilehouse.store.schema import (
    game_log,
    game_players,
    games,
    profile_links,
    profile_tokens,
    profiles,
)
from tilehouse.store.tokens import hashed, new_token

LINK_LIFE = timedelta(hours=24)

_BY_TOKEN = sa.select(profile_tokens.c.profile_id).filter_by(token_hash=sa.bindparam("token"))


class Sketch(NamedTuple):
    """Enough of a profile for its owner to recognise it."""

    id: str
    names: list[str]  # given at friends' tables
    games: int
    created: datetime
    last_played: datetime


def create_profile(engine: sa.Engine, now: datetime) -> str:
    """Make a profile, and return its token."""
    profile = secrets.token_hex(16)
    with engine.begin() as connection:
        connection.execute(profiles.insert().values(id=profile, created_at=now))
        return _add_token(connection, profile)


def find_profile(engine: sa.Engine, token: str) -> str | None:
    with engine.connect() as connection:
        profile: str | None = connection.scalar(_BY_TOKEN, {"token": hashed(token)})
    return profile


def create_link(engine: sa.Engine, profile: str, now: datetime) -> str:
    """The secret of a link into the profile. It replaces any that has not been used."""
    secret = new_token()
    with engine.connect() as connection:
        # A party's own profile has no token, and must never get one: it owns hidden tiles.
        if not connection.execute(sa.select(profile_tokens).filter_by(profile_id=profile)).first():
            raise TilehouseError("not_found", f"There is no profile {quoted(profile)}.")
    with in_turn(engine, profile) as connection:
        connection.execute(profile_links.delete().filter_by(profile_id=profile))
        link = {"profile_id": profile, "token_hash": hashed(secret), "expires_at": now + LINK_LIFE}
        connection.execute(profile_links.insert(), link)
    return secret


def follow_link(engine: sa.Engine, secret: str, now: datetime) -> str:
    """Use a link up, and return a new token for its profile."""
    live = (profile_links.c.token_hash == hashed(secret)) & (profile_links.c.expires_at > now)
    with engine.begin() as connection:
        profile = connection.scalar(sa.select(profile_links.c.profile_id).where(live))
        if not profile or not connection.execute(profile_links.delete().where(live)).rowcount:
            raise TilehouseError("bad_link", "This link has been used, replaced or has expired.")
        return _add_token(connection, profile)


def list_profiles(engine: sa.Engine) -> list[Sketch]:
    """Every person's profile, the latest to play first."""
    people = sa.select(profiles).where(profiles.c.id.in_(sa.select(profile_tokens.c.profile_id)))
    held = sa.union(
        sa.select(games.c.owner_id, games.c.id),
        sa.select(game_players.c.profile_id, game_players.c.game_id),
    ).subquery()
    played = (
        sa.select(held.c.owner_id, sa.func.count(held.c.id.distinct()), sa.func.max(game_log.c.at))
        .join_from(held, game_log, held.c.id == game_log.c.game_id)
        .group_by(held.c.owner_id)
    )
    with engine.connect() as connection:
        records = {owner: (count, at) for owner, count, at in connection.execute(played)}
        rows = connection.execute(people).all()
    sketches = []
    for profile, created in rows:
        guests = (party.guest(profile) for party in Parties(engine).visited_by(profile))
        names = [*dict.fromkeys(guest.name for guest in guests if guest)]
        count, at = records.get(profile, (0, created))
        sketches.append(Sketch(profile, names, count, created, at))
    return sorted(sketches, key=lambda sketch: sketch.last_played, reverse=True)


def erase_profile(engine: sa.Engine, profile: str, parties: Parties | None = None) -> None:
    """Remove a profile and everything that belongs to it."""

    def attempt() -> None:
        with writing(engine) as connection:
            connection.execute(profiles.delete().filter_by(id=profile))

    (parties or Parties(engine)).forget(profile, datetime.now(UTC))
    until_saved(attempt)
    if engine.dialect.name == "sqlite":
        with engine.connect() as connection:
            # Otherwise the erased rows would linger in the write-ahead file.
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def _add_token(connection: sa.Connection, profile: str) -> str:
    token = new_token()
    connection.execute(profile_tokens.insert().values(token_hash=hashed(token), profile_id=profile))
    return token
