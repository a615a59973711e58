"""From a plain start: friends come through a tunnel, and come back when its name has changed."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible
from tests.browser.parties.gathering import NAMES, Gathering, HongKongFriend
from tests.browser.stored import database_of
from tests.hongkong.positions import stacked
from tests.running import Server, wait_until
from tests.sharing.tunnel import stand_in
from tilehouse.tiles.stream import Stream

SWITCH_OFF = """async () => {
  const request = {method: "PUT", headers: {"content-type": "application/json"}};
  return (await fetch("/api/v1/sharing", {...request, body: '{"way": null}'})).status;
}"""


def share(ann):
    ann.press("Invite", ann.page)
    expect(ann.dialog).to_contain_text("passes through Cloudflare")
    assert_accessible(ann.page)
    ann.press("Anywhere", ann.dialog)
    link = ann.page.get_by_label("Link to this group").input_value()
    ann.press("Close", ann.dialog)
    expect(ann.page.get_by_text("Shared through Cloudflare")).to_be_visible()
    return link


def play_out(gathering, friends):
    chance = Stream("friends")
    while gathering.live.prompts:
        if friend := next((each for each in friends if each.owes()), None):
            friend.do(friend.bot()(friend.view, chance))
        friends[0].page.wait_for_timeout(15)


@pytest.mark.slow
def test_guests_play_through_a_tunnel_and_are_back_in_their_seats_under_its_next_name(
    new_page, tmp_path
):
    opened, opener = tmp_path / "opened", tmp_path / "browser.py"
    opener.write_text(f"import sys; open({str(opened)!r}, 'w').write(sys.argv[1])")

    def friend(**options):
        sitter = HongKongFriend(new_page("phone", server, has_touch=True, **options), engine)
        sitter.gathering = gathering
        return sitter

    def guest(link):
        sitter = friend(base_url=tunnel.origin, ignore_https_errors=True)
        sitter.page.goto(link)
        return sitter

    with stand_in(tmp_path) as tunnel:
        server = Server(tmp_path, browser=f"{sys.executable} {opener} %s", **tunnel.environment)
        with server, database_of(server) as engine:
            gathering = Gathering(new_page, engine)
            wait_until(lambda: opened.exists() and opened.read_text())
            (ann := friend(base_url=server.url)).page.goto(opened.read_text())
            ann.page.get_by_role("link", name="Groups").tap()
            ann.page.get_by_label("The group’s name").fill("Tuesdays")
            ann.page.get_by_role("radio", name=ann.title).check()
            ann.join(NAMES[0], "Start a group")
            group, link = ann.page.url, share(ann)
            assert link.startswith("https://first.tunnel.test")

            stranger = guest("/")
            expect(stranger.page.get_by_role("heading", name="By invitation")).to_be_visible()
            assert_accessible(stranger.page)
            assert stranger.page.evaluate(SWITCH_OFF) == 403
            stranger.page.close()

            guests = [guest(link).join(name, "Join the group") for name in NAMES[1:]]
            assert guests[0].page.evaluate(SWITCH_OFF) == 403
            for each in guests:
                each.page.reload()
                # A page that opens after the deal offers the table, and does not go to it.
                expect(each.page.get_by_text("Here now:")).to_be_visible()
            expect(ann.page.get_by_text("Here now: Bo, Cy, and Di")).to_be_visible()
            ann.press("Play", ann.page)
            ann.page.get_by_text("Pace, timers and bots").tap()
            ann.dialog.get_by_role("radio", name="Fastest").check()
            ann.press("Deal", ann.dialog)
            for each in (ann, *guests):
                expect(each.rack).to_be_visible()
            gathering.code = ann.page.url.rpartition("/")[2]
            gathering.begin_at(stacked({}).until_wall(3), ann)
            play_out(gathering, [ann, *guests])
            gathering.begin_at(stacked({}).until_wall(3), ann)
            seating = gathering.live.party.seating
            assert seating == {seat: each.profile for seat, each in enumerate([ann, *guests])}
            for each in guests:
                each.page.close()
            ann.page.goto("about:blank")

        tunnel.will_give("second")
        with server, database_of(server) as engine:
            ann.page.goto(group)
            expect(ann.page.get_by_role("button", name="Invite")).to_be_visible()
            expect(ann.page.get_by_text("Shared through Cloudflare")).to_be_hidden()
            renamed = share(ann)
            assert renamed == link.replace("first", "second")
            ann.page.get_by_role("link", name="Back to your table").tap()
            guests = []
            for name in NAMES[1:]:
                guests.append(back := guest(renamed))
                back.press(f"I am {name}", back.page)
                number = back.dialog.locator("strong").inner_text()
                expect(ann.page.get_by_role("dialog", name=name)).to_contain_text(number)
                for page in (back.page, ann.page) if name == "Bo" else ():
                    assert_accessible(page)
                ann.press(f"Let {name} in", ann.page)
                back.page.get_by_role("link", name="Back to your table").tap()
                expect(back.rack).to_be_visible()
            assert seating == {seat: each.profile for seat, each in enumerate([ann, *guests])}
            play_out(gathering, [ann, *guests])

            page = guests[0].page
            page.goto(renamed)
            standings = page.get_by_role("table", name="Points")
            for name in NAMES:
                row = standings.get_by_role("row", name=name)
                expect(row.get_by_role("cell").nth(1)).to_have_text("2")
            assert page.evaluate("fetch('/api/v1/history').then(it => it.json())")["total"] == 2

            ann.page.goto(group)
            ann.press("Stop sharing", ann.page)
            expect(page.get_by_text("Connection lost")).to_be_visible()
