"""Four-player tables, and the games played at each."""

import sqlalchemy as sa
from alembic import op

from tilehouse.store.migrations.columns import reference

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.String(32)),
        reference("tables", "owner_id", "profiles"),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("slot", sa.String(16)),
        sa.Column("seats", sa.Text, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_tables"),
        sa.UniqueConstraint("owner_id", "slot", name="uq_tables_owner_id_slot"),
    )
    op.create_table(
        "table_games",
        reference("table_games", "table_id", "tables"),
        sa.Column("number", sa.Integer),
        reference("table_games", "game_id", "games"),
        sa.PrimaryKeyConstraint("table_id", "number", name="pk_table_games"),
    )
    op.create_index("ix_table_games_game_id", "table_games", ["game_id"])
