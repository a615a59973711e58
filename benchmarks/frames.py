"""Time the frames around a selection and a match on Turtle, with the CPU slowed four times.

Run as `python -m benchmarks.frames`. It measures the front end as last built.
"""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, expect, sync_playwright

from tests.browser.chromium import SCREENS, launch
from tests.running import Server
from tilehouse.solitaire import deal
from tilehouse.solitaire.solver import warm_up

SLOWDOWN = 4
LIMIT_MS = 50
PAIRS = 15

# Long enough for a matched pair to leave, and for the server's answer to arrive.
_WATCH_FRAMES = """() => {
  window.longestFrame = new Promise((resolve) => {
    let [longest, last, until] = [0, performance.now(), Infinity];
    addEventListener("click", () => (until = performance.now() + 500), { once: true });
    requestAnimationFrame(function frame() {
      const now = performance.now();
      [longest, last] = [Math.max(longest, now - last), now];
      if (now < until) requestAnimationFrame(frame);
      else resolve(longest);
    });
  });
}"""


def longest_frame(page: Page, tile: int) -> float:
    """Click a tile, and return the longest gap between two frames, in milliseconds."""
    box = page.locator(f'[data-tile="{tile}"]').bounding_box()
    assert box
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.wait_for_timeout(100)
    page.evaluate(_WATCH_FRAMES)
    page.mouse.down()
    page.mouse.up()
    return page.evaluate("longestFrame")


def measure(url: str) -> dict[str, list[float]]:
    turtle = deal("turtle", "frames")
    assert turtle.solution
    frames: dict[str, list[float]] = {"selection": [], "match": []}
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(**SCREENS["laptop"])
        page.goto(f"{url}/solitaire?layout=turtle&seed={turtle.seed}")
        page.wait_for_selector("[data-tile]")
        page.wait_for_timeout(2000)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for first, second in turtle.solution[:PAIRS]:
            frames["selection"].append(longest_frame(page, first))
            frames["match"].append(longest_frame(page, second))
        expect(page.locator("[data-tile]")).to_have_count(144 - 2 * PAIRS)
    return frames


def main() -> None:
    warm_up()  # or the server would be compiling the solver meanwhile
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        frames = measure(server.url)
    print(f"{'Longest frame, ms':20}{'median':>10}{'max':>10}")
    for name, times in frames.items():
        print(f"{name:20}{median(times):10.1f}{max(times):10.1f}")
    if any(median(times) > LIMIT_MS for times in frames.values()):
        sys.exit(f"A typical click holds up a frame for more than {LIMIT_MS} ms.")


if __name__ == "__main__":
    main()
