"""A layout as a file."""

import re
from typing import Literal

from tilehouse.errors import InvalidInputError, quoted
from tilehouse.solitaire.formats import kmahjongg, mah, native
from tilehouse.solitaire.formats.limits import MAX_LINES, too_many_lines
from tilehouse.solitaire.layout import Layout

FileFormat = Literal["tilehouse", "kmahjongg", "desktop", "mah"]

SUFFIXES: dict[FileFormat, str] = {
    "tilehouse": ".tiles",
    "kmahjongg": ".layout",
    "desktop": ".desktop",
    "mah": ".mah",
}


_WRITERS = {"tilehouse": native.write, "kmahjongg": kmahjongg.write, "mah": mah.write}
_WINDOWS_DEVICE = re.compile("con|prn|aux|nul|com[0-9]|lpt[0-9]")


def write_layout(layout: Layout, format: FileFormat = "tilehouse", beside: str = "") -> str:
    """The text of a layout file.

    `desktop` is the file that KMahjongg wants with its own, whose name may be given as `beside`.
    """
    if format == "desktop":
        return kmahjongg.write_desktop(layout, beside or file_name(layout, "kmahjongg"))
    if format not in _WRITERS:
        message = f"The formats are {', '.join(SUFFIXES)}, not {quoted(format)}."
        raise InvalidInputError("bad_format", message)
    text = _WRITERS[format](layout)
    if text.count("\n") > MAX_LINES:
        raise too_many_lines()
    return text


def file_name(layout: Layout, format: FileFormat, copy: int = 1) -> str:
    """Only the letters and digits of a name are safe on every system."""
    stem = "-".join(re.findall(r"[^\W_]+", layout.name.lower()))[:56] or "layout"
    numbered = copy > 1 or _WINDOWS_DEVICE.fullmatch(stem)
    return (f"{stem}-{copy}" if numbered else stem) + SUFFIXES[format]
