from datetime import date

import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible
from tests.browser.solitaire.table import BAMBOO, DRAGONS, LOSING
from tests.solitaire.positions import TRAP_PLAN


@pytest.mark.parametrize(
    ("theme", "screen"),
    [("Felt", "phone"), ("Light", "laptop"), ("Dark", "sideways"), ("High contrast", "phone")],
)
def test_axe_finds_nothing_serious_on_any_screen_or_dialog(new_table, theme, screen):
    table = new_table(screen).open_trap()
    page = table.page

    def check(once_shown):
        expect(once_shown.first).to_be_visible()
        assert_accessible(page)

    def check_dialog(text):
        check(table.dialog.get_by_text(text))
        table.press("Close")

    table.menu("Settings")
    table.dialog.get_by_role("radio", name=theme).check()
    table.press("Erase…")
    check_dialog("Erase everything")
    table.tool("Hint")
    check(table.marked("hint"))
    table.tool("More")
    check_dialog("Show solution")
    table.menu("Link to this deal")
    check_dialog("Copy")
    table.menu("How to play")
    check_dialog("Keys")
    table.press("Pause")
    check(table.region("Paused"))
    table.keys("p")

    table.match(LOSING, BAMBOO, DRAGONS)
    check(table.region("No matches left"))
    table.press("New game")
    check_dialog("Butterfly")
    table.press("What went wrong?")
    check(table.region("Move 1 lost the game"))
    table.press("Show the win")
    check(table.button("Next pair"))
    table.open_deal("turtle")
    check_dialog("Keep playing")

    table.open_trap(daily=date(2025, 3, 3)).match(*TRAP_PLAN)
    check(table.expect_victory("Your best"))
    table.press("Calendar")
    check_dialog("Won later")
    for address, text in {
        "/": "Continue",
        "/stats": "Best unaided",
        "/solitaire?layout=nope": "There is no layout",
        "/nowhere": "No such page",
    }.items():
        page.goto(address)
        check(page.get_by_text(text))
