"""Everything that is kept about a profile, as one document. docs/data.md describes it."""

import json
from dataclasses import asdict
from datetime import UTC, datetime

import sqlalchemy as sa

from tilehouse.store import log
from tilehouse.store.learning import Learning
from tilehouse.store.parties.model import Party
from tilehouse.store.parties.parties import Parties
from tilehouse.store.schema import (
    american_cards,
    evenings,
    game_players,
    games,
    house_rules,
    profiles,
    table_games,
    tables,
)
from tilehouse.store.solitaire.library import export_library

EXPORT_VERSION = 1


def export_profile(engine: sa.Engine, profile: str, now: datetime) -> log.Record:
    # These come first, since holding one connection while waiting for another can empty the pool.
    visited = Parties(engine).visited_by(profile)
    learnt, library = Learning(engine, profile).all(), export_library(engine, profile)
    with engine.connect() as connection:
        created = connection.execute(sa.select(profiles.c.created_at).filter_by(id=profile))
        owned = sa.select(games).where(games.c.id.in_(log.games_of(profile)))
        return {
            "format": "tilehouse-export",
            "version": EXPORT_VERSION,
            "exported_at": _stamp(now),
            "profile": {"id": profile, "created_at": _stamp(created.scalar_one())},
            "tables": _tables(connection, profile),
            "parties": [_party(connection, party, profile) for party in visited],
            "cards": _cards(connection, profile),
            "house_rules": _house_rules(connection, profile),
            "evenings": _evenings(connection, profile),
            "learning": {it: asdict(at) for it, at in sorted(learnt.items())},
            "solitaire": library,
            "games": [
                {
                    "id": game.id,
                    "kind": game.kind,
                    "format": game.format,
                    "log": [
                        {"at": _stamp(entry.at), "events": entry.events}
                        for entry in log.read(connection, game.id)
                    ],
                }
                for game in connection.execute(owned.order_by(games.c.created_at)).all()
            ],
        }


def _tables(connection: sa.Connection, profile: str) -> list[log.Record]:
    owned = sa.select(tables).filter_by(owner_id=profile).order_by(tables.c.created_at)
    played = sa.select(table_games.c.game_id).order_by(table_games.c.number)
    return [
        {
            "id": table.id,
            "kind": table.kind,
            "seats": json.loads(table.seats),
            "games": connection.scalars(played.filter_by(table_id=table.id)).all(),
        }
        for table in connection.execute(owned).all()
    ]


def _party(connection: sa.Connection, party: Party, profile: str) -> log.Record:
    played = (
        sa.select(games.c.id, game_players.c.seat)
        .join_from(games, game_players)
        .where(games.c.owner_id == party.id, game_players.c.profile_id == profile)
        .order_by(games.c.created_at)
    )
    guest = party.guest(profile)
    return {
        "code": party.code,
        "kind": party.kind,
        "name": guest and guest.name,
        "said": [line.text for line in party.chat if line.profile == profile and line.text],
        "games": [{"id": game, "seat": seat} for game, seat in connection.execute(played)],
    }


def _cards(connection: sa.Connection, profile: str) -> list[log.Record]:
    owned = sa.select(american_cards).filter_by(owner_id=profile)
    return [
        {
            "id": card.id,
            "format": card.format,
            "created_at": _stamp(card.created_at),
            "saved_at": _stamp(card.saved_at),
            "shared": card.share_token is not None,
            "card": json.loads(card.draft),
        }
        for card in connection.execute(owned.order_by(american_cards.c.created_at))
    ]


def _house_rules(connection: sa.Connection, profile: str) -> list[log.Record]:
    owned = sa.select(house_rules).filter_by(owner_id=profile).order_by(house_rules.c.saved_at)
    return [
        {"id": rules.id, "saved_at": _stamp(rules.saved_at), "text": rules.text}
        for rules in connection.execute(owned)
    ]


def _evenings(connection: sa.Connection, profile: str) -> list[log.Record]:
    owned = sa.select(evenings).filter_by(owner_id=profile).order_by(evenings.c.number)
    return [
        {
            "id": evening.id,
            "format": evening.format,
            "started_at": _stamp(evening.started_at),
            "evening": json.loads(evening.document),
        }
        for evening in connection.execute(owned)
    ]


def _stamp(moment: datetime) -> str:
    return moment.replace(tzinfo=UTC).isoformat(timespec="seconds")
