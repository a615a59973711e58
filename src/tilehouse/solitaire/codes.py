"""A whole layout as one word, for links. Such a link needs no file and outlives every edit.

A code is `~`, its version, and URL-safe base 64 of: the name, the author and the faces, each as a
length and UTF-8; the width, the height and the number of runs of tiles; then, for each run, the
cells from the start of the last one, and its length. Numbers take seven bits a byte, lowest first.
"""

import base64
import hashlib
import re
from collections.abc import Iterator
from itertools import islice

from tilehouse.errors import InvalidInputError
from tilehouse.solitaire.formats.sketch import Sketch
from tilehouse.solitaire.layout import Layout
from tilehouse.solitaire.layouts import get_layout
from tilehouse.solitaire.runs import runs_of
from tilehouse.tiles.tile import Tile

MAX_CODE = 20_000  # more than the longest layout needs
_MARK = "~"
_VERSION = "1"


def is_code(text: str) -> bool:
    return text.startswith(_MARK)


def code_in(text: str) -> str | None:
    """The code in a link, or on its own."""
    found = re.search(r"(?:^|[?&]layout=)(?:~|%7[Ee])([0-9][\w-]*)(?:[&#]|$)", text.strip())
    return _MARK + found[1] if found else None


def code_of(layout: Layout) -> str:
    texts = (layout.name.encode(), layout.author.encode(), " ".join(layout.faces).encode())
    data = b"".join(_packed(len(text)) + text for text in texts) + _packed_shape(layout)
    return _MARK + _VERSION + base64.urlsafe_b64encode(data).decode().rstrip("=")


def shape_id(layout: Layout) -> str:
    """The id under which results are kept. It follows the tiles, and not the name."""
    digest = hashlib.sha256(_packed_shape(layout) + " ".join(layout.faces).encode())
    return f"own-{digest.hexdigest()[:16]}"


def find_layout(ref: str) -> Layout:
    """The layout with this code, or the built-in one with this id."""
    return read_code(ref) if is_code(ref) else get_layout(ref)


def read_code(code: str) -> Layout:
    if code[1:2].isdigit() and code[1] != _VERSION:
        raise InvalidInputError("newer_format", "This link needs a newer Tilehouse to open it.")
    try:
        if len(code) > MAX_CODE or not code.startswith(_MARK + _VERSION):
            raise ValueError
        sketch = sketch_in(code)
        layout = Layout("Layout", sketch.name, sketch.places, sketch.faces, sketch.author)
    except (ValueError, ZeroDivisionError):
        raise InvalidInputError(
            "bad_layout_link", "This layout's link is damaged or cut short."
        ) from None
    object.__setattr__(layout, "id", shape_id(layout))
    return layout


def sketch_in(code: str) -> Sketch:
    """Quicker than `read_code`, for a code that is known to be sound."""
    padded = code[2:] + "=" * (-len(code[2:]) % 4)
    data = iter(base64.b64decode(padded, b"-_", validate=True))
    name, author, faces = (bytes(islice(data, _number(data))).decode() for _ in range(3))
    return Sketch(name, author, _places(data), tuple(map(Tile, faces.split())))


def _packed_shape(layout: Layout) -> bytes:
    wide, tall = (max(at[axis] for at in layout.positions) + 1 for axis in (0, 1))
    runs = runs_of(layout.positions)
    numbers, last = [wide, tall, len(runs)], 0
    for (x, y, level), count in runs:
        cell = (level * tall + y) * wide + x
        numbers += [cell - last, count]
        last = cell
    return b"".join(map(_packed, numbers))


def _places(data: Iterator[int]) -> Iterator[tuple[int, int, int]]:
    wide, tall, cell = _number(data), _number(data), 0
    for _ in range(_number(data)):
        cell += _number(data)
        row, x = divmod(cell, wide)
        level, y = divmod(row, tall)
        yield from ((x + 2 * step, y, level) for step in range(_number(data)))


def _packed(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number % 128 + 128]) + _packed(number >> 7)


def _number(data: Iterator[int]) -> int:
    number = 0
    for place, byte in enumerate(islice(data, 6)):
        number |= byte % 128 << 7 * place
        if byte < 128:
            return number
    raise ValueError
