import re

import pytest
from playwright.sync_api import expect

from tests.american.positions import dealt, in_play
from tests.browser.pages import assert_accessible, assert_no_scroll
from tests.browser.parties.gathering import KEEN
from tilehouse.american.engine import actions
from tilehouse.tiles import Tile


def test_a_code_seats_a_guest_who_chats_and_then_moves_to_another_device(gathering):
    ann = gathering.host()
    bo = gathering.browser().at_home()
    for code in ("BBBBBBB", f"{gathering.code[:3]} {gathering.code[3:]}".lower()):
        bo.page.get_by_label("Table code").fill(code)
        bo.press("Join", bo.page)
        if code == "BBBBBBB":
            expect(bo.page.get_by_text("No table has this code")).to_be_visible()
    expect(bo.page.get_by_text("Ann invites you")).to_be_visible()
    bo.join("<b>Bo</b>")
    expect(ann.page.get_by_text("<b>Bo</b> arrived.").first).to_be_visible()
    expect(ann.page.get_by_role("button", name="Start the game")).to_be_in_viewport(ratio=1)
    assert_accessible(ann.page)
    gathering.begin_at(dealt(), ann)

    # A friend's move leaves a half-made choice alone.
    ann.use(ann.tile(ann.view.rack[0]))
    bo.do(actions.PassTiles(bo.view.rack[:3]))
    expect(bo.prompt).to_contain_text("Waiting for Ann.")
    bo.press("Chat", bo.page)
    bo.chat.get_by_label("Message").fill("<i>Hurry</i>")
    bo.press("Send", bo.chat)
    expect(ann.page.get_by_role("button", name="Chat, 1 unread")).to_be_visible()
    expect(ann.page.locator("[data-remark]")).to_contain_text("<i>Hurry</i>")
    expect(ann.rack.get_by_role("button", pressed=True)).to_have_count(1)
    expect(ann.page).to_have_title(re.compile("^Your move"))
    bo.press("Nice hand!", bo.chat)
    expect(ann.page.locator("[data-remark]")).to_have_text("<b>Bo</b>: Nice hand!")

    bo.menu("Move to another device")
    tablet = gathering.browser()
    tablet.page.goto(bo.page.get_by_label("Link to your seat").input_value())
    expect(tablet.rack.get_by_role("button")).to_have_count(10)
    assert "#" not in tablet.page.url
    expect(bo.rack).to_be_hidden()


def test_a_game_against_bots_takes_a_watcher_and_then_a_friend(gathering):
    ann = gathering.browser().sit(in_play("1m"))
    ann.menu("Invite friends")
    ann.join("Ann", "Get the link")
    gathering.read_link(ann.page)
    table = ann.table

    bo = gathering.guest("Bo", button="Just watch")
    expect(bo.seat("Ann")).to_be_visible()
    expect(bo.rack).to_be_hidden()
    assert gathering.live.party.owner == ann.profile

    bo.menu("Players")
    bo.press("Ask to sit", bo.dialog)
    ann.press("Let them sit", ann.dialog)
    bo.press("Close", bo.dialog)
    expect(ann.dialog).to_be_hidden()
    expect(ann.page).to_have_url(gathering.link)
    ann.page.reload()
    expect(ann.seat("Bo")).to_be_visible()
    ann.do(actions.Discard(Tile("1m")))
    expect(bo.page.locator("[data-last-discard]")).to_have_text("1 crak from Ann")
    bo.until(lambda: sorted(bo.codes()) == sorted(bo.view.rack) != [])
    assert ann.table.saved.id == table.saved.id


@pytest.mark.slow
def test_wait_holds_a_discard_and_a_call_that_misses_a_fixed_window_is_told_so(gathering):
    ann = gathering.host(options=[("Time to claim", "5 s")])
    bo = gathering.guest("Bo")
    gathering.begin_at(in_play("1m", KEEN), ann)
    ann.do(actions.Discard(Tile("1m")))
    ann.press("Wait")
    expect(bo.prompt).to_contain_text("Ann says wait.")
    expect(bo.choices).to_be_visible()
    ann.press("Go on")
    expect(bo.page.get_by_text("Too late").first).to_be_visible()


