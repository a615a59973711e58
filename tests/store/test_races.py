"""What several processes may do at the same moment."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from threading import Barrier

import pytest

from tests.american.positions import dealt
from tests.parties.room import bots_answer
from tests.running import awaited
from tests.server.player import InlineWorker
from tilehouse.errors import TilehouseError
from tilehouse.hongkong.rules import preset
from tilehouse.server.context import Site
from tilehouse.server.parties.live import LiveParty
from tilehouse.server.parties.pacing import move_on
from tilehouse.store.conflicts import ConflictError
from tilehouse.store.database import connect_to, upgrade, url_in
from tilehouse.store.house_rules import MAX_HOUSE_RULES, HouseRules

pytestmark = pytest.mark.both_databases

OPEN_ON_CUE = """
import sys, alembic.command
from tilehouse.store.database import connect_to, open_database, site_id
connect_to(sys.argv[1])
print(flush=True)
input()
print(site_id(open_database(sys.argv[1])))
"""


@pytest.mark.parametrize("revision", [None, pytest.param("0006", marks=pytest.mark.slow)])
def test_processes_start_together_on_an_empty_or_older_database(
    request, dialect, tmp_path, revision
):
    url = url_in(tmp_path) if dialect == "sqlite" else request.getfixturevalue("cluster").empty()
    if revision:
        with (engine := connect_to(url)).connect() as connection:
            upgrade(connection, revision)
        engine.dispose()
    command = [sys.executable, "-c", OPEN_ON_CUE, str(url)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with ExitStack() as stack:
        starting = [stack.enter_context(subprocess.Popen(command, **pipes)) for _ in range(3)]
        for process in starting:
            process.stdout.readline()
        for process in starting:
            process.stdin.write(b"\n")
            process.stdin.flush()
        sites = {process.communicate(timeout=60)[0] for process in starting}
    assert [process.returncode for process in starting] == [0, 0, 0]
    assert len(sites) == 1


def test_of_two_processes_that_ask_the_bots_the_same_question_one_moves(room, site, clock):
    room.open(1, dealt())
    room.skip(1)
    other = Site(site.engine, InlineWorker(), InlineWorker(), clock)
    first, second = (LiveParty.load(each, each.parties.find(room.code)) for each in (site, other))
    answer = bots_answer(room.live, room.presence)
    for live in (first, second):
        move_on(live, room.presence, answer)
    awaited(first.commit)
    with pytest.raises(ConflictError):
        awaited(second.commit)
    again = LiveParty.load(other, other.parties.find(room.code))
    assert (again.table.saved.sequence, again.state) == (len(answer.turns), first.state)


def test_only_one_of_many_takes_the_last_place_under_a_limit(site, player):
    kept, rules, together = HouseRules(site.engine, player.profile), preset(), Barrier(6)
    for number in range(MAX_HOUSE_RULES - 1):
        kept.save(f"early{number}", rules, site.now())

    def save(number):
        together.wait()
        with suppress(TilehouseError):
            kept.save(f"late{number}", rules, site.now())

    with ThreadPoolExecutor(together.parties) as pool:
        list(pool.map(save, range(together.parties)))
    assert len(kept.all()) == MAX_HOUSE_RULES
