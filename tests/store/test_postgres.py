import socket
import sys
from queue import SimpleQueue

import pytest

from tests.postgres import name_in
from tilehouse.errors import TilehouseError
from tilehouse.store.changes import Changes
from tilehouse.store.database import open_database


def refusal_of(url):
    with pytest.raises(TilehouseError) as refused:
        open_database(url)
    assert refused.value.code == "bad_database"
    return str(refused.value)


def test_a_bad_url_is_explained_without_its_password(cluster):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        nobody = f"127.0.0.1:{unheard.getsockname()[1]}"
        here = f"127.0.0.1:{cluster.port}"
        for url, cause in {
            f"postgresql://ann:sesame@{nobody}/games": "refused",
            f"postgresql://tilehouse:sesame@{here}/games": "password authentication failed",
            f"postgres://{here}/games?user=ann&password=sesame": "password authentication failed",
            f"postgresql://ann:sesame@{here}/games?colour=red": "colour",
            f"postgresql://ann:open@sesame@{here}/games": "%40",
            "postgresql://ann:sesame@127.0.0.1:port/games": "postgresql://USER",
        }.items():
            message = refusal_of(url)
            assert cause in message
            assert "sesame" not in message
    assert '"mistyped" does not exist' in refusal_of(cluster.url("mistyped"))
    assert "UTF8" in refusal_of(
        cluster.empty("TEMPLATE template0 ENCODING LATIN1 LOCALE_PROVIDER libc")
    )


def test_a_missing_extra_is_named(cluster, monkeypatch):
    url = cluster.url("postgres")
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "tilehouse[postgres]" in refusal_of(url)


def test_commits_wait_for_the_disk_whatever_the_databases_default(cluster, postgres_url):
    assert cluster.execute("SHOW synchronous_commit") == [("off",)]
    with (engine := open_database(postgres_url)).connect() as connection:
        assert connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"
    engine.dispose()


@pytest.fixture
def ends(postgres_url):
    """Two processes' ends of the channel, each with what it has heard."""
    engine, heard = open_database(postgres_url), [SimpleQueue(), SimpleQueue()]
    ends = [Changes(engine, each.put) for each in heard]
    for end, queue in zip(ends, heard, strict=True):
        end.start()
        assert queue.get(timeout=30) is None
    yield ends[0], *heard
    for end in ends:
        end.stop()
    engine.dispose()


def test_more_changes_than_fit_in_a_notification_all_reach_the_others_alone(ends):
    sender, own, others = ends
    unheard = {f"{number:032}" for number in range(1_000)}
    for party in unheard:
        sender.announce(party)
    while unheard:
        unheard -= set(others.get(timeout=30))
    assert own.empty()


def test_after_a_lost_connection_every_table_is_looked_at_again(cluster, postgres_url, ends):
    sender, _, others = ends
    cluster.execute(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
        f"WHERE datname = '{name_in(postgres_url)}'"
    )
    assert [others.get(timeout=30) for _ in ("lost", "back")] == [None, None]
    sender.announce("party")
    assert others.get(timeout=30) == ["party"]
