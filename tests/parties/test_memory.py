"""A process judges moves from memory, which another may have made stale."""

from functools import partial

import pytest
import sqlalchemy as sa
from fastapi.testclient import TestClient

from tests.american.positions import in_play
from tests.parties.room import API
from tests.server.player import InlineWorker, refusal
from tilehouse.errors import IllegalActionError
from tilehouse.server.app import create_app
from tilehouse.server.context import Site
from tilehouse.server.parties.commands import PartyCommand

pytestmark = pytest.mark.both_databases

DISCARD = {"kind": "discard", "tile": "1m"}


@pytest.fixture
def ann(room):
    ann, _ = room.open(2, in_play("11m"))
    ann.do("say", text="Hello")
    return ann


@pytest.fixture
def elsewhere(site, clock, ann):
    """Ann's browser at another process, which tells this one nothing."""
    other = Site(site.engine, InlineWorker(), InlineWorker(), clock)
    with TestClient(create_app(other), cookies=ann.client.cookies) as client:
        yield client


def tell(client, room, kind, **fields):
    body = {"id": f"{kind}-elsewhere", "command": {"kind": kind, **fields}}
    client.post(f"{API}/{room.code}/commands", json=body).raise_for_status()


def discarding(site, client, room, ann):
    """What hands her discard to the host, and the statements that the database is then sent."""
    move = PartyCommand(id="move", command={"kind": "act", "action": DISCARD, **ann.prompt})
    party_id, sent = room.party.id, []
    sa.event.listen(site.engine, "before_cursor_execute", lambda *it: sent.append(it[2].split()[0]))
    receive = client.app.state.host.receive
    return partial(client.portal.call, receive, party_id, ann.profile, move), sent


def test_a_move_reads_nothing(site, client, room, ann):
    discard, sent = discarding(site, client, room, ann)
    discard()
    assert sent == ["UPDATE", "INSERT"]


def test_a_refusal_is_checked_with_one_query(site, client, room, ann):
    ann.do("pause")
    discard, sent = discarding(site, client, room, ann)
    with pytest.raises(IllegalActionError, match="paused"):
        discard()
    assert sent == ["SELECT"]


def test_a_move_that_memory_allows_is_refused_if_the_table_has_changed(room, ann, elsewhere):
    prompt = ann.prompt
    tell(elsewhere, room, "pause")
    assert refusal(ann.send("act", action=DISCARD, **prompt)) == (409, "paused")


def test_a_move_that_memory_refuses_is_made_if_the_table_has_changed(room, ann, elsewhere):
    prompt = ann.prompt
    ann.do("pause")
    tell(elsewhere, room, "resume")
    assert ann.do("act", action=DISCARD, **prompt)["play"]["moment"]["view"]["live_discard"]


def test_a_profile_that_was_erased_elsewhere_cannot_move(ann, elsewhere):
    prompt = ann.prompt
    elsewhere.delete("/api/v1/profile").raise_for_status()
    assert refusal(ann.send("act", action=DISCARD, **prompt)) == (401, "no_profile")
