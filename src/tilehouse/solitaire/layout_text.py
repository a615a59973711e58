"""Reading Tilehouse's own layout files. docs/layouts.md describes the format."""

import codecs
import re

from tilehouse.errors import InvalidInputError, quoted
from tilehouse.solitaire.layout import Layout
from tilehouse.tiles.notation import parse_tiles

MAX_BYTES = 1_000_000
FORMAT_VERSION = 1

_HEADER = re.compile(r"tilehouse-layout\s+(\d{1,6})", re.IGNORECASE)
_LEVEL = re.compile(r"level\s+(\d{1,6}):?", re.IGNORECASE)
_FIELD = re.compile(r"(\w+)\s*:\s*(.*)")
_ROW = re.compile(r"(?:\.|\[\])+")


def read_layout(source: str | bytes, id: str = "custom") -> Layout:
    """Read the contents of a layout file."""
    if len(source) > MAX_BYTES:
        raise InvalidInputError("too_long", f"A layout file may be at most {MAX_BYTES:,} bytes.")
    text = source if isinstance(source, str) else _decode(source)
    lines = [
        (number, line.strip())
        for number, line in enumerate(text.lstrip("\ufeff").splitlines(), 1)
        if line.strip() and not line.lstrip().startswith("#")
    ]
    _check_header(lines[0][1] if lines else "")

    fields: dict[str, str] = {}
    positions: list[tuple[int, int, int]] = []
    level, y = None, 0
    for number, line in lines[1:]:
        if found := _LEVEL.fullmatch(line):
            level, y = int(found[1]), 0
        elif found := _FIELD.fullmatch(line):
            if found[1].lower() not in ("name", "faces"):
                raise _mistake(number, f"{quoted(found[1])} is not a field; use name or faces")
            fields[found[1].lower()] = found[2]
        elif not _ROW.fullmatch(line):
            raise _mistake(number, f"a row holds only '.' and '[]', not {quoted(line)}")
        elif level is None:
            raise _mistake(number, "rows must follow a line such as 'level 0'")
        else:
            positions += [(x, y, level) for x, cell in enumerate(line) if cell == "["]
            y += 1
    return Layout(id, fields.get("name") or id, positions, parse_tiles(fields.get("faces", "")))


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _check_header(line: str) -> None:
    header = _HEADER.fullmatch(line)
    if header is None:
        raise InvalidInputError(
            "not_a_layout", "This is not a Tilehouse layout: it must begin 'tilehouse-layout 1'."
        )
    if int(header[1]) != FORMAT_VERSION:
        raise InvalidInputError(
            "newer_format", f"This layout has format {header[1]}. Update Tilehouse to read it."
        )


def _mistake(number: int, problem: str) -> InvalidInputError:
    return InvalidInputError("bad_layout", f"Line {number}: {problem}.", line=number)
