"""Connecting to PostgreSQL, which any number of processes may share."""

from typing import TYPE_CHECKING, Any

import sqlalchemy as sa

from tilehouse.errors import TilehouseError

if TYPE_CHECKING:
    import psycopg

# Advisory locks, whose keys spell "tile" and a number. Every connection shares the first, so that
# a restore can tell that it is alone.
IN_USE, UPGRADING = 0x74696C65_00000001, 0x74696C65_00000002

# So that a database that has vanished is noticed in seconds. The URL may say otherwise.
_CONNECTING = {
    "application_name": "tilehouse",
    "client_encoding": "utf8",
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
_SESSION = f"""
SET default_transaction_isolation = 'read committed';
SET lock_timeout = '10s';
-- A process that freezes in a transaction must not hold its table for ever.
SET idle_in_transaction_session_timeout = '5s';
-- What was acknowledged must be on disk, whatever the database's default.
SELECT set_config('synchronous_commit', 'on', false)
WHERE current_setting('synchronous_commit') = 'off';
SELECT pg_advisory_lock_shared({IN_USE})
"""


def create_engine(url: sa.URL) -> sa.Engine:
    usual = {name: value for name, value in _CONNECTING.items() if name not in url.query}
    try:
        engine = sa.create_engine(
            url.set(drivername="postgresql+psycopg"),
            connect_args=usual,
            hide_parameters=True,
            isolation_level="AUTOCOMMIT",
            pool_size=8,
            max_overflow=0,
            pool_timeout=10,
        )
    except ImportError:
        message = 'PostgreSQL needs an extra package: pip install "tilehouse[postgres]".'
        raise TilehouseError("bad_database", message) from None
    sa.event.listen(engine, "connect", _configure)
    for sending in ("do_execute", "do_executemany", "do_execute_no_params"):
        sa.event.listen(engine, sending, _begin_at_first_write)
    return engine


def be_patient(connection: sa.Connection) -> None:
    """Lift the time limits, for the rest of a transaction that is meant to be long."""
    for limit in ("lock_timeout", "idle_in_transaction_session_timeout", "statement_timeout"):
        connection.exec_driver_sql(f"SET LOCAL {limit} = 0")


def _configure(connection: "psycopg.Connection[Any]", _record: object) -> None:
    if (encoding := connection.info.parameter_status("server_encoding")) != "UTF8":
        connection.close()
        message = f"The database is in {encoding}. Tilehouse needs one made with --encoding UTF8."
        raise TilehouseError("bad_database", message)
    connection.execute(_SESSION)


def _begin_at_first_write(cursor: "psycopg.Cursor[Any]", statement: str, *_: object) -> None:
    """As SQLite's driver does. A read then costs one round trip, not three."""
    idle = cursor.connection.pgconn.transaction_status == 0
    if idle and not statement.startswith(("SELECT", "BEGIN")):
        cursor.connection.execute("BEGIN", prepare=False)
