"""Anonymous profiles. A browser holds a token, and the database only its hash."""

import hashlib
import secrets
from datetime import datetime

import sqlalchemy as sa

from tilehouse.store.schema import profile_tokens, profiles


def create_profile(engine: sa.Engine, now: datetime) -> str:
    """Make a profile, and return its token."""
    profile, token = secrets.token_hex(16), secrets.token_urlsafe(32)
    with engine.begin() as connection:
        connection.execute(profiles.insert().values(id=profile, created_at=now))
        connection.execute(
            profile_tokens.insert().values(token_hash=_hashed(token), profile_id=profile)
        )
    return token


def find_profile(engine: sa.Engine, token: str) -> str | None:
    query = sa.select(profile_tokens.c.profile_id).filter_by(token_hash=_hashed(token))
    with engine.connect() as connection:
        profile: str | None = connection.scalar(query)
    return profile


def erase_profile(engine: sa.Engine, profile: str) -> None:
    """Remove a profile and everything that belongs to it."""
    with engine.connect() as connection:
        connection.execute(profiles.delete().filter_by(id=profile))
        connection.commit()
        # Otherwise the erased rows would linger in SQLite's write-ahead file.
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
