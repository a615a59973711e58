"""Recognising CSV, whatever its separator, and reading it into rows."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from tilehouse.american.card.cells import Row, read_cell
from tilehouse.american.card.columns import HEADER_WITHIN, Columns, find_header, guess_columns
from tilehouse.american.card.headings import read_section, read_title
from tilehouse.american.card.limits import MAX_COLUMNS, MAX_TEXT
from tilehouse.american.card.mistakes import CardError, Code, mistake

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=([^"\w])"?[ ,;\t]*', re.IGNORECASE)


def read_delimited(lines: Sequence[str]) -> tuple[list[Row], Columns] | None:
    """The rows and their columns, or None if the text is not a table."""
    separators = _SEPARATORS
    if lines and (declared := _DECLARED.fullmatch(lines[0].lstrip("\ufeff"))):
        separators, lines = declared[1], ["", *lines[1:]]
    top = list(islice((line[: 4 * MAX_TEXT] for line in lines if line.strip()), 4 * HEADER_WITHIN))
    # A text card can say anything in its title, headings and remarks, even "hand, value".
    if any(line.lstrip().startswith("[") for line in top):
        top = top[: next(at for at, line in enumerate(top) if line.lstrip().startswith("["))]
    top = [line for line in top if not _is_prose(line.strip())]
    samples = {
        separator: list(islice(_rows(top, separator, lenient=True), HEADER_WITHIN))
        for separator in separators
        if any(separator in line for line in top)
    }
    for find in (find_header, guess_columns):
        for separator, sample in samples.items():
            if (guess := find(sample)) and not _is_aligned_text(separator, guess, top):
                rows = list(_rows(lines, separator))
                if columns := find(rows):
                    return rows, columns
    return None


def _is_prose(line: str) -> bool:
    return re.match("# *[^ ,;\t|]", line) is not None or read_title(line) is not None


def _is_aligned_text(separator: str, columns: Columns, lines: list[str]) -> bool:
    """Tabs or commas before the X and the value do not make a table: a section column does."""
    if columns.header is not None:
        return False
    if "section" not in columns.roles:
        return separator == "\t" or not all(separator in line for line in lines[1:])
    return any(separator not in line and read_section(line.strip()) for line in lines)


def _rows(lines: Sequence[str], separator: str, *, lenient: bool = False) -> Iterator[Row]:
    # One more line, which only a quotation mark left open can draw into a cell.
    ended = [f"{line}\n" for line in (*lines, "")]
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=separator != " ")
    at = 1
    try:
        for typed in reader:
            if typed and reader.line_num == len(ended):
                raise csv.Error
            if any(typed) and any(cells := [read_cell(cell) for cell in typed[:MAX_COLUMNS]]):
                yield at, cells
            at = reader.line_num + 1
    except csv.Error:
        if not lenient:
            message = 'a cell that begins here with " never ends. Close it, or remove the mark.'
            raise CardError([mistake(at, Code.UNREADABLE_FILE, message, reason="quote")]) from None
