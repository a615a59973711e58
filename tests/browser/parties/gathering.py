"""Friends in separate browsers, who do everything through the page."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from tests.browser.american.sitter import Sitter as AmericanSitter
from tests.browser.hongkong.sitter import Sitter as HongKongSitter
from tests.server.player import InlineWorker
from tilehouse.server.context import Site
from tilehouse.server.parties.live import Deal, LiveParty
from tilehouse.store.conflicts import until_saved

NAMES = ("Ann", "Bo", "Cy", "Di")
KEEN = "FF 111m 2222m 333m 1z"  # an American rack that play stops for, when 1m is thrown


class AtFriendsTable:
    """Turns a game's own sitter into one who sits among friends."""

    @property
    def table(self):
        return self.gathering.live.table

    @property
    def view(self):
        live = self.gathering.live
        return live.engine.view(live.state, live.party.guest(self.profile).seat)

    @property
    def chat(self):
        return self.page.get_by_role("region", name="Chat")

    def owes(self):
        """The open prompt, if the table will wait for its answer."""
        live = self.gathering.live
        guest = live.party.guest(self.profile)
        prompt = next((each for each in live.prompts if each.seat == guest.seat), None)
        if prompt is None or live.held_by(guest.seat):
            return None
        waited_for = not live.in_window or guest.seat in live.party.beat.waiting
        has_claim = live.game.has_claim(live.state, guest.seat, guest.wishes, alone=False)
        return prompt if waited_for or has_claim else None

    def do(self, action):
        self.wait_to_be_asked()
        before = self.owes()
        getattr(self, f"_{action.kind}")(action)
        self.until(lambda: self.owes() != before)

    def menu(self, item):
        self.press("Menu", self.page)
        self.press(item, self.dialog)

    def join(self, name, button="Take a seat"):
        self.page.get_by_label("Your name").fill(name)
        self.press(button, self.page)
        expect(self.page.get_by_label("Your name")).to_be_hidden()
        return self


class AmericanFriend(AtFriendsTable, AmericanSitter):
    title = "American Mah Jongg"

    def _exchange(self, action):
        self.use(self.page.locator(".shown .ready").first)


class HongKongFriend(AtFriendsTable, HongKongSitter):
    title = "Old Hong Kong"


FRIENDS = {"american": AmericanFriend, "hongkong": HongKongFriend}

_SAY_GOOD_LUCK = """(fields) => fields.forEach((field) => {
  field.value = "Good luck";
  field.dispatchEvent(new Event("input", { bubbles: true }));
  field.form.requestSubmit();
})"""


class Gathering:
    def __init__(self, new_page, engine):
        self._new_page, self._engine = new_page, engine
        self.site = Site(engine, InlineWorker(), InlineWorker())
        self.kind = "american"

    def browser(self, screen="phone"):
        friend = FRIENDS[self.kind](self._new_page(screen, has_touch=True), self._engine)
        friend.gathering = self
        return friend

    def host(self, screen="phone", kind="american", options=(), rules=None):
        """`options` are pairs of a table option and a choice. `rules` fills in the game's form."""
        self.kind = kind
        host = self.browser(screen).at_home()
        page = host.page
        page.get_by_role("link", name="Make a table").tap()
        page.get_by_role("radio", name=host.title).check()
        if rules:
            page.locator("summary").first.tap()
            rules(page)
        page.get_by_text("Pace, timers and bots").tap()
        for option, choice in (("Pace", "Fastest"), *options):
            page.get_by_role("group", name=option).get_by_role("radio", name=choice).check()
        host.join(NAMES[0], "Make a table")
        self.read_link(page)
        return host

    def read_link(self, page):
        self.link = page.get_by_label("Link to this table").input_value()
        self.code = re.fullmatch(r"http://lan\.test:\d+/t/(\w+)", self.link)[1]

    def guest(self, name, screen="phone", button="Take a seat"):
        guest = self.browser(screen)
        guest.page.goto(self.link)
        return guest.join(name, button)

    def returning(self, name):
        guest = self.browser()
        guest.page.goto(self.link)
        guest.press(f"I am {name}", guest.page)
        return guest

    def begin_at(self, position, host):
        def store():
            live = self.live
            live.deal(Deal(position.opened, (None,) * live.party.seats))
            if position.log:
                live.play(position.log)
            live.mark()
            asyncio.run(live.commit())

        with ThreadPoolExecutor() as elsewhere:  # this thread has Playwright's event loop
            elsewhere.submit(until_saved, store).result()
        # Any command makes the server look at the table again. It may already have, and then the
        # lobby goes at any moment, so the field is found and sent in one step.
        field = host.page.get_by_label("Message")
        expect(field.or_(host.rack).first).to_be_visible()
        field.evaluate_all(_SAY_GOOD_LUCK)
        expect(host.rack).to_be_visible()

    @property
    def live(self):
        return LiveParty.load(self.site, self.site.parties.find(self.code))
