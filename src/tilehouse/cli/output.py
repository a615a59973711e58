"""Printing for scripts and for people."""

import json
import sys
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, TypeVar

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

T = TypeVar("T")

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]

# No markup or emoji codes: users' text stays text.
console = Console(markup=False, emoji=False, highlight=False)


def print_json(value: Mapping[str, object]) -> None:
    print(json.dumps(value), flush=True)


def with_progress(items: Iterable[T], label: str, total: int | None = None) -> Iterator[T]:
    """Show a bar on standard error while a person is watching it."""
    if total == 1 or not sys.stderr.isatty():
        yield from items
        return
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),  # a pipe must still get its lines
    ) as progress:
        yield from progress.track(items, total, description=label)
