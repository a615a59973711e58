"""The text of a file, however it was saved."""

import re
from collections.abc import Iterator

from tilehouse.saved_text import decode
from tilehouse.solitaire.formats.limits import MAX_LINES, too_many_lines


def text_of(source: str | bytes) -> str:
    """With plain line ends, and without the marks that editors put at either end."""
    text = source if isinstance(source, str) else decode(source)
    return text.lstrip("\ufeff").rstrip("\x00\x1a \t\r\n").replace("\r\n", "\n").replace("\r", "\n")


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, stripped."""
    if text.count("\n") > MAX_LINES:
        raise too_many_lines()
    number, counted = 1, 0
    for found in re.finditer(r"\S.*", text):
        number += text.count("\n", counted, found.start())
        counted = found.start()
        yield number, found[0].rstrip()
