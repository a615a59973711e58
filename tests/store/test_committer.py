from threading import Event

import pytest
import sqlalchemy as sa

from tilehouse.store.conflicts import ConflictError
from tilehouse.store.schema import profiles

pytestmark = pytest.mark.both_databases


def add(site, name, fault=None):
    def write(connection):
        if fault is ConflictError:
            raise fault
        connection.execute(profiles.insert().values(id=name, created_at=site.now()))
        if fault:
            raise fault
        return name

    return site.committer.submit(name, write)


def in_one_group(site, *writers):
    """Gives each one's result or error, the rows that were kept, and the commits that it took."""
    began, go, commits = Event(), Event(), []
    first = site.committer.submit("", lambda _: (began.set(), go.wait(30)))
    began.wait(30)
    outcomes = [add(site, *writer) for writer in writers]
    sa.event.listen(site.engine, "commit", commits.append)
    go.set()
    first.result()
    results = [type(it.exception()) if it.exception() else it.result() for it in outcomes]
    with site.engine.connect() as connection:
        return results, set(connection.scalars(sa.select(profiles.c.id))), len(commits) - 1


def test_those_who_waited_share_a_commit_though_one_was_overtaken(site):
    results = in_one_group(site, ["c"], ["b", ConflictError], ["a"])
    assert results == (["c", ConflictError, "a"], {"a", "c"}, 1)


def test_a_writer_that_fails_half_way_leaves_nothing_and_harms_nobody(site):
    results, kept, _ = in_one_group(site, ["a"], ["b", KeyError], ["a"], ["c"])
    assert (results, kept) == (["a", KeyError, ConflictError, "c"], {"a", "c"})
