"""Putting cards in, and seeing what the server has of them."""

from playwright.sync_api import expect

from tests.browser.cards.tapping import open_card_id, wait_until_saved

CLUB = """title: Tuesday club
[2468]
FFF 222a 4444b 6666c X 25
22 444 6666 888 DD C 30
[Quints]
11111 22 3333 DDD (any run) X 40
"""


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def paste(page, text=CLUB):
    page.goto("/american/cards")
    button(page, "Paste").click()
    page.get_by_label("The card as text").fill(text)
    button(page, "Read it").click()
    expect(page.locator("[data-status]")).to_be_visible()
    return open_card_id(page)


def saved_text(page):
    """The open card, once it is saved."""
    wait_until_saved(page)
    url = f"/api/v1/american/cards/{open_card_id(page)}/export"
    return page.evaluate("async (url) => (await fetch(url)).text()", url)


def menu(page, item):
    button(page, "Print, share and more").click()
    page.get_by_role("dialog").get_by_role("button", name=item).click()
