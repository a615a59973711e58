"""A profile's completed games of Solitaire, for the same list."""

from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Literal

import sqlalchemy as sa

from tilehouse.store.schema import solitaire_games


@dataclass(frozen=True)
class FinishedSolitaire:
    id: str
    ended_at: datetime
    layout: str
    daily: date | None
    won: bool
    elapsed_ms: int
    game: Literal["solitaire"] = "solitaire"


def finished_solitaire(engine: sa.Engine, profile: str) -> list[FinishedSolitaire]:
    query = sa.select(solitaire_games).filter_by(profile_id=profile, completed=True)
    with engine.connect() as connection:
        return [
            FinishedSolitaire(
                it.game_id,
                it.played_at.replace(tzinfo=UTC),
                it.layout,
                it.daily,
                it.won,
                it.elapsed_ms,
            )
            for it in connection.execute(query)
        ]
