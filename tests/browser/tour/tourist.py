"""Someone who goes to look at every screen and dialog."""

import json

from playwright.sync_api import expect

from tests.browser.sitter import SETTINGS


class Tourist:
    """`look` is called at each stop, with the page and a name for what is on it."""

    def __init__(self, new_page, server, engine, look, screen, theme):
        self.server, self.engine, self._look = server, engine, look
        self._new_page, self._screen = new_page, screen
        self._settings = json.dumps(json.dumps({"theme": theme, "pace": "fastest"}))
        self.page = self.new_page()

    def new_page(self, _screen=None, **_options):
        page = self._new_page(self._screen, has_touch=True)
        page.add_init_script(f"if (location.host) localStorage[{SETTINGS!r}] ??= {self._settings}")
        return page

    @property
    def front(self):
        """The uppermost dialog, or else the page."""
        dialogs = self.page.get_by_role("dialog")
        return dialogs.last if dialogs.count() else self.page

    def press(self, *names):
        for name in names:
            self.front.get_by_role("button", name=name).first.click()

    def choose(self, question, answer):
        group = self.front.get_by_role("group", name=question)
        group.get_by_role("radio", name=answer, exact=True).check()

    def bring(self, name, contents):
        file = {"name": name, "mimeType": "text/plain", "buffer": contents}
        self.page.locator("[type=file]").set_input_files(file)

    def see(self, name, text):
        """Stop here, once the text shows that everything has arrived."""
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()
        self._look(self.page, name)

    def visit(self, address, name, text):
        self.page.goto(address)
        self.see(name, text)

    def peek(self, buttons, name, text):
        """Open a dialog with these buttons, see it, and close it."""
        self.press(*buttons)
        expect(self.page.get_by_role("dialog").last).to_contain_text(text)
        self._look(self.page, name)
        self.page.keyboard.press("Escape")
        # The page learns of the closing a moment later, and would then shut the next dialog.
        expect(self.page.locator("dialog:not([open])")).to_have_count(0)
