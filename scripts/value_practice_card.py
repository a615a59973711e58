"""Measure how hard each line of the practice card is, and suggest its value.

Run as `python scripts/value_practice_card.py [GAMES] [--write]`.

A line's ease is how often `casual` bots, who ignore values, finish it or end a game close to it.
Near misses count because most lines are won too seldom to be ranked by wins alone.
"""

import argparse
import re
from importlib.resources import files
from pathlib import Path

from tilehouse.american.bots import Bot
from tilehouse.american.card import Card, Line
from tilehouse.american.engine import AMERICAN, Options, first_opening
from tilehouse.american.matching import matcher_for
from tilehouse.american.practice import practice_card, practice_text
from tilehouse.table.arena import play_out
from tilehouse.tiles.stream import Stream

CREDIT_FOR_A_TILE_AWAY = 0.25

# For each kind of line, a real card's values from the easiest line to the hardest.
SCALES = {
    "exposed": (25, 25, 25, 25, 30),
    "concealed": (30, 35),
    "Quints": (35, 40, 40, 45),
    "Singles and Pairs": (50, 50, 50, 50, 50, 75),
}


def measure(card: Card, games: int) -> list[float]:
    ease = [0.0] * len(card.lines)
    for game in range(games):
        seed = f"values/{game}"
        start = AMERICAN.begin(first_opening(practice_text(), Options(), Stream(seed)))
        end = play_out(AMERICAN, start, [Bot("casual", card)] * 4, seed)
        for rack, exposures in zip(end.racks, end.exposures, strict=True):
            for line, _, away in matcher_for(card).rank(rack, exposures):
                ease[line] += CREDIT_FOR_A_TILE_AWAY**away / games
    return ease


def kind_of(line: Line) -> str:
    if line.section in SCALES:
        return line.section
    return "concealed" if line.concealed else "exposed"


def values_for(card: Card, ease: list[float]) -> list[int]:
    values = [0] * len(card.lines)
    for kind, scale in SCALES.items():
        alike = [index for index, line in enumerate(card.lines) if kind_of(line) == kind]
        for place, index in enumerate(sorted(alike, key=lambda index: -ease[index])):
            values[index] = scale[place * len(scale) // len(alike)]
    return values


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=1_000)
    parser.add_argument("--write", action="store_true", help="put the values on the card")
    given = parser.parse_args()
    card = practice_card()
    ease = measure(card, given.games)
    values = values_for(card, ease)
    print(f"{'Line':24}{'Ease':>8}{'Value':>7}{'Suggested':>11}")
    for line, share, value in zip(card.lines, ease, values, strict=True):
        print(f"{line.name:24}{share:8.4f}{line.value:7}{value:11}")
    if given.write:
        each = iter(values)
        text = re.sub(r"(?m)(?<= [XC] )\d+$", lambda _: str(next(each)), practice_text())
        Path(str(files("tilehouse.american") / "practice.card")).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
