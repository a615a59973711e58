"""Column types that take the same values on SQLite and on PostgreSQL."""

from datetime import datetime

import sqlalchemy as sa


class _Storable(sa.TypeDecorator[str]):
    """PostgreSQL refuses a NUL even in a search. JSON and TOML escape it, so none is lost."""

    impl = sa.String
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return value and value.replace("\0", "\ufffd")


class _StorableText(_Storable):
    impl = sa.Text
    cache_ok = True


class _Naive(sa.TypeDecorator[datetime]):
    """PostgreSQL would move a time that names its zone into the session's."""

    impl = sa.DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.replace(tzinfo=None)


def string(length: int) -> sa.String:
    """Only PostgreSQL holds a value to the length."""
    return sa.String(length).with_variant(_Storable(length), "postgresql")


TEXT = sa.Text().with_variant(_StorableText(), "postgresql")
TIME = sa.DateTime().with_variant(_Naive(), "postgresql")
