"""Time the frames around a match and a discard, with the CPU slowed four times.

Run as `python -m benchmarks.frames [GAME ...]`. It measures the front end as last built.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Locator, Page, expect, sync_playwright

from tests.browser.american.sitter import Sitter as AmericanSitter
from tests.browser.chromium import SCREENS, launch
from tests.browser.hongkong.sitter import Sitter as HongKongSitter
from tests.browser.pages import origin_of
from tests.browser.sitter import TableSitter
from tests.browser.stored import database_of
from tests.running import Server
from tilehouse.solitaire import deal
from tilehouse.tiles.stream import Stream

SLOWDOWN = 4
LIMIT_MS = 50
PRESS_MS = 60  # a quick finger
PAIRS, DISCARDS = 15, 6
MOVES = {
    "solitaire": "A match on Turtle",
    "hongkong": "A Hong Kong discard",
    "american": "An American discard",
}
SITTERS = {"hongkong": HongKongSitter, "american": AmericanSitter}

# Long enough for a tile to finish moving, and for the server's answer to arrive.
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


def slow_down(page: Page) -> None:
    page.wait_for_timeout(2000)  # for the page to finish opening
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})


def longest_frame(tile: Locator) -> float:
    """Click a tile, and return the longest gap between two frames, in milliseconds."""
    page, box = tile.page, tile.bounding_box()
    assert box
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.wait_for_timeout(100)
    page.evaluate(_WATCH_FRAMES)
    page.mouse.down()
    page.wait_for_timeout(PRESS_MS)
    page.mouse.up()
    return page.evaluate("longestFrame")


def matches(page: Page) -> Iterator[float]:
    turtle = deal("turtle", "frames")
    page.goto(f"/solitaire?layout=turtle&seed={turtle.seed}")
    page.wait_for_selector("[data-tile]")
    slow_down(page)
    for first, second in turtle.solution[:PAIRS]:
        longest_frame(page.locator(f'[data-tile="{first}"]'))
        yield longest_frame(page.locator(f'[data-tile="{second}"]'))
    expect(page.locator("[data-tile]")).to_have_count(144 - 2 * PAIRS)


def discards(sitter: TableSitter) -> Iterator[float]:
    """The bots go at a brisk pace, so their first move may fall within the frames watched."""
    bot, chance, left = sitter.sit().bot(), Stream("frames"), DISCARDS
    slow_down(sitter.page)
    while left and not (view := sitter.wait_to_be_asked()).result:
        action, before = bot(view, chance), sitter.table.saved.sequence
        if action.kind != "discard":
            sitter.do(action)
            continue
        sitter.use(sitter.tile(action.tile))
        sitter.page.wait_for_timeout(400)
        yield longest_frame(sitter.tile(action.tile, pressed=True))
        assert sitter.table.saved.sequence > before, "the click discarded nothing"
        left -= 1


def report(name: str, frames: Iterator[float]) -> None:
    times = list(frames)
    over = f"{sum(time > LIMIT_MS for time in times)} of {len(times)}"
    print(f"{name:24}{median(times):10.0f}{max(times):10.0f}{over:>12}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"any of {', '.join(MOVES)}")
    games = parser.parse_args().games or list(MOVES)
    if unknown := set(games) - set(MOVES):
        parser.error(f"no such game: {', '.join(sorted(unknown))}")
    print(f"{'Longest frame, ms':24}{'median':>10}{'max':>10}{f'over {LIMIT_MS}':>12}")
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        database_of(server) as engine,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        screen = SCREENS["laptop"] | {"base_url": origin_of(server), "has_touch": True}
        for game in games:
            with browser.new_page(**screen) as page:
                if game in SITTERS:
                    report(MOVES[game], discards(SITTERS[game](page, engine, pace="brisk")))
                else:
                    report(MOVES[game], matches(page))


if __name__ == "__main__":
    main()
