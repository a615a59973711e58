"""KMahjongg's `.layout` files, and the `.desktop` files that name them."""

import re
from collections.abc import Iterator

from tilehouse.solitaire.formats.grid import read_grid
from tilehouse.solitaire.formats.limits import MAX_BYTES, MAX_LINES, too_large
from tilehouse.solitaire.formats.sketch import Sketch, mistake
from tilehouse.solitaire.formats.text import numbered_lines
from tilehouse.solitaire.layout import Layout

# Mah exports these without the k.
HEADER = re.compile(r"k?mahjongg-layout-v", re.IGNORECASE)
_SIZE = re.compile(r"([whd])\s*([0-9]{1,9})", re.IGNORECASE)
_CREDIT = re.compile(r"#\s*(name|by)\s*:(.*)", re.IGNORECASE)
_ESCAPES = {"s": " ", "n": " ", "t": " ", "r": " ", "\\": "\\"}


def read(text: str) -> Iterator[Sketch]:
    credits: dict[str, str] = {}
    sizes: dict[str, int] = {}
    rows = []
    for number, line in numbered_lines(text):
        if line.startswith("#"):
            if found := _CREDIT.fullmatch(line):
                credits.setdefault(found[1].lower(), found[2])
        elif found := _SIZE.fullmatch(line):
            sizes[found[1].lower()] = int(found[2])
        else:
            rows.append((number, line))
    version = rows[0][1].lower().partition("-v")[2]
    if version == "1.0":
        sizes = {"w": 32, "h": 16, "d": 5}
    elif version != "1.1":
        raise mistake("Only versions 1.0 and 1.1 of KMahjongg's layouts can be read.")
    elif missing := [size for size in "whd" if size not in sizes]:
        raise mistake(f"The grid's size is missing: it needs a line such as '{missing[0]}16'.")
    places = read_grid(rows[1:], (sizes["w"], sizes["h"], sizes["d"]), ".1234")
    yield Sketch(credits.get("name", ""), credits.get("by", ""), places)


def read_desktop(text: str) -> tuple[str, str]:
    """The name and the author, untranslated. Whatever else the file holds is passed over."""
    values: dict[str, str] = {}
    for _, line in numbered_lines(text[:MAX_LINES]):  # so it never has too many lines
        key, _, value = line.partition("=")
        if (key := key.rstrip()) in ("Name", "Author") and key not in values:
            values[key] = re.sub(r"\\([sntr\\])", lambda at: _ESCAPES[at[1]], value.strip())
    return values.get("Name", ""), values.get("Author", "")


def write(layout: Layout) -> str:
    x, y, level = map(max, zip(*layout.positions, strict=True))
    wide, tall, levels = x + 2, y + 2, level + 1
    if (wide + 1) * tall * levels > MAX_BYTES - 10_000:  # the rest is for comments
        raise too_large()
    grid = [[bytearray(b"." * wide) for _ in range(tall)] for _ in range(levels)]
    for x, y, level in layout.positions:
        grid[level][y][x : x + 2] = b"12"
        grid[level][y + 1][x : x + 2] = b"43"
    lines = ["kmahjongg-layout-v1.1", f"# name: {layout.name}"]
    lines += [f"# by: {layout.author}"] if layout.author else []
    lines += [f"w{wide}", f"h{tall}", f"d{levels}"]
    for level, rows in enumerate(grid):
        lines += [f"# Level {level}", *(row.decode() for row in rows)]
    return "\n".join(lines) + "\n"


def write_desktop(layout: Layout, layout_file: str) -> str:
    """KMahjongg lists only the layouts that have one of these."""
    values = {"Name": layout.name, "Author": layout.author, "FileName": layout_file}
    lines = [f"{key}={value}".replace("\\", "\\\\") for key, value in values.items() if value]
    return "\n".join(["[KMahjonggLayout]", *lines, "VersionFormat=1", ""])
