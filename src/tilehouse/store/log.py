"""The append-only log of a game, whichever game it is."""

import json
import secrets
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from tilehouse.store.schema import game_log, game_players, games

Record = dict[str, Any]
Row = dict[str, object]

# Made once, because making a statement costs more than running it.
_APPEND = game_log.insert()
_READ = (
    sa.select(game_log.c.sequence, game_log.c.at, game_log.c.events)
    .where(game_log.c.game_id == sa.bindparam("game"), game_log.c.sequence > sa.bindparam("after"))
    .order_by(game_log.c.sequence)
)
_LAST = (
    sa.select(game_log.c.events)
    .where(game_log.c.game_id == sa.bindparam("game"))
    .order_by(game_log.c.sequence.desc())
    .limit(1)
)
_ENDINGS = {"won", "ended_unpaid", "goulash"}


class Entry(NamedTuple):
    """All that one action caused."""

    sequence: int
    at: datetime
    events: list[Record]


def create_game(
    connection: sa.Connection, owner: str, kind: str, format: int, opening: Record, now: datetime
) -> str:
    game = secrets.token_hex(16)
    connection.execute(
        games.insert().values(id=game, owner_id=owner, kind=kind, format=format, created_at=now)
    )
    append(connection, game, secrets.token_hex(16), Entry(0, now, [opening]))
    return game


def games_of(profile: str) -> sa.CompoundSelect[Any]:
    """The ids of its own, and of those that it finished among friends.

    A union, because for an OR PostgreSQL would read every game of every profile.
    """
    return sa.union_all(
        sa.select(games.c.id).filter_by(owner_id=profile).correlate(None),
        sa.select(game_players.c.game_id).filter_by(profile_id=profile).correlate(None),
    )


def append(connection: sa.Connection, game: str, action_id: str, entry: Entry) -> None:
    """Add an entry. If another writer took its sequence first, this raises `IntegrityError`."""
    write(connection, [row(game, action_id, entry)])


def row(game: str, action_id: str, entry: Entry) -> Row:
    events = json.dumps(entry.events, separators=(",", ":"))
    place = {"game_id": game, "sequence": entry.sequence}
    return {**place, "action_id": action_id, "events": events, "at": entry.at}


def write(connection: sa.Connection, rows: list[Row]) -> None:
    """As `append`, for any number of entries of any games."""
    if rows:
        connection.execute(_APPEND, rows)


def read(connection: sa.Connection, game: str, after: int = -1) -> list[Entry]:
    rows = connection.execute(_READ, {"game": game, "after": after})
    return [Entry(sequence, at, json.loads(events)) for sequence, at, events in rows]


def has_ended(connection: sa.Connection, game: str) -> bool:
    """Whether a four-player game is over, by its last entry alone."""
    last = json.loads(connection.scalar(_LAST, {"game": game}) or "[{}]")[-1]
    # Eight flowers can end a hand within its opening.
    return (last.get("start") or [last])[-1].get("kind") in _ENDINGS


def has_action(connection: sa.Connection, game: str, action_id: str) -> bool:
    query = sa.select(game_log.c.sequence).filter_by(game_id=game, action_id=action_id)
    return connection.scalar(query) is not None
