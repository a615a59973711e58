"""`tilehouse solitaire`."""

import math
import os
import secrets
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table
from typer import Argument, Option

from tilehouse import solitaire
from tilehouse.cli.batch import batch_lines, read_object
from tilehouse.cli.board_text import draw_board, list_moves
from tilehouse.cli.output import AsJson, console, print_bad_line, print_json, with_progress
from tilehouse.errors import InvalidInputError, TilehouseError
from tilehouse.solitaire.daily import playable_day
from tilehouse.solitaire.dealing import DEALER_VERSION, MAX_SEED_LENGTH
from tilehouse.solitaire.layout_text import MAX_BYTES
from tilehouse.solitaire.layouts import LAYOUT_IDS
from tilehouse.solitaire.solver import warm_up

app = typer.Typer(help="List layouts, deal boards and solve them.", no_args_is_help=True)


@app.command()
def layouts(
    files: Annotated[list[str] | None, Argument(help="Layout files to read instead.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the built-in layouts, or those in the files."""
    table = Table("Id", "Name", "Tiles", "Wide", "Tall", "Levels", box=None)
    failed = False
    for name in files or LAYOUT_IDS:
        source = {"file": name} if files else {}
        try:
            layout = _read_file(name) if files else solitaire.get_layout(name)
        except TilehouseError as error:
            failed = True
            if as_json:
                print_json(source | {"error": str(error)})
            else:
                typer.echo(f"tilehouse: {error}", err=True)
            continue
        if as_json:
            print_json(
                {"id": layout.id, "name": layout.name, "positions": layout.positions} | source
            )
        x, y, level = map(max, zip(*layout.positions, strict=True))
        sizes = (len(layout.positions), x / 2 + 1, y / 2 + 1, level + 1)
        table.add_row(layout.id, layout.name, *(f"{size:g}" for size in sizes))
    if table.rows and not as_json:
        console.print(table)
    raise typer.Exit(int(failed))


@app.command()
def deal(
    layout: Annotated[
        str | None, Option(help="A layout's id or file.", show_default="turtle")
    ] = None,
    seed: Annotated[
        str | None, Option(help="Any text. The same seed deals the same board.")
    ] = None,
    count: Annotated[int, Option(min=1, help="How many boards to deal.")] = 1,
    shuffled: Annotated[
        bool, Option("--shuffled", help="Leave it to chance whether the board can be won.")
    ] = False,
    daily: Annotated[
        str | None, Option(metavar="YYYY-MM-DD", help="Deal that day's challenge.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Deal boards, each with the moves that win it."""
    if daily is None:
        chosen = _find_layout("turtle" if layout is None else layout)
        seeds = _seeds(secrets.token_hex(5) if seed is None else seed, count)
        for each in with_progress(seeds, "Dealing", count):
            _print_deal(solitaire.deal(chosen, each, shuffled=shuffled), as_json)
    elif layout is None and seed is None and count == 1 and not shuffled:
        _print_deal(solitaire.daily_deal(playable_day(daily, datetime.now(UTC).date())), as_json)
    else:
        raise InvalidInputError(
            "bad_options", "--daily fixes the board: drop --layout, --seed, --count and --shuffled."
        )


@app.command()
def solve(
    batch: Annotated[
        str, Option(metavar="FILE", help='{"positions", "faces"} a line; - for standard input.')
    ],
    seconds: Annotated[float, Option(help="Give up on a board after this long.")] = 10,
    as_json: AsJson = False,
) -> None:
    """Decide whether boards can be won, and how."""
    if not 0 <= seconds < math.inf:
        raise InvalidInputError("bad_options", f"--seconds must be 0 or more, not {seconds:g}.")
    warm = False
    for number, line in with_progress(batch_lines(batch), "Solving"):
        try:
            given = read_object(line, "positions", "faces")
            board = solitaire.Board(given["positions"], given["faces"])
        except TilehouseError as error:
            print_bad_line(number, error, as_json)
            continue
        if not warm:
            warm_up()
            warm = True
        began = time.perf_counter()
        answer = solitaire.solve(board, seconds=seconds)
        ms = round(1000 * (time.perf_counter() - began), 3)
        if as_json:
            print_json({"verdict": answer.verdict, "solution": answer.solution, "ms": ms})
        else:
            console.print(f"Line {number}: {answer.verdict} ({ms:.1f} ms)", style="bold")
            if answer.solution:
                console.print(list_moves(board, answer.solution))


def _seeds(first: str, count: int) -> Iterator[str]:
    yield first
    for number in range(2, count + 1):
        suffix = f"/{number}"
        yield first[: MAX_SEED_LENGTH - len(suffix)] + suffix


def _find_layout(name: str) -> solitaire.Layout:
    if name.lower() in LAYOUT_IDS:
        return solitaire.get_layout(name.lower())
    if any(mark in name for mark in "./\\") or os.path.isfile(name):  # noqa: PTH113 (never raises)
        return _read_file(name)
    return solitaire.get_layout(name)


def _read_file(name: str) -> solitaire.Layout:
    path = Path(name)
    try:
        with path.open("rb") as file:
            return solitaire.read_layout(file.read(MAX_BYTES + 1), path.stem)
    except OSError as error:
        raise InvalidInputError("bad_file", f"Cannot read {name}: {error.strerror}.") from None
    except InvalidInputError as error:
        raise InvalidInputError(error.code, f"{name}: {error}") from None


def _print_deal(dealt: solitaire.Deal, as_json: bool) -> None:
    mode = "shuffled" if dealt.shuffled else "winnable"
    if as_json:
        print_json(
            {
                "layout": dealt.layout.id,
                "seed": dealt.seed,
                "mode": mode,
                "dealer": DEALER_VERSION,
                "positions": dealt.board.positions,
                "faces": dealt.board.faces,
                "solution": dealt.solution,
            }
        )
        return
    console.print(f"{dealt.layout.name}, {mode}, seed {dealt.seed}\n", style="bold")
    console.print(draw_board(dealt.board), soft_wrap=True)
    if dealt.solution:
        console.print(f"\nSolution: {list_moves(dealt.board, dealt.solution)}")
    console.print()
