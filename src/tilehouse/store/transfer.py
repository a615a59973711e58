"""Carrying every row between PostgreSQL and a backup's SQLite file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from tilehouse.errors import TilehouseError
from tilehouse.store import postgres, schema
from tilehouse.store.database import connect_to, name_of, open_database, revision_of, upgrade

_ROWS_AT_ONCE = 2_000


def in_use() -> TilehouseError:
    message = "Tilehouse is running with this data. Stop it, and restore again."
    return TilehouseError("in_use", message)


def to_file(address: str | sa.URL, file: Path) -> None:
    """From one snapshot, while play goes on. An older schema is copied, and not upgraded."""
    with _connected(connect_to(address)) as connection:
        connection.exec_driver_sql("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        postgres.be_patient(connection)
        if revision_of(connection) is None:
            raise TilehouseError("bad_database", f"{name_of(address)} holds no Tilehouse.")
        write_file(connection, file)


@contextmanager
def alone_in(address: str | sa.URL) -> Iterator[sa.Connection]:
    """One transaction, during which no Tilehouse is connected or can connect."""
    with _connected(open_database(address)) as connection:
        # Long enough for the connections of a process that has just stopped to end.
        connection.exec_driver_sql("SET LOCAL lock_timeout = '1s'")
        try:
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(postgres.IN_USE)))
        except sa.exc.OperationalError as error:
            raise (error if error.connection_invalidated else in_use()) from None
        postgres.be_patient(connection)
        yield connection


def holds_anything(connection: sa.Connection) -> bool:
    tables = [table for table in schema.metadata.sorted_tables if table is not schema.site]
    return any(connection.execute(sa.select(table).limit(1)).first() for table in tables)


def write_file(source: sa.Connection, file: Path) -> None:
    with _connected(_plain(file)) as target:
        upgrade(target, str(revision_of(source)))
        theirs, ours = sa.MetaData(), sa.MetaData()
        ours.reflect(target, only=lambda name, _: name != "alembic_version")
        theirs.reflect(source, only=list(ours.tables))
        target.execute(schema.site.delete())
        for table in ours.sorted_tables:
            _copy_rows(source, theirs.tables[table.name], target, table)


def read_file(target: sa.Connection, file: Path) -> None:
    """Replace every row with those of a file at the newest revision."""
    tables = schema.metadata.sorted_tables
    names = ", ".join(table.name for table in tables)
    target.exec_driver_sql(f"TRUNCATE {names}")
    with _connected(_plain(file)) as source:
        for table in tables:
            _copy_rows(source, table, target, table)
            # Rows that bring their own numbers do not move the sequence on.
            if (number := table.autoincrement_column) is not None:
                sequence = sa.func.pg_get_serial_sequence(table.name, number.name)
                # A sequence is not rolled back with a failed restore, so it may only rise.
                highest = sa.func.greatest(sa.func.max(number), sa.func.nextval(sequence))
                target.execute(sa.select(sa.func.setval(sequence, highest)))
    target.exec_driver_sql(f"ANALYZE {names}")


def _copy_rows(source: sa.Connection, old: sa.Table, target: sa.Connection, new: sa.Table) -> None:
    """In pages by key, so that a database of any size fits in memory."""
    key = list(old.primary_key)
    page = first = sa.select(old).order_by(*key).limit(_ROWS_AT_ONCE)
    while rows := source.execute(page).mappings().all():
        target.execute(new.insert(), [dict(row) for row in rows])
        page = first.where(sa.tuple_(*key) > tuple(rows[-1][column.name] for column in key))


def _plain(file: Path) -> sa.Engine:
    return sa.create_engine(sa.URL.create("sqlite", database=str(file)), hide_parameters=True)


@contextmanager
def _connected(engine: sa.Engine) -> Iterator[sa.Connection]:
    try:
        with engine.connect() as connection:
            yield connection
            connection.commit()
    finally:
        engine.dispose()
