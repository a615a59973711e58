"""What the players of games among friends called themselves."""

from collections.abc import Collection
from contextlib import suppress

import msgspec
import sqlalchemy as sa

from tilehouse.store.parties.parties import read
from tilehouse.store.schema import game_players, games, parties


def names_in(engine: sa.Engine, ids: Collection[str]) -> dict[str, dict[int, str]]:
    """By game and seat. Only the table holds names, so one who has left it has none."""
    seated = (
        sa.select(*game_players.c["game_id", "seat", "profile_id"], games.c.owner_id)
        .join_from(game_players, games)
        .where(games.c.id.in_(ids))
    )
    owners = sa.select(games.c.owner_id).where(games.c.id.in_(ids))
    states = sa.select(parties.c.id, parties.c.state).where(parties.c.id.in_(owners))
    called: dict[tuple[str, str], str] = {}
    names: dict[str, dict[int, str]] = {id: {} for id in ids}
    with engine.connect() as connection:
        for party, state in connection.execute(states):
            with suppress(msgspec.DecodeError):  # the table itself tells of its damage
                called |= {(party, guest.profile): guest.name for guest in read(state).guests}
        for row in connection.execute(seated):
            if (name := called.get((row.owner_id, row.profile_id))) is not None:
                names[row.game_id][row.seat] = name
    return names
