"""Columns that migrations share. Old migrations run on this, so it may only grow."""

import sqlalchemy as sa


def reference(table: str, column: str, parent: str) -> sa.Column[str]:
    key = sa.ForeignKey(f"{parent}.id", name=f"fk_{table}_{column}", ondelete="CASCADE")
    return sa.Column(column, sa.String(32), key, nullable=False)
