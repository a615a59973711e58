import json
import re

import pytest
from playwright.sync_api import expect

from tests.american.positions import dealt
from tests.browser.american.sitter import Sitter as AmericanSitter
from tests.browser.hongkong.sitter import Sitter as HongKongSitter
from tests.browser.pages import assert_accessible, assert_no_scroll
from tests.browser.stored import database_of
from tests.coach.stored import store_game
from tests.hongkong.positions import stacked

SITTERS = {"american": AmericanSitter, "hongkong": HongKongSitter}


@pytest.fixture
def visitor(new_page, server):
    with database_of(server) as engine:
        yield lambda kind, **settings: SITTERS[kind](new_page("phone"), engine, **settings)


def tip(me):
    return me.page.get_by_role("region", name="Coach")


def test_on_request_the_coach_names_a_discard_points_to_it_and_shows_the_ways_to_win(visitor):
    me = visitor("hongkong").sit(stacked({0: "123456m 789m 33z 45p"}, "2z"))
    expect(tip(me)).to_have_count(0)
    me.press("Ask the coach", me.page)
    expect(tip(me)).to_contain_text(re.compile(r"Discard the [45] dots"))
    expect(me.rack.get_by_role("button", name="suggested")).to_have_count(1)
    assert_no_scroll(me.page)
    me.press("More", tip(me))
    expect(me.dialog).to_contain_text("Half flush")
    assert_accessible(me.page)


@pytest.mark.parametrize("screen", ["phone", "sideways"])
def test_late_in_a_hand_the_coach_covers_no_discard(new_page, server, screen):
    with database_of(server) as engine:
        me = HongKongSitter(new_page(screen), engine)
        me.sit(stacked({0: "123456m 789m 33z 45p"}, "2z").go_round(60))
        me.press("Ask the coach", me.page)
        expect(tip(me)).to_contain_text("More")
        me.page.wait_for_function(
            "({ x, y }) => [...document.querySelectorAll('.pool > *')]"
            ".map((it) => it.getBoundingClientRect())"
            ".every((it) => it.bottom <= y || it.right <= x)",
            arg=tip(me).bounding_box(),
        )


def test_always_on_the_coach_suggests_a_pass_unasked_and_when_off_it_is_not_there(visitor):
    me = visitor("american", coach="always").sit(dealt("4z 1111z JJ"))
    expect(me.rack.get_by_role("button", name="suggested")).to_have_count(3)
    bubble = tip(me).bounding_box()
    heading = me.page.get_by_role("heading", name="First Charleston").bounding_box()
    assert heading["y"] + heading["height"] <= bubble["y"]
    me.press("More", tip(me))
    expect(me.dialog).to_contain_text("Your likeliest hands")
    expect(me.dialog).to_contain_text(re.compile(r"Your chance to win from here: \d+%"))
    expect(me.dialog).to_contain_text(re.compile(r"\d+% to win with it"))
    quiet = visitor("american", coach="off").sit()
    expect(quiet.page.get_by_role("button", name="Ask the coach")).to_have_count(0)


@pytest.mark.parametrize("kind", SITTERS)
def test_a_game_is_reviewed_exported_imported_and_played_on(visitor, kind):
    me = visitor(kind)
    page, ended = me.page, store_game(me.engine, me.profile, kind, seed=0)
    page.get_by_role("link", name="History").tap()
    page.get_by_role("listitem").get_by_role("link").tap()
    expect(page.get_by_role("img", name="hidden tiles")).to_have_count(3)
    page.get_by_role("switch", name="All hands open").check()
    expect(page.get_by_role("img", name="hidden tiles")).to_have_count(0)
    page.get_by_role("button", name=re.compile("^Move")).last.tap()
    expect(page.get_by_role("slider")).not_to_have_value("0")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert_accessible(page)

    with page.expect_download() as download:
        page.get_by_role("link", name="Export").tap()
    record = download.value.path().read_bytes()
    friend = visitor(kind).page
    friend.goto("/history")
    for contents in (json.dumps(json.loads(record) | {"version": 9}).encode(), record):
        file = {"name": "game.json", "mimeType": "application/json", "buffer": contents}
        friend.locator("[type=file]").set_input_files(file)
        shown = friend.get_by_role("slider") if contents is record else friend.get_by_text("newer")
        expect(shown).to_be_visible()

    page.get_by_role("button", name="Play on from here").tap()
    me.press("Deal me in", me.dialog)
    assert me.wait_to_be_asked().prompt is not None
    assert me.table.id != ended.id
    page.goto("/stats")
    expect(page.get_by_role("img", name="Points over the latest games")).to_have_count(1)


def test_seen_from_the_winners_seat_a_review_does_not_say_that_you_won(visitor):
    me = visitor("hongkong")
    page, ended = me.page, store_game(me.engine, me.profile, "hongkong", seed=3).state
    assert ended.ending.seat != 0
    wind = ("East", "South", "West", "North")[(ended.ending.seat - ended.opened.east) % 4]
    page.get_by_role("link", name="History").tap()
    page.get_by_role("listitem").get_by_role("link").tap()
    page.get_by_role("radio", name=wind).check()
    expect(page.get_by_role("heading", level=1)).to_contain_text(f"{wind} won")
    page.get_by_role("slider").press("End")
    expect(page.get_by_text(f"{wind} wins")).to_be_visible()
    expect(page.locator("[data-last-discard]")).to_contain_text(ended.ending.tile.label)
