"""`tilehouse solitaire`."""

import math
import secrets
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Annotated, cast

import typer
from typer import Option

from tilehouse import solitaire
from tilehouse.cli.batch import answer_batch, read_object
from tilehouse.cli.board_text import draw_board, list_moves
from tilehouse.cli.layout_files import one_layout
from tilehouse.cli.layouts import export, import_layouts, layouts
from tilehouse.cli.output import AsJson, console, print_json, with_progress
from tilehouse.cli.site import site
from tilehouse.errors import InvalidInputError
from tilehouse.solitaire.daily import playable_day
from tilehouse.solitaire.dealing import MAX_SEED_LENGTH, NEWEST_DEALER
from tilehouse.solitaire.grading import Difficulty
from tilehouse.solitaire.solver import warm_up

_USUAL = 1, False, "normal"

app = typer.Typer(help="Read and write layouts, deal boards and solve them.", no_args_is_help=True)

app.command()(layouts)
app.command("import")(import_layouts)
app.command()(export)
app.command()(site)


@app.command()
def deal(
    layout: Annotated[
        str | None, Option(help="A layout's id, link or file.", show_default="turtle")
    ] = None,
    pick: Annotated[
        str | None, Option(help="The name or number of a layout in the file.", show_default="1")
    ] = None,
    seed: Annotated[
        str | None, Option(help="Any text. The same seed deals the same board.")
    ] = None,
    count: Annotated[int, Option(min=1, help="How many boards to deal.")] = 1,
    shuffled: Annotated[
        bool, Option("--shuffled", help="Leave it to chance whether the board can be won.")
    ] = False,
    difficulty: Annotated[
        str, Option(metavar="easy|normal|hard", help="How hard a winnable deal is to win.")
    ] = "normal",
    dealer: Annotated[
        int | None,
        Option(
            help="The version in a deal's link.",
            show_default="1, or the newest for a fresh easy or hard deal",
        ),
    ] = None,
    daily: Annotated[
        str | None, Option(metavar="YYYY-MM-DD", help="Deal that day's challenge.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Deal boards, each with the moves that win it."""
    if daily is None:
        chosen = one_layout("turtle" if layout is None else layout, pick)
        graded = cast(Difficulty, difficulty.lower())  # the dealer checks it
        seeds = _seeds(secrets.token_hex(5) if seed is None else seed, count)
        if dealer is None:
            dealer = NEWEST_DEALER if seed is None and graded != "normal" else 1
        for each in with_progress(seeds, "Dealing", count):
            made = solitaire.deal(chosen, each, shuffled=shuffled, difficulty=graded, dealer=dealer)
            _print_deal(made, as_json)
    elif {layout, pick, seed, dealer} == {None} and (count, shuffled, difficulty) == _USUAL:
        _print_deal(solitaire.daily_deal(playable_day(daily, datetime.now(UTC).date())), as_json)
    else:
        raise InvalidInputError(
            "bad_options", "--daily fixes the board: it takes no other option but --json."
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

    def answer_line(number: int, line: str) -> None:
        given = read_object(line, "positions", "faces")
        board = solitaire.Board(given["positions"], given["faces"])
        warm_up()  # before the clock starts
        began = time.perf_counter()
        answer = solitaire.solve(board, seconds=seconds)
        ms = round(1000 * (time.perf_counter() - began), 3)
        if as_json:
            print_json({"verdict": answer.verdict, "solution": answer.solution, "ms": ms})
        else:
            console.print(f"Line {number}: {answer.verdict} ({ms:.1f} ms)", style="bold")
            if answer.solution:
                console.print(list_moves(board, answer.solution))

    answer_batch(batch, "Solving", as_json, answer_line)


def _seeds(first: str, count: int) -> Iterator[str]:
    yield first
    for number in range(2, count + 1):
        suffix = f"/{number}"
        yield first[: MAX_SEED_LENGTH - len(suffix)] + suffix


def _print_deal(dealt: solitaire.Deal, as_json: bool) -> None:
    mode = "shuffled" if dealt.shuffled else "winnable"
    if as_json:
        print_json(
            {
                "layout": dealt.layout.id,
                "seed": dealt.seed,
                "mode": mode,
                "difficulty": dealt.difficulty,
                "dealer": dealt.dealer,
                "positions": dealt.board.positions,
                "faces": dealt.board.faces,
                "solution": dealt.solution,
            }
        )
        return
    kind = mode if dealt.difficulty == "normal" else f"{mode}, {dealt.difficulty}"
    dealer = f", dealer {dealt.dealer}" if dealt.dealer > 1 else ""
    console.print(f"{dealt.layout.name}, {kind}, seed {dealt.seed}{dealer}\n", style="bold")
    console.print(draw_board(dealt.board), soft_wrap=True)
    if dealt.solution:
        console.print(f"\nSolution: {list_moves(dealt.board, dealt.solution)}")
    console.print()
