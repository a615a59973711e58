"""The text of a file, however it was saved."""

import codecs
import re
from collections.abc import Iterator

from tilehouse.solitaire.formats.limits import MAX_LINES, too_many_lines

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16's, with which it begins
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def text_of(source: str | bytes) -> str:
    """With plain line ends, and without the marks that editors put at either end."""
    text = source if isinstance(source, str) else _decode(source)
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


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    # Every format begins in ASCII, so a zero in the first two bytes is UTF-16 without its mark.
    if 0 in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
