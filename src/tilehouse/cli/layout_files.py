"""Layouts named on a command line."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from tilehouse.errors import InvalidInputError, quoted
from tilehouse.solitaire import Found, Layout, get_layout, read_layouts
from tilehouse.solitaire.codes import code_in, read_code
from tilehouse.solitaire.formats.limits import MAX_BYTES
from tilehouse.solitaire.formats.reading import is_desktop
from tilehouse.solitaire.layout import one_line
from tilehouse.solitaire.layouts import CORE_IDS, LAYOUT_IDS


def layouts_in(names: Sequence[str]) -> Iterator[Found]:
    """Every layout in these files. A `.desktop` file is read with the layout that it names."""
    named = {_without_suffix(name) for name in names if not is_desktop(name)}
    for name in names:
        if is_desktop(name) and _without_suffix(name) in named:
            continue
        try:
            files = [(name, _contents(name)), *_desktop_beside(name)]
        except OSError as error:
            problem = InvalidInputError("bad_file", f"Cannot read {name}: {error.strerror}.")
            yield Found(name, None, problem)
        else:
            yield from (_placed(found) for found in read_layouts(files))


def layouts_named(name: str) -> list[Layout | InvalidInputError]:
    """What an id, a link or a file stands for."""
    is_file = os.path.isfile(name)  # noqa: PTH113 (never raises)
    # A release that adds a layout must not hide the user's file of that name.
    if name.lower() in (CORE_IDS if is_file else LAYOUT_IDS):
        return [get_layout(name.lower())]
    if not is_file and (code := code_in(name)):
        return [read_code(code)]
    if is_file or any(mark in name for mark in "./\\"):
        return [found.layout for found in layouts_in([name])]
    return [get_layout(name)]


def one_layout(name: str, pick: str | None) -> Layout:
    """Of several layouts in a file, the one with the name or number `pick`, or else the first."""
    found = layouts_named(name)
    if pick is not None:
        layouts = [each for each in found if isinstance(each, Layout)]
        by_name = [each for each in layouts if pick.casefold() == each.name.casefold()]
        found = [*by_name, *(each for at, each in enumerate(found, 1) if pick == str(at))]
        if not found:
            raise InvalidInputError(
                "unknown_layout",
                f"{name} holds no layout {quoted(pick)}. `tilehouse solitaire layouts` lists them.",
            )
    if isinstance(found[0], InvalidInputError):
        raise found[0]
    return found[0]


def _placed(found: Found) -> Found:
    if isinstance(error := found.layout, Layout):
        return found
    where = f"{found.file}, {one_line(found.member)}" if found.member else found.file
    return replace(found, layout=InvalidInputError(error.code, f"{where}: {error}"))


def _contents(name: str | Path) -> bytes:
    with Path(name).open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _without_suffix(name: str) -> str:
    return os.path.splitext(name)[0].lower()  # noqa: PTH122 (never raises)


def _desktop_beside(name: str) -> list[tuple[str, bytes]]:
    path = Path(name)
    if not is_desktop(name):
        with suppress(OSError, KeyError):
            desktop = path.parent / f"{path.stem}.desktop"
            if not desktop.exists():
                desktop = _desktops_in(path.parent)[desktop.name.lower()]
            return [(str(desktop), _contents(desktop))]
    return []


@cache
def _desktops_in(folder: Path) -> dict[str, Path]:
    return {path.name.lower(): path for path in folder.iterdir() if is_desktop(path.name)}
