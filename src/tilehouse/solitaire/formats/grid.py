"""Half-tile cells, row by row and bottom level first, as KMahjongg and Kyodai both store them."""

import re
from collections.abc import Iterable, Iterator

from tilehouse.errors import quoted
from tilehouse.solitaire.formats.sketch import Place, mistake, mistake_at


def read_grid(
    lines: Iterable[tuple[int, str]], size: tuple[int, int, int], allowed: str
) -> Iterator[Place]:
    """A tile for each `1`."""
    rows = []
    for number, line in lines:
        if stray := line.strip(allowed):
            raise mistake_at(number, f"a grid holds only {allowed!r}, not {quoted(stray[0])}")
        rows.append(line)
    cells = "".join(rows)
    wide, tall, levels = size
    if len(cells) != (needed := wide * tall * levels):
        fault = "cut short" if len(cells) < needed else "too long"
        raise mistake(
            f"The grid is {fault}: it has {len(cells):,} cells, "
            f"and {wide}×{tall}×{levels} needs {needed:,}."
        )
    for found in re.finditer("1", cells):
        row, x = divmod(found.start(), wide)
        level, y = divmod(row, tall)
        yield x, y, level
