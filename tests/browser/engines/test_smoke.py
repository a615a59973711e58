import shutil

import pytest

from scripts.other_browsers import FIREFOX, WEBKIT
from tests.browser.engines.drivers import Firefox, WebKit
from tests.browser.engines.visitor import Visitor
from tests.running import wait_until
from tilehouse.server.pages import listed_pages
from tilehouse.solitaire import deal

pytestmark = pytest.mark.slow

DRIVERS = {FIREFOX: Firefox, WEBKIT: WebKit}
UNCHOSEN = "[data-key][aria-pressed=false]:not(:has([data-code=J]))"


@pytest.fixture(scope="module", params=DRIVERS)
def driver(request, tmp_path_factory):
    if not shutil.which(request.param):
        pytest.skip(f"{request.param} is not installed")
    with DRIVERS[request.param].start(tmp_path_factory.mktemp("profile")) as driver:
        yield driver


@pytest.fixture
def me(driver, server):
    me = Visitor(driver, server.url)
    me.arrive()
    yield me
    assert me.run("faults") == []


def test_solitaire_matches_a_pair_and_gives_a_hint(me):
    me.go("/solitaire?layout=turtle&seed=smoke")
    for tile in deal("turtle", "smoke").solution[0]:
        me.click(f'[data-tile="{tile}"]')
    wait_until(lambda: me.count("[data-tile]") == 142)
    me.type("h")
    me.read("Keeps the board winnable")


def test_american_passes_three_tiles(me):
    me.click("a[href='/american']")
    for chosen in (1, 2, 3):
        me.click(UNCHOSEN)
        wait_until(lambda chosen=chosen: me.count("[data-key][aria-pressed=true]") == chosen)
    me.click("button", "Pass right")
    me.read("Pass 2 of 3")


def test_hong_kong_discards_a_tile(me):
    me.click("a[href='/hongkong']")

    def my_turn():
        at = me.run("document.querySelector('[data-waiting]')?.dataset.waiting")
        if at is None or me.count("[data-key][aria-label*='just drawn']"):
            return at is not None
        me.click("[data-waiting] button", "Pass")
        wait_until(lambda: not me.count(f"[data-waiting='{at}']"))  # or it would be passed again
        return False

    wait_until(my_turn)
    me.click(UNCHOSEN)
    me.click("button", "Discard")
    me.read("You discard", "[role=log]")


def test_a_friends_table_starts_over_its_socket(me):
    me.click("a[href='/friends']")
    me.click("form input.field")
    me.type("Ann")
    me.click("button", "Make a table")
    me.click("button", "Start the game")
    me.read("Pass 1 of 3")


def test_every_page_draws_itself_within_the_window(me):
    for page in (it for it in listed_pages() if it != "/" and it.count("/") < 3):
        me.go("/")
        me.read("Today’s challenge")
        me.run("void document.querySelector('main h1').classList.add('left')")
        me.go(page)
        wait_until(lambda: me.count("main h1:not(.left)"))
        assert me.run("document.documentElement.scrollWidth <= innerWidth"), page
