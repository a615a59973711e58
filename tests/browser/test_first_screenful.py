"""What a phone must show without scrolling."""

import pytest
from playwright.sync_api import expect

from tests.browser.solitaire.table import LOSING, Table


@pytest.mark.parametrize("screen", ["phone", "sideways"])
def test_home_shows_the_three_games_continue_and_todays_challenge(new_page, server, screen):
    page = new_page(screen)
    Table(page, server).open_trap().match(LOSING)
    page.wait_for_load_state("networkidle")
    page.goto("/")
    for name in ("Continue", "Today’s challenge"):
        expect(page.get_by_role("heading", name=name)).to_be_in_viewport(ratio=1)
    plays = page.locator(".games .primary")
    expect(plays).to_have_count(3)
    for play in plays.all():
        expect(play).to_be_in_viewport(ratio=1)


def test_sideways_the_calculator_shows_the_hand_beside_every_face(new_page):
    page = new_page("sideways")
    page.goto("/hongkong/calculator")
    for part in (".entry > .card", ".faces"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
