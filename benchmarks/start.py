"""Time `./play` to a playable board, and weigh its processes.

Run as `python -m benchmarks.start`.
"""

import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.chromium import launch
from tests.running import Server

PLAY = (str(Path(__file__).resolve().parents[1] / "play"),)
WARM_STARTS = 7


def open_board(page: Page, server: Server) -> None:
    """A shuffled deal, whose hints need the solver. It is playable once a tile can be selected."""
    page.goto(f"{server.url}/solitaire?layout=turtle&mode=shuffled&seed=start")
    page.locator("[data-tile].free").first.click()
    page.locator("[data-tile][aria-pressed=true]").wait_for()


def wake_bots(page: Page, server: Server) -> None:
    """One pass at an American table, so that the bots' worker is weighed too."""
    page.goto(f"{server.url}/american")
    for at in range(3):
        page.locator("[data-key]:not(:has([data-code=J]))").nth(at).click()
    page.get_by_role("button", name="Pass right").click()
    page.get_by_text("Pass 2 of 3").wait_for()


def megabytes(server: Server) -> float:
    """Resident memory, summed. That counts shared libraries once for each process."""
    return sum(process.memory_info().rss for process in server.processes()) / 1e6


def start(browser: Browser, folder: Path) -> tuple[float, float, float]:
    """Seconds to a playable board and to the solver's first hint, and the peak in megabytes."""
    page = browser.new_page()
    began = perf_counter()
    with Server(folder, PLAY, NUMBA_CACHE_DIR=str(folder / "numba")) as server:
        open_board(page, server)
        playable, peak = perf_counter() - began, 0.0
        page.keyboard.press("h")
        while not page.locator("[data-mark=hint]").count():
            peak = max(peak, megabytes(server))
            page.wait_for_timeout(50)
        hinted = perf_counter() - began

        wake_bots(page, server)
        peak = max(peak, megabytes(server))
    page.close()
    return playable, hinted, peak


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch(playwright)
        first = start(browser, Path(folder))
        warm = [start(browser, Path(folder)) for _ in range(WARM_STARTS)]
    for name, (playable, hinted, peak) in {
        "First ever start": first,
        f"Warm start, median of {WARM_STARTS}": map(median, zip(*warm, strict=True)),
    }.items():
        print(
            f"{name}: playable in {playable:.2f} s, solver's hint at {hinted:.1f} s, {peak:.0f} MB"
        )


if __name__ == "__main__":
    main()
