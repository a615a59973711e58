"""Time the decisions of four like bots. Run as `python -m benchmarks.bots [DEALS]`."""

import sys
from statistics import mean
from time import thread_time

from benchmarks.arenas import table
from tilehouse.table.arena import play_deals
from tilehouse.table.levels import LEVELS

TIMED = ("practice", "second", "modern", "classic")


def decision_times(name: str, level: str, deals: int) -> list[float]:
    at, times = table(name), []
    bot = at.bot(level)

    def timed(view, chance):
        started = thread_time()
        action = bot(view, chance)
        if len(view.actions) != 1:  # a discard that cannot be claimed takes no deciding
            times.append(1000 * (thread_time() - started))
        return action

    list(play_deals(at.game, at.deal, [bot] * 4, 1, "loading the kernels"))
    list(play_deals(at.game, at.deal, [timed] * 4, deals, "benchmark"))
    return sorted(times)


def main() -> None:
    deals = int(sys.argv[1]) if sys.argv[1:] else 100
    print(f"{'CPU ms a decision':20}{'mean':>8}{'p99':>8}{'max':>8}")
    for name in TIMED:
        for level in LEVELS:
            times = decision_times(name, level, -(-deals // 5) if level == "expert" else deals)
            figures = mean(times), times[len(times) * 99 // 100], times[-1]
            print(f"{name:10}{level:10}" + "".join(f"{it:8.2f}" for it in figures), flush=True)


if __name__ == "__main__":
    main()
