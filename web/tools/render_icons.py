"""Draw the home-screen icons from public/icon.svg: `python web/tools/render_icons.py`."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

PUBLIC = Path(__file__).parents[1] / "public"
SIZES = (192, 512)

# A phone may cut the icon to a circle of 80% of its width, so the tile stays within that.
FELT = """<style>
body { display: grid; place-items: center; height: 100vh; margin: 0; background: #12503a }
svg { width: 64vw; filter: drop-shadow(1vw 1.5vw 1.5vw #0008) }
</style>"""


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        for size in SIZES:
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(FELT + (PUBLIC / "icon.svg").read_text(encoding="utf-8"))
            page.screenshot(path=PUBLIC / f"icon-{size}.png")


if __name__ == "__main__":
    main()
