"""Reading an XLSX workbook into rows, without trusting what it says of its own size."""

import io
import warnings
import zipfile
from collections import Counter
from contextlib import closing, suppress
from typing import NoReturn
from xml.parsers import expat

from tilehouse.american.card.cells import Row, read_cell
from tilehouse.american.card.limits import (
    MAX_BYTES,
    MAX_COLUMNS,
    MAX_SHEETS,
    MAX_UNPACKED_BYTES,
    MAX_XML_ELEMENTS,
)
from tilehouse.american.card.mistakes import CardError, Code, mistake, over_limit

_MAX_PARTS = 500
# openpyxl walks through the gaps between rows. This allows one sheet that reaches Excel's last.
_MAX_ROWS_WALKED = 1_200_000


def read_workbook(data: bytes) -> list[tuple[str, list[Row]]]:
    """The name and rows of each visible sheet."""
    try:
        _inspect(data)
        return _read_sheets(data)
    except CardError:
        raise
    except Exception as error:  # zipfile and openpyxl report damage with every kind of exception
        raise unreadable_workbook() from error


def unreadable_workbook() -> CardError:
    message = "This file cannot be read as a workbook. Save it as XLSX or CSV, with no password."
    return CardError([mistake(0, Code.UNREADABLE_FILE, message, reason="workbook")])


def _inspect(data: bytes) -> None:
    """Refuse whatever would make openpyxl slow or large, before it sees the file."""
    seen: Counter[str] = Counter()

    def count(name: str, _attributes: object) -> None:
        seen["elements"] += 1
        seen["sheets"] += name.rpartition(":")[2] == "sheet"
        if seen["elements"] > MAX_XML_ELEMENTS:
            _too_large("elements", MAX_XML_ELEMENTS, "cells and styles")
        if seen["sheets"] > MAX_SHEETS:
            _too_large("sheets", MAX_SHEETS, "sheets")

    def refuse_entities(*_: object) -> None:
        raise unreadable_workbook()

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            _too_large("unpacked", MAX_UNPACKED_BYTES, "bytes when unpacked")
        for part in parts:
            # zipfile unpacks other methods all at once, whatever size the part declares.
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise unreadable_workbook()
            parser = expat.ParserCreate()
            parser.StartElementHandler = count
            parser.StartDoctypeDeclHandler = refuse_entities
            with archive.open(part) as file:
                content = file.read(part.file_size + 1)
            with suppress(expat.ExpatError):  # a picture, perhaps
                parser.Parse(content, True)


def _read_sheets(data: bytes) -> list[tuple[str, list[Row]]]:
    # Imported late: most cards are text, and this import is slow.
    from openpyxl import load_workbook

    sheets = []
    walked = characters = 0
    with warnings.catch_warnings(action="ignore"):
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        with closing(book):
            for sheet in book.worksheets:
                if sheet.sheet_state != "visible":
                    continue
                sheet.reset_dimensions()
                rows = []
                for at, values in enumerate(
                    sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True), 1
                ):
                    if (walked := walked + 1) > _MAX_ROWS_WALKED:
                        _too_large("rows", _MAX_ROWS_WALKED, "rows, blank ones included")
                    if values.count(None) == len(values):
                        continue
                    texts = [_as_text(value) for value in values]
                    # One long shared string can be used by any number of cells.
                    if (characters := characters + sum(map(len, texts))) > MAX_BYTES:
                        _too_large("bytes", MAX_BYTES, "characters")
                    if any(cells := [text and read_cell(text) for text in texts]):
                        rows.append((at, cells))
                sheets.append((sheet.title, rows))
    return sheets


def _as_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).replace("_x000D_", "")


def _too_large(what: str, limit: int, unit: str) -> NoReturn:
    message = f"A workbook may hold at most {{}} {unit}. Copy the card alone into a new one."
    raise CardError([over_limit(0, what, limit, message)])
