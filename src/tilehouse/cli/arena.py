"""What the arenas of the four-player games share: their options and their reports."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Annotated, TypeVar

from rich.table import Column, Table
from typer import Option

from tilehouse.cli.output import console, print_json, with_progress
from tilehouse.errors import InvalidInputError, quoted
from tilehouse.table.arena import Played, rotations
from tilehouse.table.summary import Estimate, Summary, summarise
from tilehouse.tiles import format_hand

Level = TypeVar("Level", bound=str)

Bots = Annotated[str, Option(help="Four of beginner, casual and strong, with commas between.")]
Deals = Annotated[int, Option(min=1, help="Unlike bots play each deal four times, changing seats.")]
Seed = Annotated[str | None, Option(help="Any text. The same seed plays the same hands.")]


def read_levels(text: str, known: Sequence[Level]) -> list[Level]:
    names = text.replace(",", " ").split()
    for name in names:
        if name.lower() not in known:
            raise InvalidInputError(
                "unknown_bot", f"There is no bot {quoted(name)}. The levels are {', '.join(known)}."
            )
    if len(names) != 4:
        raise InvalidInputError(
            "bad_options",
            f"--bots takes four levels, not {len(names)}, as in strong,casual,casual,casual.",
        )
    return [known[known.index(name.lower())] for name in names]


def check_seed(seed: str) -> str:
    try:
        seed.encode()
    except UnicodeEncodeError:
        raise InvalidInputError("bad_seed", "--seed must be valid text.") from None
    return seed


def report(
    hands: Iterable[Played], levels: Sequence[str], deals: int, seed: str, as_json: bool
) -> None:
    played = []
    for hand in with_progress(hands, "Playing", deals * rotations(levels)):
        played.append(hand)
        if as_json:
            print_json(_hand_json(hand))
    summary = summarise(played)
    if as_json:
        fields = asdict(summary)
        named = zip(levels, fields.pop("players"), strict=True)
        bots = [{"level": level, **standing} for level, standing in named]
        print_json({"summary": {"seed": seed, "confidence": 0.95, **fields, "bots": bots}})
    else:
        _print_summary(summary, levels, seed)


def _hand_json(hand: Played) -> dict[str, object]:
    outcome = hand.outcome
    won = outcome.winner is not None
    exposures = [format_hand(tiles).replace(" ", "") for tiles in outcome.exposures]
    return {
        "deal": hand.deal,
        "winner": outcome.winner,
        "payments": outcome.payments,
        "rack": format_hand(outcome.rack) if won else None,
        "exposures": exposures if won else None,
    }


def _print_summary(summary: Summary, levels: Sequence[str], seed: str) -> None:
    figures = (Column(name, justify="right") for name in ("Wins", "Points a hand"))
    table = Table("Bot", *figures, box=None, pad_edge=False)
    for level, standing in zip(levels, summary.players, strict=True):
        table.add_row(level, _figure(standing.wins, ".1%"), _figure(standing.points, "+.1f"))
    console.print(table)
    console.print(f"\nNo winner: {_figure(summary.no_winner, '.1%')}")
    console.print(f"Hands: {summary.hands:,}. Deals: {summary.deals:,}. Seed: {seed}")
    console.print("In brackets are 95% confidence intervals.")


def _figure(estimate: Estimate, style: str) -> str:
    if estimate.low is None or estimate.high is None:
        return f"{estimate.mean:{style}}"
    return f"{estimate.mean:{style}} ({estimate.low:{style}} to {estimate.high:{style}})"
