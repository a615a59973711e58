"""One small layout in every format, and ways of saving a file."""

import codecs
import io
import json
import zipfile

from hypothesis import strategies as st

from tilehouse.solitaire import Layout, read_layouts

# Two side by side, one half a step along in the next row, and one floating over an empty level.
PLACES = ((0, 0, 0), (1, 1, 2), (1, 2, 0), (2, 0, 0))


def cells(wide, tall, levels, marks, empty, places=PLACES):
    grid = [[[empty] * wide for _ in range(tall)] for _ in range(levels)]
    for x, y, level in places:
        for (right, down), mark in zip([(0, 0), (1, 0), (1, 1), (0, 1)], marks, strict=False):
            grid[level][y + 3 + down][x + 2 + right] = mark
    return ["".join(row) for level in grid for row in level]


def kyodai(title="Café by Zoë :: Food", places=PLACES):
    return f"Kyodai 6.0\n{title}\n{''.join(cells(34, 20, 5, '1', '0', places))}\n"


def gnome(*maps):
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<mahjongg>\n{"".join(maps)}</mahjongg>\n'


def mah(*maps):
    return json.dumps([{"name": f"Board {n}", "map": each} for n, each in enumerate(maps, 1)])


SAMPLES = {
    "tilehouse": "tilehouse-layout 1\nname: Café\nauthor: Zoë\nlevel 0\n[][]\n.\n.[]\n"
    "level 2\n.\n.[]\n",
    "kmahjongg 1.0": "\n".join(
        ["kmahjongg-layout-v1.0", "# name: Café", "# by: Zoë", *cells(32, 16, 5, "1234", ".")]
    ),
    "kmahjongg 1.1": "\n".join(
        [
            "mahjongg-layout-v1.1",
            "# name: Café",
            "# by: Zoë",
            "w8",
            "h9",
            "d3",
            "# 1",
            *cells(8, 9, 3, "1234", "."),
        ]
    ),
    "kyodai": kyodai(),
    "gnome": gnome(
        '<map name="Café">\n<layer z="0"><row y="1" left="1" right="2"/><tile x="1.5" y="2"/>'
        '\n<column x="1.5" top="1.5" bottom="1.5" z="2"/></layer></map>'
    ),
    "mah": '{"mah": "1.0", "boards": [\n{"id": "1", "name": "Café", "by": "Zoë",\n'
    '"map": [[0, [[4, [[6, 2]]], [6, 7]]], [2, [[5, [7]]]]]}]}',
}

SAVINGS = {
    "as it is": lambda text: text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-8 mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: text.encode("cp1252", "replace"),
    "blank lines": lambda text: f"\n{text}\n\n \r\n\n".encode(),
    "trailing spaces": lambda text: text.replace("\n", " \t\n").encode(),
    "dos end": lambda text: text.encode() + b"\r\n\x1a",
}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


def outcomes(**files):
    """Each layout's name, or its refusal."""
    given = [
        (name, data.encode() if isinstance(data, str) else data) for name, data in files.items()
    ]
    return [getattr(at.layout, "name", None) or str(at.layout) for at in read_layouts(given)]


@st.composite
def layouts(draw):
    place = st.tuples(st.integers(-9, 40), st.integers(-9, 30), st.integers(0, 7))
    kept = [(50, 0, 0), (52, 0, 0)]
    for x, y, level in draw(st.lists(place, max_size=60)):
        if all(z != level or abs(a - x) > 1 or abs(b - y) > 1 for a, b, z in kept):
            kept.append((x, y, level))
    name, author = draw(st.text(max_size=30)), draw(st.text(max_size=30))
    return Layout("custom", name, kept[len(kept) % 2 :], author=author)
