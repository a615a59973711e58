"""Layouts as plain facts, which are cheap to send between processes and to store."""

from collections.abc import Iterable
from dataclasses import dataclass

from tilehouse.errors import InvalidInputError
from tilehouse.solitaire.codes import code_of, read_code, shape_id
from tilehouse.solitaire.formats import read_layouts
from tilehouse.solitaire.formats.limits import Allowance, TooMuchError
from tilehouse.solitaire.layout import Layout, one_line, size_of


@dataclass(frozen=True)
class Portrait:
    code: str
    id: str
    name: str
    author: str
    tiles: int
    wide: float
    tall: float


@dataclass(frozen=True)
class Unread:
    file: str
    code: str
    message: str
    facts: dict[str, str | int]


def portrait_of(layout: Layout) -> Portrait:
    wide, tall, _ = size_of(layout)
    names = code_of(layout), shape_id(layout), layout.name, layout.author
    return Portrait(*names, len(layout.positions), wide, tall)


def portraits_of(codes: Iterable[str]) -> list[Portrait]:
    allowance, portraits = Allowance(), []
    for code in codes:
        portraits.append(portrait_of(read_code(code)))
        allowance.spend(portraits[-1].tiles)
    return portraits


def portraits_in(files: list[tuple[str, bytes]]) -> list[Portrait | Unread]:
    """All the files together may hold no more than one zip may."""
    allowance = Allowance()
    read: list[Portrait | Unread] = []
    for found in read_layouts(files):
        layout = found.layout
        file = one_line(f"{found.file} › {found.member}" if found.member else found.file)
        if isinstance(layout, InvalidInputError):
            read.append(Unread(file, layout.code, str(layout), layout.facts))
        else:
            read.append(portrait_of(layout))
        try:
            allowance.spend(len(layout.positions) if isinstance(layout, Layout) else 0)
        except TooMuchError as error:
            advice = "This and the files after it were not read: bring fewer at a time."
            read[-1] = Unread(file, error.code, f"{error} {advice}", error.facts)
            break
    return read
