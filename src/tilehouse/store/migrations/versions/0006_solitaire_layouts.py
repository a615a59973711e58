"""The Solitaire layouts that players make or import, and their favourites."""

import sqlalchemy as sa
from alembic import op

from tilehouse.store.migrations.columns import reference

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    owner = sa.ForeignKey("profiles.id", name="fk_solitaire_layouts_owner_id", ondelete="CASCADE")
    op.create_table(
        "solitaire_layouts",
        sa.Column("number", sa.Integer),
        sa.Column("owner_id", sa.String(32), owner),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("id", sa.String(64), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("author", sa.Text, nullable=False),
        sa.Column("tiles", sa.Integer, nullable=False),
        sa.Column("wide", sa.Float, nullable=False),
        sa.Column("tall", sa.Float, nullable=False),
        sa.Column("grade", sa.String(16)),
        sa.Column("wins", sa.Integer),
        sa.Column("games", sa.Integer),
        sa.Column("added_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("number", name="pk_solitaire_layouts"),
        sa.UniqueConstraint("owner_id", "code", name="uq_solitaire_layouts_owner_id_code"),
    )
    op.create_table(
        "solitaire_favourites",
        reference("solitaire_favourites", "profile_id", "profiles"),
        sa.Column("layout", sa.Text),
        sa.PrimaryKeyConstraint("profile_id", "layout", name="pk_solitaire_favourites"),
    )
