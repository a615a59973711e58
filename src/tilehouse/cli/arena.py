"""What the arenas of the four-player games share: their options and their reports."""

import hashlib
import secrets
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

from rich.table import Column, Table
from typer import Option

from tilehouse import __version__
from tilehouse.cli.arena_file import ArenaFile
from tilehouse.cli.output import console, print_json, with_progress
from tilehouse.errors import InvalidInputError
from tilehouse.table.arena import Played, play_deal, rotations
from tilehouse.table.levels import Level, read_level
from tilehouse.table.playing import Setting
from tilehouse.table.seats import IN_WORDS
from tilehouse.table.spreading import spread, usable_cores
from tilehouse.table.summary import Estimate, Summary, summarise
from tilehouse.tiles import format_hand

Bots = Annotated[
    str, Option(help="For each seat beginner, casual, strong or expert, with commas between.")
]
Deals = Annotated[int, Option(min=1, help="Unlike bots play each deal once in every seat.")]
Seed = Annotated[str | None, Option(help="Any text. The same seed plays the same hands.")]


Jobs = Annotated[
    int | None, Option(min=1, max=256, help="Processes. By default, one for each core.")
]
Resume = Annotated[
    Path | None, Option(metavar="FILE", help="Keep each deal here, and carry on from those in it.")
]

_WORTH_SPREADING = 40  # hands: fewer are played before other processes could start


def run(
    setting: Setting[Any, Any],
    bots: str,
    deals: int,
    seed: str | None,
    jobs: int | None,
    resume: Path | None,
    as_json: bool,
) -> None:
    if len(levels := read_levels(bots)) != setting.seats:
        message = f"--bots takes {IN_WORDS[setting.seats]} levels, not {len(levels)}"
        raise InvalidInputError("bad_options", f"{message}, as in strong,casual,casual,casual.")
    chosen, file = secrets.token_hex(5) if seed is None else _check_seed(seed), None
    if resume:
        digest = hashlib.sha256(setting.text.encode()).hexdigest()
        file = ArenaFile(
            resume, {"release": __version__, "rules": digest, "bots": levels}, seed, chosen
        )
        chosen = file.seed
    kept = file.deals[:deals] if file else []
    numbers = range(len(kept) + 1, deals + 1)
    usual = usable_cores() if len(numbers) * rotations(levels) >= _WORTH_SPREADING else 1
    play = partial(play_deal, setting.game, setting.deal, [*map(setting.bot, levels)], chosen)

    def hands() -> Iterator[Played]:
        yield from chain.from_iterable(kept)
        for deal in spread(play, numbers, min(jobs or usual, len(numbers) or 1)):
            if file:
                file.add(deal)
            yield from deal

    _report(hands(), levels, deals, chosen, as_json)


def read_levels(text: str) -> list[Level]:
    return [read_level(name) for name in text.replace(",", " ").split()]


def _check_seed(seed: str) -> str:
    try:
        seed.encode()
    except UnicodeEncodeError:
        raise InvalidInputError("bad_seed", "--seed must be valid text.") from None
    return seed


def _report(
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
        **({"also_won": outcome.also_won} if outcome.also_won else {}),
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
