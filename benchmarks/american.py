"""Time the American matcher and bots, and count the games that four like bots leave unwon.

Run as `python -m benchmarks.american [DEALS]`.
"""

import sys
from functools import partial
from pathlib import Path
from statistics import mean
from time import thread_time

from tilehouse.american.bots import LEVELS, Bot
from tilehouse.american.card import read_card
from tilehouse.american.engine import AMERICAN, Options, card_from, first_opening
from tilehouse.american.engine.opening import TILES
from tilehouse.american.matching import matcher_for
from tilehouse.american.practice import practice_text
from tilehouse.table.arena import play_deals
from tilehouse.table.summary import summarise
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


def measure(name: str, level: str, deals: int) -> None:
    bot, times = Bot(level, card_from(CARDS[name])), []

    def timed(view, chance):
        started = thread_time()
        action = bot(view, chance)
        if len(view.actions) != 1:  # a discard that cannot be called takes no deciding
            times.append(1000 * (thread_time() - started))
        return action

    deal = partial(first_opening, CARDS[name], Options())
    unwon = summarise(play_deals(AMERICAN, deal, [timed] * 4, deals, "benchmark")).no_winner
    figures = mean(times), sorted(times)[len(times) * 99 // 100], max(times)
    print(
        f"{name:10}{level:10}" + "".join(f"{figure:8.2f}" for figure in figures),
        f"{unwon.mean:9.1%} ({unwon.low:.1%} to {unwon.high:.1%})",
        flush=True,
    )


def main() -> None:
    deals = int(sys.argv[1]) if sys.argv[1:] else 200
    time_ranking()
    print(f"{'CPU ms a decision':20}{'mean':>8}{'p99':>8}{'max':>8}    wall games of {deals:,}")
    for name in CARDS:
        for level in LEVELS:
            measure(name, level, deals)


if __name__ == "__main__":
    main()
