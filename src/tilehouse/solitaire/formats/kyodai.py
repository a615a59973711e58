"""Kyodai's `.lay` files."""

import re
from collections.abc import Iterator

from tilehouse.solitaire.formats.grid import read_grid
from tilehouse.solitaire.formats.sketch import Sketch, mistake
from tilehouse.solitaire.formats.text import numbered_lines

HEADER = re.compile(r"kyodai\s+[0-9]", re.IGNORECASE)
_SIZE = (34, 20, 5)


def read(text: str) -> Iterator[Sketch]:
    (_, header), *lines = numbered_lines(text)
    if header.split()[1:] not in (["3.0"], ["6.0"]):
        raise mistake("Only versions 3.0 and 6.0 of Kyodai's layouts can be read.")
    # The title's line may be blank, and then the grid comes first.
    titled = lines and not re.fullmatch("[01]{34,}", lines[0][1])
    title = lines.pop(0)[1].partition("::")[0] if titled else ""
    credited = re.fullmatch(r"(.*)\sby\s(.*)", title)
    name, author = credited.groups() if credited else (title, "")
    yield Sketch(name, author, read_grid(lines, _SIZE, "01"))