@pytest.mark.slow
def test_a_watcher_sees_no_rack_until_the_host_gives_them_a_seat(gathering):
    ann = gathering.host()
    gathering.begin_at(in_play("1m"), ann)
    eve = gathering.guest("Eve", button="Just watch")
    expect(eve.seat("Ann")).to_be_visible()
    expect(eve.rack).to_be_hidden()
    assert_accessible(eve.page)
    assert_no_scroll(eve.page)
    eve.menu("Players")
    eve.press("Ask to sit", eve.dialog)
    ann.press("Let them sit", ann.page)
    eve.press("Close", eve.dialog)
    eve.until(lambda: sorted(eve.codes()) == sorted(eve.view.rack) != [])

    ann.menu("Pause")
    expect(eve.prompt).to_contain_text("The game is paused.")
    ann.press("Resume")
    expect(eve.prompt).not_to_contain_text("paused")
    ann.menu("Players")
    ann.press("Replace with a bot", ann.dialog)
    ann.press("Replace with a bot", ann.dialog.last)
    expect(eve.rack).to_be_hidden()
    ann.press("Close", ann.dialog)
    ann.menu("Rematch")
    ann.press("Rematch", ann.dialog)
    expect(eve.page.get_by_text("First Charleston")).to_be_visible()
    ann.menu("Close the table")
    ann.press("Close the table", ann.dialog)
    expect(eve.page.get_by_text("This table is closed")).to_be_visible()


@pytest.mark.slow
def test_nobody_loses_a_seat_or_a_place_without_a_question(gathering):
    ann = gathering.host()
    bo = gathering.guest("Bo")
    gathering.begin_at(in_play("1m"), ann)
    ann.menu("Players")

    def seats():
        return [guest.seat for guest in gathering.live.party.guests]

    for name, after in (("Replace with", [0, None]), ("Remove Bo", [0]), ("Stand up", [None])):
        before = seats()
        ann.press(name, ann.dialog)
        question = ann.page.get_by_role("dialog", name=name)
        expect(question).to_be_visible()
        assert seats() == before
        ann.press(name, question)
        ann.until(lambda after=after: seats() == after)
    expect(bo.rack).to_be_hidden()


@pytest.mark.slow
def test_the_table_waits_for_a_dropped_player_who_returns_by_name(gathering):
    ann = gathering.host()
    bo = gathering.guest("Bo")
    gathering.begin_at(in_play("1m"), ann)
    bo.page.close()
    expect(ann.seat("Bo")).to_contain_text("Away")
    ann.do(actions.Discard(Tile("1m")))
    expect(ann.prompt).to_contain_text("Waiting for Bo to come back.")
    ann.press("Menu", ann.page)
    phone = gathering.returning("Bo")
    expect(phone.prompt).to_contain_text("You have asked Ann for a seat.")
    ann.press("Let them sit", ann.dialog)
    ann.press("Close", ann.dialog)
    expect(phone.rack.get_by_role("button").first).to_be_visible()
    ann.until(lambda: ann.view.discards or any(each.exposures for each in ann.view.players))


@pytest.mark.slow
def test_a_host_who_was_last_to_leave_the_lobby_comes_back_on_another_device(gathering):
    gathering.host().page.close()
    phone = gathering.returning("Ann")
    expect(phone.page.get_by_text("The first player to arrive can let you sit.")).to_be_visible()
    bo = gathering.guest("Bo")
    bo.press("Let them sit", bo.page)
    phone.press("Start the game", phone.page)
    expect(phone.rack).to_be_visible()


@pytest.mark.slow
def test_a_watcher_is_told_of_being_denied_a_seat_and_of_being_removed(gathering):
    ann = gathering.host()
    gathering.begin_at(in_play("1m"), ann)
    eve = gathering.guest("Eve", button="Ask for a seat")
    ann.page.get_by_role("button", name="No", exact=True).tap()
    expect(eve.page.get_by_text("You were not given that seat.").first).to_be_visible()
    ann.menu("Players")
    ann.press("Remove Eve", ann.dialog)
    ann.press("Remove Eve", ann.page.get_by_role("dialog", name="Remove Eve"))
    expect(eve.page.get_by_text("The host has removed you from this table.")).to_be_visible()


def test_on_loopback_an_invitation_says_what_to_do_and_gives_no_link(browser, server):
    with browser.new_context(base_url=server.url) as context:
        page = context.new_page()
        page.goto("/friends")
        page.get_by_label("Your name").fill("Ann")
        page.keyboard.press("Enter")
        expect(page.get_by_text("Whoever started it can let others in")).to_be_visible()
        expect(page.get_by_label("Link to this table")).to_have_count(0)
        expect(page.locator("body")).not_to_contain_text(re.compile(r"localhost|127\.0"))


def test_a_private_link_brings_a_profile_to_another_browser(gathering):
    ann = gathering.host()
    ann.press("Settings", ann.page)
    ann.press("Use on another device", ann.dialog)
    link = ann.page.get_by_label("Link to your profile").input_value()
    tablet = gathering.browser()
    tablet.page.goto(link)
    tablet.press("Use this profile", tablet.page)
    tablet.page.get_by_role("link", name=gathering.code).tap()
    expect(tablet.page.get_by_role("button", name="Start the game")).to_be_visible()
