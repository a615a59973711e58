"""Weigh all that a new visitor's browser receives for a first screen, headers and API included.

Run as `python -m benchmarks.weight`. It measures the front end as last built.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from tests.browser.chromium import launch
from tests.running import Server

# Each with something that shows once it can be used.
FIRST_SCREENS = {
    "/": 'a[href="/stats"]',
    "/solitaire": "[data-tile]",
    "/american": "[data-key]",
    "/hongkong": "[data-key]",
}

_RECEIVED = """() => ["navigation", "resource"]
  .flatMap((kind) => performance.getEntriesByType(kind))
  .map((entry) => entry.transferSize)"""


def received(browser: Browser, url: str, ready: str) -> list[int]:
    """The bytes of each response, as the server compressed it."""
    with browser.new_page() as page:
        page.goto(url)
        page.wait_for_selector(ready)
        page.wait_for_timeout(2000)  # for fonts, and anything else that follows
        return page.evaluate(_RECEIVED)


def main() -> None:
    print(f"{'First screen':16}{'KB':>8}{'requests':>10}")
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for path, ready in FIRST_SCREENS.items():
            sizes = received(browser, server.url + path, ready)
            print(f"{path:16}{sum(sizes) / 1000:8.0f}{len(sizes):10}")


if __name__ == "__main__":
    main()
