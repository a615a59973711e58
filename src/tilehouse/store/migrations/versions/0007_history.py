"""What the history page keeps about four-player games."""

import sqlalchemy as sa
from alembic import op

from tilehouse.store.migrations.columns import reference

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "table_results",
        reference("table_results", "game_id", "games"),
        sa.Column("ended_at", sa.DateTime, nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("game_id", name="pk_table_results"),
    )
    op.create_table(
        "borrowed_games",
        reference("borrowed_games", "game_id", "games"),
        sa.Column("origin", sa.String(16), nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("game_id", name="pk_borrowed_games"),
    )
