from datetime import UTC, datetime

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tilehouse.errors import TilehouseError
from tilehouse.store.database import (
    FILE_NAME,
    REVISION,
    connect_to,
    open_database,
    site_id,
    upgrade,
    url_in,
)
from tilehouse.store.schema import metadata, profiles, solitaire_layouts
from tilehouse.store.solitaire.library import Library


@pytest.mark.both_databases
def test_the_migrations_build_exactly_the_schema(engine):
    with engine.connect() as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, metadata) == []
        assert context.get_current_revision() == REVISION


def test_layouts_and_favourites_from_before_digests_are_still_found_by_their_code(tmp_path):
    url, now = url_in(tmp_path), datetime.now(UTC)
    old = connect_to(url)
    with old.connect() as connection:
        upgrade(connection, "0009")
        connection.execute(profiles.insert(), {"id": "ann", "created_at": now})
        for code in ("one", "two"):
            layout = {"code": code, "id": code, "name": code, "author": "", "added_at": now}
            size = {"tiles": 2, "wide": 2, "tall": 1}
            connection.execute(solitaire_layouts.insert(), {"owner_id": "ann"} | layout | size)
            connection.exec_driver_sql(f"INSERT INTO solitaire_favourites VALUES ('ann', '{code}')")
        connection.commit()
    old.dispose()

    library = Library(open_database(url), "ann")
    assert library.remove(["one"]) == 1
    assert [each.portrait.code for each in library.kept()] == ["two"]
    assert library.favourites() == {"two"}


def test_commits_are_durable(tmp_path):
    with open_database(url_in(tmp_path)).connect() as connection:
        asked = [connection.exec_driver_sql(f"PRAGMA {p}") for p in ("journal_mode", "synchronous")]
        assert [answer.scalar() for answer in asked] == ["wal", 2]


def test_a_folder_may_have_any_name_and_opens_again(tmp_path):
    folder = tmp_path / "麻雀 100% #1 & co"
    assert site_id(open_database(url_in(folder))) == site_id(open_database(url_in(folder)))
    assert (folder / FILE_NAME).exists()


@pytest.mark.both_databases
def test_a_newer_database_is_refused(engine, database_url):
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(TilehouseError, match="newer Tilehouse"):
        open_database(database_url)


def test_a_damaged_file_is_named_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("not a database" * 100)
    with pytest.raises(TilehouseError, match=FILE_NAME):
        open_database(url_in(tmp_path))
    assert (tmp_path / FILE_NAME).read_text() == "not a database" * 100


def test_a_file_cannot_be_the_data_folder(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(TilehouseError, match="data folder"):
        url_in(tmp_path / "file")


@pytest.mark.parametrize("url", ["nonsense", "sqlite://", "mysql:///games"])
def test_only_an_sqlite_file_or_postgresql_will_do(url):
    with pytest.raises(TilehouseError, match="SQLite file"):
        open_database(url)
