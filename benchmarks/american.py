"""Time the American matcher and bots, and count the games that four like bots leave unwon.

Run as `python -m benchmarks.american [DEALS]`.
"""

import sys
from functools import partial
from pathlib import Path
from statistics import mean
from time import thread_time

from benchmarks.bots import heading, measure
from tilehouse.american.bots import LEVELS, Bot
from tilehouse.american.card import read_card
from tilehouse.american.engine import AMERICAN, Options, card_from, first_opening
from tilehouse.american.engine.opening import TILES
from tilehouse.american.matching import matcher_for
from tilehouse.american.practice import practice_text
from tilehouse.tiles.stream import Stream

SECOND_CARD = Path(__file__).resolve().parents[1] / "tests" / "american" / "second.card"
CARDS = {"practice": practice_text(), "second": SECOND_CARD.read_text(encoding="utf-8")}


def time_ranking() -> None:
    """On both cards joined, which make more hands than any real card."""
    text = "\n".join(card.partition("\n")[2] for card in CARDS.values())
    matcher, chance, tiles, times = matcher_for(read_card(text)), Stream("racks"), list(TILES), []
    for _ in range(1_000):
        chance.shuffle(tiles)
        started = thread_time()
        matcher.rank(tiles[:14])
        times.append(1000 * (thread_time() - started))
    print(f"A rack ranked against {len(matcher.hands):,} hands: {mean(times):.3f} CPU ms\n")


def main() -> None:
    deals = int(sys.argv[1]) if sys.argv[1:] else 200
    time_ranking()
    heading(deals)
    for name, text in CARDS.items():
        for level in LEVELS:
            deal, bot = partial(first_opening, text, Options()), Bot(level, card_from(text))
            measure(f"{name:10}{level:10}", AMERICAN, deal, bot, deals)


if __name__ == "__main__":
    main()
