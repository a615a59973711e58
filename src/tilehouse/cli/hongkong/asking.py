"""Taking one hand from the command line, or many from `--batch`."""

from collections.abc import Callable, Mapping
from typing import Annotated

from typer import Argument, Option

from tilehouse.cli.batch import answer_batch, read_object
from tilehouse.cli.output import console
from tilehouse.errors import InvalidInputError

Tiles = Annotated[list[str] | None, Argument(help="The concealed tiles, such as 123456m 11z.")]
Melds = Annotated[
    list[str] | None, Option("--meld", metavar="TILES", help="Such as 777z. Repeat it for each.")
]
Batch = Annotated[str | None, Option(metavar="FILE", help="One JSON object a line; - for stdin.")]


def answer_each(
    answer: Callable[[Mapping[str, object]], None],
    typed: Mapping[str, object],
    batch: str | None,
    as_json: bool,
) -> None:
    """`typed` holds what the command line gave, in the shape of a batch's line."""
    if batch is None:
        if not typed["hand"]:
            raise InvalidInputError("bad_options", "Give a hand, such as 123m 55z, or --batch.")
        answer(typed)
        return
    if any(typed.values()):
        raise InvalidInputError("bad_options", "--batch gives the hands: drop the other tiles.")

    def answer_line(number: int, line: str) -> None:
        if not line.startswith("{"):
            raise InvalidInputError("bad_json", 'Expected one JSON object with a "hand".')
        if not as_json:
            console.print(f"Line {number}", style="bold")
        answer(read_object(line))

    answer_batch(batch, "Reading", as_json, answer_line)
