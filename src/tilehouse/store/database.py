"""Opening the database, and bringing its schema up to date."""

import sqlite3
from pathlib import Path

import sqlalchemy as sa

from tilehouse.errors import TilehouseError
from tilehouse.store import schema

# The newest migration. Knowing it here spares an ordinary start from importing Alembic.
REVISION = "0009"
FILE_NAME = "tilehouse.sqlite3"

_MIGRATIONS = Path(__file__).parent / "migrations"


def url_in(data_dir: Path) -> sa.URL:
    """The address of the SQLite file in a folder, which is made if need be."""
    try:
        data_dir.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise TilehouseError(
            "bad_data_dir", f"Cannot use {data_dir} as the data folder: {error.strerror}."
        ) from None
    return sa.URL.create("sqlite", database=str(data_dir.resolve() / FILE_NAME))


def file_of(address: str | sa.URL) -> Path:
    return Path(str(_sqlite_url(address).database))


def existing_file(address: str | sa.URL) -> Path:
    if not (file := file_of(address)).is_file():
        raise TilehouseError("bad_database", f"There is no database at {file}. See --data-dir.")
    return file


def open_database(address: str | sa.URL) -> sa.Engine:
    url = _sqlite_url(address)
    engine = sa.create_engine(url, connect_args={"timeout": 10})
    sa.event.listen(engine, "connect", _configure)
    try:
        with engine.connect() as connection:
            if _revision(connection) != REVISION:
                upgrade(connection)
    except sa.exc.DBAPIError as error:
        engine.dispose()
        raise TilehouseError(
            "bad_database", f"Cannot open the database {url.database}: {error.orig}."
        ) from None
    return engine


def site_id(engine: sa.Engine) -> str:
    with engine.connect() as connection:
        return str(connection.scalar(sa.select(schema.site.c.id)))


def upgrade(connection: sa.Connection) -> None:
    from alembic import command, config, script

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    # The lock makes a second process wait, and an interrupted upgrade leaves no trace.
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    known = {step.revision for step in script.ScriptDirectory(_MIGRATIONS).walk_revisions()}
    if (found := _revision(connection)) and found not in known:
        raise TilehouseError(
            "newer_format", "This database was written by a newer Tilehouse. Update to open it."
        )
    command.upgrade(settings, "head")
    connection.commit()


def _sqlite_url(address: str | sa.URL) -> sa.URL:
    try:
        url = sa.make_url(address)
    except (sa.exc.ArgumentError, ValueError):
        url = None
    if url is None or url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise TilehouseError(
            "bad_database", "The database URL must name an SQLite file, as in sqlite:///games.db."
        )
    return url


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _revision(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    return revision
