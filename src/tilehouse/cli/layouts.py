"""`tilehouse solitaire layouts`, `import` and `export`."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from datetime import UTC, datetime
from enum import StrEnum
from itertools import count
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table
from typer import Argument, Option

from tilehouse.cli.board_text import draw_layout
from tilehouse.cli.layout_files import layouts_in, layouts_named
from tilehouse.cli.output import AsJson, console, print_json, with_progress
from tilehouse.cli.places import DatabaseUrl, DataDir, database_at
from tilehouse.errors import InvalidInputError
from tilehouse.solitaire import Found, Layout, builtin_layouts, write_layout
from tilehouse.solitaire.codes import code_of
from tilehouse.solitaire.formats.writing import FileFormat, file_name
from tilehouse.solitaire.layout import size_of
from tilehouse.solitaire.portraits import portrait_of
from tilehouse.solitaire.rating import Rating, builtin_rating, rate


class Target(StrEnum):
    TILEHOUSE = "tilehouse"
    KMAHJONGG = "kmahjongg"
    MAH = "mah"


_FILES: dict[Target, tuple[FileFormat, ...]] = {
    Target.TILEHOUSE: ("tilehouse",),
    Target.KMAHJONGG: ("kmahjongg", "desktop"),
    Target.MAH: ("mah",),
}
_UNRATED = {"impossible": "cannot be cleared", "unproved": "no way to clear it was found"}


def layouts(
    files: Annotated[list[str] | None, Argument(help="Layout files or zips to read.")] = None,
    measure: Annotated[
        bool, Option("--measure", help="Measure how hard the files' layouts are.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """List the built-in layouts, or preview those in the files."""
    if files:
        raise typer.Exit(_show(layouts_in(files), as_json, measure))
    table = Table("Id", "Name", "Tiles", "Wide", "Tall", "Levels", "Difficulty", box=None)
    for layout in builtin_layouts():
        rating = builtin_rating(layout.id)
        if as_json:
            print_json(_described(layout, rating))
        sizes = (f"{size:g}" for size in (len(layout.positions), *size_of(layout)))
        table.add_row(layout.id, layout.name, *sizes, _in_words(rating))
    if not as_json:
        console.print(table)


def _show(everything: Iterable[Found], as_json: bool, measure: bool = False) -> bool:
    """Print each layout or refusal, and say whether there was a refusal."""
    failed = False
    for found in with_progress(everything, "Measuring") if measure else everything:
        layout = found.layout
        source = {"file": found.file} | ({"member": found.member} if found.member else {})
        if isinstance(layout, InvalidInputError):
            failed = True
            _print_refusal(layout, source, as_json)
            continue
        rating = rate(layout) if measure else None
        if as_json:
            print_json(_described(layout, rating) | source | {"code": code_of(layout)})
            continue
        console.print(
            layout.name + (f", by {layout.author}" if layout.author else ""), style="bold"
        )
        sizes = "{:g}×{:g}×{}".format(*size_of(layout))
        facts = [
            f"{len(layout.positions):,} tiles",
            sizes,
            *([_in_words(rating)] if rating else []),
        ]
        console.print(", ".join(facts))
        console.print(draw_layout(layout, console.width), end="\n\n", soft_wrap=True)
    return failed


def import_layouts(
    files: Annotated[list[str], Argument(help="Layout files or zips.")],
    remove: Annotated[bool, Option("--remove", help="Take their layouts out again.")] = False,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Add layouts to the gallery of everyone who plays on this Tilehouse."""
    # Imported late, so that the other commands start without a database.
    from tilehouse.store.database import open_database
    from tilehouse.store.solitaire.library import Library

    engine = open_database(database_at(data_dir, database_url))
    found = list(layouts_in(files))
    failed = _show(found, as_json)
    portraits = [portrait_of(at.layout) for at in found if isinstance(at.layout, Layout)]
    library = Library(engine, None)
    if remove:
        done, changed = "removed", library.remove(each.code for each in portraits)
    else:
        done, changed = "added", library.add(portraits, datetime.now(UTC))
    engine.dispose()
    if as_json:
        print_json({"summary": {"read": len(portraits), done: changed}})
    else:
        console.print(f"Layouts read: {len(portraits):,}. {done.capitalize()}: {changed:,}.")
    raise typer.Exit(failed)


def export(
    sources: Annotated[list[str], Argument(help="Layouts: ids, links, files or zips.")],
    to: Annotated[Target, Option(case_sensitive=False, help="The format.")] = Target.TILEHOUSE,
    folder: Annotated[Path, Option(help="Where the files go. None is overwritten.")] = Path(),
    as_json: AsJson = False,
) -> None:
    """Write layouts as files for Tilehouse, KMahjongg or Mah."""
    failed = False
    for source in sources:
        for outcome in _exported(source, _FILES[to], folder.expanduser()):
            if isinstance(outcome, InvalidInputError):
                failed = True
                _print_refusal(outcome, {"file": source}, as_json)
            elif as_json:
                print_json({"file": source, "written": str(outcome)})
            else:
                console.print(str(outcome), soft_wrap=True)
    raise typer.Exit(failed)


def _exported(
    source: str, formats: tuple[FileFormat, ...], folder: Path
) -> Iterator[Path | InvalidInputError]:
    try:
        found = layouts_named(source)
    except InvalidInputError as error:
        found = [error]
    for layout in found:
        try:
            yield from _write(layout, formats, folder) if isinstance(layout, Layout) else [layout]
        except InvalidInputError as error:
            yield error
        except OSError as error:
            raise InvalidInputError(
                "bad_file", f"Cannot write in {folder}: {error.strerror}."
            ) from None


def _write(layout: Layout, formats: tuple[FileFormat, ...], folder: Path) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    for copy in count(1):
        paths = [folder / file_name(layout, format, copy) for format in formats]
        if not any(path.exists() for path in paths):
            break
    for path, format in zip(paths, formats, strict=True):
        text = write_layout(layout, format, paths[0].name)
        with path.open("xb") as file:
            file.write(text.encode())
    return paths


def _described(layout: Layout, rating: Rating | None) -> dict[str, object]:
    names = {"id": layout.id, "name": layout.name, "author": layout.author}
    return names | {"positions": layout.positions} | ({"rating": asdict(rating)} if rating else {})


def _in_words(rating: Rating) -> str:
    grade = rating.grade.replace("_", " ")
    return _UNRATED.get(rating.grade) or f"{grade} ({rating.wins / rating.games:.0%} won)"


def _print_refusal(error: InvalidInputError, source: dict[str, str], as_json: bool) -> None:
    if as_json:
        print_json(source | {"error": str(error)})
    else:
        typer.echo(f"tilehouse: {error}", err=True)
