"""Keys that fit in PostgreSQL's indexes, and a mark on tables that have been cleared."""

import hashlib

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    _add_digest("solitaire_layouts", "code")
    with op.batch_alter_table("solitaire_layouts") as layouts:
        layouts.alter_column("digest", existing_type=sa.String(64), nullable=False)
        layouts.drop_constraint("uq_solitaire_layouts_owner_id_code", type_="unique")
        layouts.create_unique_constraint(
            "uq_solitaire_layouts_owner_id_digest", ["owner_id", "digest"]
        )
    _add_digest("solitaire_favourites", "layout")
    with op.batch_alter_table("solitaire_favourites") as favourites:
        favourites.alter_column("digest", existing_type=sa.String(64), nullable=False)
        favourites.drop_constraint("pk_solitaire_favourites", type_="primary")
        favourites.create_primary_key("pk_solitaire_favourites", ["profile_id", "digest"])
    op.add_column(
        "parties", sa.Column("cleared", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_index("ix_parties_cleared", "parties", ["cleared"])


def _add_digest(name: str, of: str) -> None:
    op.add_column(name, sa.Column("digest", sa.String(64)))
    table, connection = sa.table(name, sa.column(of), sa.column("digest")), op.get_bind()
    # One index serves every update, which would otherwise each read the whole table.
    op.create_index("ix_while_digesting", name, [of], postgresql_using="hash")
    for text in connection.scalars(sa.select(table.c[of]).distinct()).all():
        digest = hashlib.sha256(text.encode()).hexdigest()
        connection.execute(table.update().where(table.c[of] == text).values(digest=digest))
    op.drop_index("ix_while_digesting", name)
