"""Someone who cannot see the screen. They press keys, and know only what a screen reader says."""

import re
import time

PATIENCE_S = 45
# Even a fast voice takes this long over a question, and a new prompt ignores keys for less.
SPEAKING_MS = 350

# A screen reader is silent about whatever lies behind a modal dialog.
_LISTEN = """
window.heard = [];
new MutationObserver((changes) => {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1);
  for (const { target, addedNodes } of changes) {
    if (!target.closest?.("[aria-live]") || (front && !front.contains(target))) continue;
    heard.push(...[...addedNodes].map((node) => node.textContent.trim()).filter(Boolean));
  }
}).observe(document, { childList: true, subtree: true });
"""
_DIALOG = "document.activeElement.closest('dialog')"


class Listener:
    """Names come from Chromium's accessibility tree, and announcements from live regions."""

    def __init__(self, page):
        self._page = page
        self._browser = page.context.new_cdp_session(page)
        self._unheeded = []
        self.transcript = []
        page.add_init_script(_LISTEN)

    def press(self, *keys):
        for key in keys:
            self._page.keyboard.press(key)

    def focus(self):
        """The name and role of what has the focus."""
        return self._describe("document.activeElement")

    def answer(self, pattern):
        """Let a question be spoken to its end, and then use the control of this name."""
        self._page.wait_for_timeout(SPEAKING_MS)
        self.use(pattern)

    def move_to(self, pattern, key="Tab"):
        """Press a key until the focus is on something of this name."""
        passed = []
        for _ in range(60):
            passed.append(self.focus())
            if re.search(pattern, passed[-1]):
                return
            self.press(key)
        raise AssertionError(f"{key} never came to {pattern!r}, only to {passed}")

    def use(self, pattern, key="Tab"):
        self.move_to(pattern, key)
        self.press("Enter")

    def hear(self, pattern):
        """Wait for an announcement, or for a dialog to take the focus, and give its words."""
        deadline = time.monotonic() + PATIENCE_S
        while time.monotonic() < deadline:
            news = self._page.evaluate("heard.splice(0)")
            self.transcript += news
            self._unheeded += news
            while self._unheeded:
                if re.search(pattern, line := self._unheeded.pop(0)):
                    return line
            if re.search(pattern, dialog := self._describe(_DIALOG)):
                return dialog
            self._page.wait_for_timeout(15)
        raise AssertionError(f"after {self.transcript[-6:]}, nothing said {pattern!r}")

    def read_dialog(self):
        """All that reading the open dialog from top to bottom would say."""
        return self._page.get_by_role("dialog").aria_snapshot()

    def _describe(self, element):
        found = self._browser.send("Runtime.evaluate", {"expression": element})["result"]
        if "objectId" not in found:
            return ""
        wanted = {"objectId": found["objectId"], "fetchRelatives": False}
        node = self._browser.send("Accessibility.getPartialAXTree", wanted)["nodes"][0]
        if node["ignored"]:
            return ""
        states = {each["name"]: each["value"].get("value") for each in node["properties"]}
        pressed = ", pressed" if states.get("pressed") == "true" else ""
        return f"{node['name']['value']}, {node['role']['value']}{pressed}"
