import pytest
from playwright.sync_api import expect

from tests.browser.tour.tourist import Tourist


@pytest.mark.slow
def test_an_online_table_brings_its_players_and_its_host_cannot_undo_the_game(new_page, server):
    ann, *rivals = (Tourist(new_page, server, None, None, "phone", "felt") for _ in range(3))
    page = ann.page
    page.goto("/groups")
    page.get_by_label("The group’s name").fill("Tuesdays")
    page.get_by_label("Your name").fill("Ann")
    ann.press("Start a group", "Invite")
    link = page.get_by_label("Link to this group").input_value()
    ann.press("Close")
    for rival, name in zip(rivals, ("Bo", "Cy"), strict=True):
        rival.page.goto(link)
        rival.page.get_by_label("Your name").fill(name)
        rival.press("Join the group")
    expect(page.get_by_text("Here now: Bo and Cy")).to_be_visible()
    ann.press("Tournament", "Start a tournament")
    ann.choose("Where", "Online")
    ann.press("Draw seats for 3")
    page.get_by_role("button", name="Take your seat").dblclick()
    page.wait_for_url("**/t/*")
    for rival in rivals:
        expect(rival.page).to_have_url(page.url)

    asking = "fetch(`/api/v1/parties/${location.pathname.slice(3)}`).then((it) => it.json())"
    [host] = (
        it for it in (ann, *rivals) if (view := it.page.evaluate(asking))["me"] == view["host"]
    )
    host.press("Menu")
    menu = host.page.get_by_role("dialog")
    expect(menu).to_contain_text("Table options")
    for gone in ("Rematch", "Close the table"):
        expect(menu).not_to_contain_text(gone)
    host.press("Players")
    players = host.page.get_by_role("dialog", name="Players")
    expect(players).to_contain_text("Cy")
    expect(players).not_to_contain_text("Replace with a bot")
