"""Rows copied from a spreadsheet that are too few, or too mixed with text, to show columns."""

import re
from collections.abc import Iterable, Iterator

from tilehouse.american.card.cells import read_cell
from tilehouse.american.card.columns import reads_as_notes
from tilehouse.american.card.headings import is_usual_section, read_section, write_section
from tilehouse.american.card.limits import MAX_TEXT
from tilehouse.american.card.line_check import MARKS, VALUE
from tilehouse.american.card.line_text import split_ending, split_remark
from tilehouse.american.card.model import HAND_SIZE
from tilehouse.american.card.patterns import looks_like_a_hand, read_alternatives
from tilehouse.american.card.typed import plain

_ROW_NUMBER = re.compile("[0-9]{1,2}[.)]?")
_IN_PARENTHESES = re.compile(r"\(([^()]*)\)")


def rows_as_text(numbered: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Each row of cells as a line of the notation. Text that tabs only align passes through."""
    for at, text in numbered:
        is_row = "\t" in text and len(text) <= MAX_TEXT and not text.lstrip().startswith("#")
        for line in (_read_row(text) if is_row else None) or [text]:
            yield at, line


def _read_row(text: str) -> list[str] | None:
    body, remark = split_remark(text)
    cells = [cell for cell in map(read_cell, body.split("\t")) if cell]
    hands = [at for at, cell in enumerate(cells) if looks_like_a_hand(cell)]
    if len(hands) != 1:
        return None
    before, hand, after = cells[: hands[0]], cells[hands[0]], cells[hands[0] + 1 :]
    marks, values, notes, names = [], [], [], []
    for place, cell in [*enumerate(after), *enumerate(before, -len(before))]:
        rest, mark, value = split_ending(plain(cell))
        if plain(cell).lower() in MARKS:
            marks.append(cell)
        elif mark and value and not rest:
            marks.append(mark)
            values.append(value)
        elif place < 0 and is_usual_section(cell):
            names.append(cell)
        elif place < 0 and values and _ROW_NUMBER.fullmatch(cell):
            # In "22⇥444 6666 888 FF" it is a pair, which the hand needs.
            if read_alternatives(hand)[0].size + len(cell) == HAND_SIZE:
                return None
        elif re.fullmatch(VALUE, plain(cell).lower()):
            values.append(cell)
        elif found := _IN_PARENTHESES.fullmatch(cell):
            notes.append(found[1])
        elif _is_notation(cell):
            return None
        else:
            (notes if place >= 0 or reads_as_notes(cell) else names).append(cell)
    if len(marks) != 1 or len(values) != 1 or len(names) > 1:
        return None
    said = "".join(f" ({note})" for note in notes)
    line = f"{hand}{said} {marks[0]} {values[0]}" + (f" # {remark}" if remark else "")
    return [*map(write_section, names), line]


def _is_notation(cell: str) -> bool:
    """Whether this is more of a typed line, and no cell of its own."""
    is_tiles = not any(hand.unreadable for hand in read_alternatives(cell))
    return is_tiles or "(" in cell or ")" in cell or read_section(cell) is not None
