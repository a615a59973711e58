"""Someone with a mouse and a keyboard, in Firefox or WebKit."""

import json

from tests.running import wait_until

# The middle of the first match that a click would land on.
_SPOT = """((selector, text) => {
  for (const it of document.querySelectorAll(selector)) {
    if (!it.textContent.includes(text) || it.ariaDisabled === "true") continue;
    it.scrollIntoView({ block: "nearest" });
    const box = it.getBoundingClientRect();
    const spot = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    const still = !document.getAnimations().some((each) => each.playState === "running"
      && each.effect.target.contains(it));
    if (still && it.contains(document.elementFromPoint(...spot))) return spot;
  }
})"""
_WATCH = """void ["error", "unhandledrejection", "securitypolicyviolation"].forEach((kind) =>
  addEventListener(kind, (it) => faults.push(`${it.message ?? it.reason ?? it.blockedURI}`)),
  (window.faults = []))"""


class Visitor:
    """Moves within one page load after `arrive`, so that every error is kept."""

    def __init__(self, driver, origin):
        self.run, self._driver, self._origin = driver.run, driver, origin

    def arrive(self):
        self._driver.go(self._origin)
        self.run(_WATCH)
        self.read("Today’s challenge")

    def go(self, address):
        # In one step, or the page being left could write its own address in between.
        pushed = f"history.pushState(null, '', {json.dumps(address)})"
        self.run(f"{pushed}, dispatchEvent(new PopStateEvent('popstate'))")

    def read(self, text, within="body"):
        shown = f"document.querySelector({json.dumps(within)})?.textContent"
        wait_until(lambda: text in (self.run(shown) or ""))

    def count(self, selector):
        return self.run(f"document.querySelectorAll({json.dumps(selector)}).length")

    def click(self, selector, text=""):
        spots = []

        def found():
            spots.append(self.run(f"{_SPOT}({json.dumps(selector)}, {json.dumps(text)})"))
            return spots[-1] and spots[-2:] == [spots[-1]] * 2

        wait_until(found)
        x, y = spots[-1]
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        self._driver.act(mouse | {"actions": steps})

    def type(self, text):
        steps = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._driver.act({"type": "key", "id": "keyboard", "actions": steps})
