import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.solitaire.table import BAMBOO, DRAGONS
from tests.solitaire.positions import TRAP_PLAN

START = datetime(2030, 1, 1, tzinfo=UTC)


@pytest.fixture
def clock(table):
    """The page's timers, which move only when told. The trap is open, and its time is 0:00."""
    table.page.clock.install(time=START)
    table.page.clock.pause_at(START + timedelta(hours=1))
    table.open_trap()
    return table.page.clock


def test_pause_hides_the_faces_and_stops_the_clock(table, clock):
    table.tool("Hint")
    expect(table.page.get_by_role("log")).to_contain_text("1 dot")
    clock.run_for(3000)
    table.press("Pause")
    clock.run_for(60_000)
    assert table.seconds() == 3
    assert len(set(table.tiles.locator("img").evaluate_all("all => all.map(i => i.src)"))) == 1
    assert not re.search("dot|bamboo|dragon", table.page.locator("body").aria_snapshot())
    table.click(*BAMBOO)
    table.expect_pairs_left(4)
    table.press("Resume", table.region("Paused"))
    clock.run_for(2000)
    assert table.seconds() == 5
    assert "red dragon" in table.page.locator("main").aria_snapshot()


def test_a_pause_outlasts_a_reload(table, clock):
    clock.run_for(3000)
    table.press("Pause")
    table.reload()
    clock.run_for(5000)
    expect(table.region("Paused")).to_be_visible()
    assert table.seconds() == 3


def test_the_clock_stops_under_a_dialog_and_a_shown_solution(table, clock):
    table.tool("More")
    clock.run_for(5000)
    table.dialog.get_by_role("button", name="Show solution").click()
    expect(table.region("Solution")).to_be_visible()
    clock.run_for(5000)
    table.press("Back to my game")
    clock.run_for(2000)
    assert table.seconds() == 2


def test_a_hidden_tab_stops_the_clock(table, clock):
    clock.run_for(3000)
    table.set_hidden(True)
    clock.run_for(60_000)
    table.set_hidden(False)
    clock.run_for(2000)
    assert table.seconds() == 5


def test_neither_the_system_clock_nor_a_sleeping_machine_changes_the_time(table, clock):
    for days in (400, -400):
        clock.set_system_time(START + timedelta(days=days))
        clock.run_for(2000)
    clock.fast_forward("01:00:00")
    clock.run_for(1000)
    assert table.seconds() == 5


def test_the_time_survives_a_reload_and_stops_at_the_win(table, clock):
    table.match(BAMBOO)
    clock.run_for(7000)
    table.reload()
    assert table.seconds() == 7
    clock.run_for(2000)
    table.match(*TRAP_PLAN[:2], DRAGONS)
    victory = table.expect_victory("Your best")
    clock.run_for(9000)
    assert table.seconds() == 9
    expect(table.figure("Time", victory)).to_have_text("0:09")


def test_restart_resets_the_clock(table, clock):
    clock.run_for(7000)
    table.match(BAMBOO)
    table.menu("Restart")
    clock.run_for(500)
    table.press("Restart", table.dialog)
    expect(table.tiles).to_have_count(8)
    clock.run_for(1000)
    assert table.seconds() == 1
    table.reload()
    assert table.seconds() == 1
    table.wait_until_saved(lambda game: game.moved and not game.at)
