from threading import Event

import pytest
import sqlalchemy as sa

from tilehouse.store import log
from tilehouse.store.conflicts import ConflictError
from tilehouse.store.parties.model import Customs, Guest, Party
from tilehouse.store.parties.parties import next_revision
from tilehouse.store.schema import game_log, parties

pytestmark = pytest.mark.both_databases


@pytest.fixture
def games(site):
    """By party, its game."""
    made = {}
    for name in "_abc":
        party = Party(name, name, "american", {}, Customs(), guests=[Guest(0, name, "Ann")])
        site.parties.create(party, "", site.now())
        with site.engine.begin() as connection:
            made[name] = log.create_game(connection, name, "american", 1, {}, site.now())
    return made


def submit(site, games, name, finish=lambda _: "done", loaded=0):
    party = Party(name, name, "american", {}, Customs(), revision=loaded)
    entry = log.row(games[name], "move", log.Entry(1, site.now(), []))
    return site.committer.submit(next_revision(party, site.now()), [entry], finish)


def in_one_group(site, games, *changes):
    """Each one's result or error, the parties that moved on, and what the database was sent."""
    began, go, sent = Event(), Event(), []
    first = submit(site, games, "_", lambda _: (began.set(), go.wait(30)))
    began.wait(30)
    outcomes = [submit(site, games, **change) for change in changes]
    sa.event.listen(site.engine, "commit", lambda _: sent.append("COMMIT"))
    sa.event.listen(site.engine, "before_cursor_execute", lambda *it: sent.append(it[2].split()[0]))
    go.set()
    first.result()
    results = [type(it.exception()) if it.exception() else it.result() for it in outcomes]
    statements = sent[1:]
    with site.engine.connect() as connection:
        moved = set(connection.scalars(sa.select(parties.c.id).filter_by(revision=1)))
        logged = set(connection.scalars(sa.select(game_log.c.game_id).filter_by(sequence=1)))
    assert logged == {games[name] for name in moved}
    return results, moved - {"_"}, statements


def test_those_who_waited_share_two_statements_and_a_commit(site, games):
    results = in_one_group(site, games, {"name": "c"}, {"name": "b"}, {"name": "a"})
    assert results == (["done"] * 3, {"a", "b", "c"}, ["UPDATE", "INSERT", "COMMIT"])


def test_those_who_waited_share_a_commit_though_one_was_overtaken(site, games):
    changes = {"name": "c"}, {"name": "b", "loaded": 7}, {"name": "a"}, {"name": "a"}
    results, moved, sent = in_one_group(site, games, *changes)
    assert (results, moved) == (["done", ConflictError, "done", ConflictError], {"a", "c"})
    assert sent.count("COMMIT") == 1


def test_a_change_that_fails_half_way_leaves_nothing_and_harms_nobody(site, games):
    changes = {"name": "a"}, {"name": "b", "finish": lambda _: {}["key"]}, {"name": "c"}
    results, moved, _ = in_one_group(site, games, *changes)
    assert (results, moved) == (["done", KeyError, "done"], {"a", "c"})
