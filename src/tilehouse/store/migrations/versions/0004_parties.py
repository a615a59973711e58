"""Friends' tables, and links that carry a profile to another browser."""

import sqlalchemy as sa
from alembic import op

from tilehouse.store.migrations.columns import reference

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "parties",
        reference("parties", "id", "profiles"),
        sa.Column("code", sa.String(16), nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("closed", sa.Boolean, nullable=False),
        sa.Column("saved_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_parties"),
        sa.UniqueConstraint("code", name="uq_parties_code"),
    )
    op.create_table(
        "party_guests",
        reference("party_guests", "party_id", "parties"),
        reference("party_guests", "profile_id", "profiles"),
        sa.PrimaryKeyConstraint("party_id", "profile_id", name="pk_party_guests"),
    )
    op.create_index("ix_party_guests_profile_id", "party_guests", ["profile_id"])
    op.create_table(
        "game_players",
        reference("game_players", "game_id", "games"),
        sa.Column("seat", sa.Integer, nullable=False),
        reference("game_players", "profile_id", "profiles"),
        sa.PrimaryKeyConstraint("game_id", "seat", name="pk_game_players"),
    )
    op.create_index("ix_game_players_profile_id", "game_players", ["profile_id"])
    op.create_table(
        "profile_links",
        reference("profile_links", "profile_id", "profiles"),
        sa.Column("token_hash", sa.String(64), nullable=False),
        sa.Column("expires_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("profile_id", name="pk_profile_links"),
        sa.UniqueConstraint("token_hash", name="uq_profile_links_token_hash"),
    )
