import re

import pytest
from playwright.sync_api import expect

from tests.browser.solitaire.table import BAMBOO, DRAGONS, LOSING
from tests.solitaire.positions import TRAP_PLAN, dealt, row
from tilehouse.solitaire import Board, builtin_layouts

_CENTRES = """(all) => all
  .map((tile) => tile.getBoundingClientRect())
  .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])"""


def win_by_mouse(table, layout):
    fresh = table.open_deal(layout)
    expect(table.figure("Pairs you can take")).to_have_text(str(len(fresh.board.matches())))
    centres = table.page.locator("[data-tile]").evaluate_all(_CENTRES)
    for pair in fresh.solution:
        for tile in pair:
            table.page.mouse.click(*centres[tile])
    table.expect_victory("Your best unaided time")


def test_a_game_is_won_by_mouse_without_waiting_for_any_motion(new_table):
    win_by_mouse(new_table(reduced_motion="no-preference"), "easy")


@pytest.mark.slow
@pytest.mark.parametrize("layout", [layout.id for layout in builtin_layouts()])
def test_every_layout_is_won_by_mouse(table, layout):
    win_by_mouse(table, layout)


def test_a_click_selects_a_second_deselects_and_a_mismatch_moves_the_selection(trap):
    trap.click(4)
    assert trap.numbers(trap.selected) == [4]
    trap.click(4)
    assert trap.numbers(trap.selected) == []
    trap.click(4, 6)
    assert trap.numbers(trap.selected) == [6]
    trap.click(7)
    trap.expect_pairs_left(3)
    expect(trap.figure("Pairs you can take")).to_have_text("4")
    expect(trap.page.get_by_role("log")).to_contain_text("Matched the red dragon. Pairs left: 3.")


def test_flowers_match_flowers_but_not_seasons(table):
    table.open_stored(dealt(Board([(4 * x, 0, 0) for x in range(4)], ["1f", "5f", "6f", "2f"])))
    table.click(0, 1)
    assert table.numbers(table.selected) == [1]
    table.click(2, 0, 3)
    table.expect_victory("Board cleared")


def test_a_blocked_tile_says_why_and_marks_what_is_in_its_way(table):
    fresh = table.open_deal("turtle")
    at = fresh.board.positions.index
    marks_after_click = """async (tile) => {
      tile.click();
      await new Promise(requestAnimationFrame);
      const marked = document.querySelectorAll("[data-mark=inTheWay]");
      return [[...marked].map((tile) => Number(tile.dataset.tile)), document.body.innerText];
    }"""
    top = max(fresh.board.positions, key=lambda place: place.level)
    marked, said = table.tile(at((top.x - 1, top.y - 1, top.level - 1))).evaluate(marks_after_click)
    assert marked == [at(top)]
    assert "is covered by another tile" in said

    marked, said = table.tile(at((4, 0, 0))).evaluate(marks_after_click)
    assert marked == [at((2, 0, 0)), at((6, 0, 0))]
    assert "has a tile on each side" in said
    expect(table.selected).to_have_count(0)
    expect(table.marked("inTheWay")).to_have_count(0)


def test_blocked_tiles_are_dimmed_until_that_is_switched_off(table):
    table.open_stored(dealt(row("1p 2p 2p 1p")))

    def washes():
        table.page.mouse.move(0, 0)
        wash = "tile => getComputedStyle(tile, '::after').backgroundColor"
        return [table.tile(tile).evaluate(wash) for tile in (0, 1)]

    free, blocked = washes()
    assert blocked != free
    table.switch("Dim blocked tiles")
    table.reload()
    assert washes() == [free, free]


def test_undo_reshuffle_and_restart_clear_the_selection(trap):
    trap.match(BAMBOO)
    for change in (
        lambda: trap.tool("Undo"),
        lambda: trap.tool("Reshuffle"),
        trap.restart,
    ):
        trap.match([0])
        expect(trap.selected).to_have_count(1)
        change()
        expect(trap.selected).to_have_count(0)


def test_undo_and_redo_pass_through_a_reshuffle_after_a_reload(table):
    fresh = table.open_deal("easy")
    boards = [table.labels()]
    table.match(fresh.solution[0])
    boards.append(table.labels())
    table.tool("Reshuffle")
    expect(table.caption).to_contain_text("Reshuffled")
    boards.append(table.labels())
    assert boards[2] != boards[1]
    table.match(table.saved().board.matches()[0])
    boards.append(table.labels())

    table.reload()
    for board in boards[-2::-1]:
        table.tool("Undo")
        assert table.labels() == board
    expect(table.button("Undo")).to_be_disabled()
    table.reload()
    for board in boards[1:]:
        table.tool("Redo")
        assert table.labels() == board
    expect(table.button("Redo")).to_be_disabled()


def test_undo_is_not_help(trap):
    trap.match(LOSING)
    trap.tool("Undo")
    trap.match(*TRAP_PLAN)
    trap.expect_victory("Your best unaided time")


def test_restart_asks_first(trap):
    trap.match(BAMBOO)
    trap.menu("Restart")
    trap.press("Cancel", trap.dialog)
    trap.expect_pairs_left(3)


def test_restart_puts_back_the_deal_and_keeps_the_counts_of_help(trap):
    start = trap.labels()
    trap.tool("Hint")
    expect(trap.marked("hint")).to_have_count(2)
    trap.match(BAMBOO)
    trap.tool("Reshuffle")
    expect(trap.caption).to_contain_text("Reshuffled")
    trap.restart()
    assert trap.labels() == start
    trap.match(*TRAP_PLAN)
    victory = trap.expect_victory("Your best aided time")
    expect(trap.figure("Hints", victory)).to_have_text("1")
    expect(trap.figure("Reshuffles", victory)).to_have_text("1")


def test_a_tile_brought_back_in_mid_flight_can_be_played_at_once(new_table):
    trap = new_table(reduced_motion="no-preference").open_trap()
    trap.click(*BAMBOO)
    trap.keys(*["Control+z", "Control+y"] * 4, "Control+z")
    trap.expect_pairs_left(4)
    trap.page.wait_for_function("() => !document.getAnimations().length")
    assert trap.tiles.evaluate_all(
        "tiles => tiles.every(tile => getComputedStyle(tile.parentElement).opacity === '1')"
    )
    trap.match(*TRAP_PLAN)
    trap.expect_victory("Your best unaided time")


def test_the_second_half_of_a_double_click_chooses_nothing_that_has_just_appeared(trap):
    def second_click_on(button):
        button.hover()
        trap.page.mouse.down(click_count=2)
        trap.page.mouse.up(click_count=2)

    trap.match(LOSING, BAMBOO, DRAGONS)
    second_click_on(trap.button("Restart"))
    expect(trap.dialog).to_have_count(0)
    trap.restart()
    trap.match(*TRAP_PLAN)
    second_click_on(trap.button("Link to this deal"))
    expect(trap.dialog).to_have_count(0)
    expect(trap.page.get_by_role("log")).to_contain_text(re.compile(r"Board cleared in \d"))
