"""Profiles, the game log and Solitaire's summaries."""

import secrets

import sqlalchemy as sa
from alembic import op

from tilehouse.store.migrations.columns import reference

revision = "0001"
down_revision = None


def upgrade() -> None:
    site = op.create_table(
        "site", sa.Column("id", sa.String(32)), sa.PrimaryKeyConstraint("id", name="pk_site")
    )
    op.bulk_insert(site, [{"id": secrets.token_hex(6)}])
    op.create_table(
        "profiles",
        sa.Column("id", sa.String(32)),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_profiles"),
    )
    op.create_table(
        "profile_tokens",
        sa.Column("token_hash", sa.String(64)),
        reference("profile_tokens", "profile_id", "profiles"),
        sa.PrimaryKeyConstraint("token_hash", name="pk_profile_tokens"),
    )
    op.create_index("ix_profile_tokens_profile_id", "profile_tokens", ["profile_id"])
    op.create_table(
        "games",
        sa.Column("id", sa.String(32)),
        reference("games", "owner_id", "profiles"),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_games"),
    )
    op.create_index("ix_games_owner_id", "games", ["owner_id"])
    op.create_table(
        "game_log",
        reference("game_log", "game_id", "games"),
        sa.Column("sequence", sa.Integer),
        sa.Column("action_id", sa.String(64), nullable=False),
        sa.Column("events", sa.Text, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("game_id", "sequence", name="pk_game_log"),
        sa.UniqueConstraint("game_id", "action_id", name="uq_game_log_game_id_action_id"),
    )
    op.create_table(
        "solitaire_games",
        reference("solitaire_games", "game_id", "games"),
        reference("solitaire_games", "profile_id", "profiles"),
        sa.Column("slot", sa.String(16)),
        sa.Column("layout", sa.String(64), nullable=False),
        sa.Column("daily", sa.Date),
        sa.Column("started_on", sa.Date, nullable=False),
        sa.Column("played_at", sa.DateTime, nullable=False),
        sa.Column("moved", sa.Boolean, nullable=False),
        sa.Column("completed", sa.Boolean, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("aided", sa.Boolean, nullable=False),
        sa.Column("elapsed_ms", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("game_id", name="pk_solitaire_games"),
        sa.UniqueConstraint("profile_id", "slot", name="uq_solitaire_games_profile_id_slot"),
    )
    op.create_index(
        "ix_solitaire_games_profile_id_daily", "solitaire_games", ["profile_id", "daily"]
    )
