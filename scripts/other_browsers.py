"""Firefox and WebKit, for the smoke tests of `./check --all`."""

import shutil

from scripts.tools import apt_install

FIREFOX, WEBKIT = "firefox-esr", "WebKitWebDriver"

# WebKit has no headless mode, so it gets a virtual screen.
_PACKAGES = {
    FIREFOX: "firefox-esr",
    WEBKIT: "webkit2gtk-driver",
    "xvfb-run": "xvfb",
    "xauth": "xauth",
}


def ensure_other_browsers() -> None:
    missing = [
        package
        for program, package in _PACKAGES.items()
        if not shutil.which(program) and not apt_install(package)
    ]
    if missing:
        print(f"Smoke tests will be skipped for want of these Debian packages: {' '.join(missing)}")
